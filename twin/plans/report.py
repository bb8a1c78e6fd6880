"""The report for a council meeting: the network's state, the choices, and the first year's work."""

from typing import IO, Any

import numpy as np

from accounts.models import User
from assets.network import load_network
from assets.registry import GREY
from core import formatting
from core.errors import InputError
from core.formatting import money, quantity
from twin import layers
from twin.models.plans import Plan
from twin.planning.treatments import label_of
from twin.plans import comparing, features, frozen, selectors
from twin.plans.assumptions import TREATMENT_HEADINGS, Assumptions
from twin.plans.charts import round_ticks
from twin.plans.drawing import drawn
from twin.plans.paper import INK, QUIET, Paper
from twin.plans.rules import rule_rows, spelled
from twin.plans.wording import METHOD, notes_of, survey_notes, warnings_of

MOST_PROJECTS = 300
MAP_PIXELS = (2000, 1170)


def write_report(plan: Plan, user: User | None, file: IO[bytes]) -> None:
    if not plan.tables:
        raise InputError("This plan has no record of its inputs to report on. Plan again.")
    outcome: Any = plan.outcome
    paper = Paper(plan.name, plan.get_state_display() + " · Simulated data" * outcome["simulated"])
    paper.add_page()
    _summary(paper, plan, outcome)
    _state(paper, plan, outcome)
    _years(paper, plan)
    _scenarios(paper, plan)
    _maps(paper, plan)
    _first_year(paper, plan, user)
    _assumptions(paper, plan)
    file.write(paper.output())


def _summary(paper: Paper, plan: Plan, outcome: Any) -> None:
    last, (course, idle) = plan.calendar[-1], (outcome[k] for k in ("outlook", "without_work"))
    paper.say(f"Maintenance plan, {plan.span}", 10, QUIET)
    paper.say(plan.name, 19, bold=True)
    approval = f"Approved on {plan.approved_at:%-d %B %Y}" if plan.approved_at else "Draft"
    paper.say(f"{plan.covers}. Made on {plan.starts:%-d %B %Y}. {approval}.", 9, QUIET)
    if outcome["simulated"]:
        paper.warn("Simulated data: the ratings and works behind this report are made up.")
    paper.ln(2)
    paper.figures(
        [
            ("Budget a year", "Unlimited" if plan.budget is None else money(plan.budget)),
            ("Condition now", f"{course['condition'][0]:.0f} of 100"),
            (f"At the end of {last}", f"{course['condition'][-1]:.0f} of 100"),
        ]
    )
    paper.say(
        f"This plan spends {money(sum(outcome['spend']))} on {outcome['projects']:,} projects. It "
        f"takes the backlog of work from {money(course['backlog'][0])} to "
        f"{money(course['backlog'][-1])}. With no work, condition would fall to "
        f"{idle['condition'][-1]:.0f} and the backlog would be {money(idle['backlog'][-1])}."
    )
    for other in selectors.set_of(plan):
        if other != plan and other.outcome and (target := other.outcome["target"]):
            paper.say(
                f"{other.name}: ending at {spelled(target['gauge'], target['value'])} takes "
                f"{money(target['budget'])} a year."
            )
    for warning in (*warnings_of(plan), *survey_notes(outcome)):
        paper.warn(warning)


def _state(paper: Paper, plan: Plan, outcome: Any) -> None:
    paper.heading("The network's state")
    conditions, km = (
        frozen.table_of(plan, "conditions"),
        frozen.table_of(plan, "segments")["length_m"] / 1000,
    )
    legend = [*layers.CONDITIONS, ("Unknown", GREY)]
    paper.say(
        f"{quantity(km.sum(), 'km')} in {len(km):,} segments. Of the length whose condition is "
        f"known, {outcome['outlook']['failed'][0]:.0%} is expected to have failed."
    )
    for label, column in (("Now", "0"), (f"End of {plan.calendar[-1]}", str(plan.years))):
        score = conditions[column].reindex(km.index).to_numpy(float)
        bands = np.where(np.isnan(score), len(legend) - 1, layers.band(score))
        paper.type(8)
        paper.cell(22, 7, label)
        for (_, colour), share in zip(
            legend, np.bincount(bands, km, len(legend)) / km.sum(), strict=True
        ):
            if share:
                is_dark = sum(bytes.fromhex(colour[1:])) < 380
                paper.set_fill_color(colour)
                paper.type(7.5, "#ffffff" if is_dark else INK)
                paper.cell(
                    share * (paper.epw - 22),
                    7,
                    f"{share:.0%}" * int(share > 0.045),
                    fill=True,
                    align="C",
                )
        paper.ln(8.5)
    paper.key(legend if outcome["unknown"] else legend[:-1])


def _years(paper: Paper, plan: Plan) -> None:
    paper.heading("Spend and backlog, year by year")
    rows = [
        [
            str(row["year"]),
            "Unlimited" if row["budget"] is None else money(row["budget"]),
            money(row["spend"]),
        ]
        + [spelled(gauge, row[gauge]) for gauge in ("condition", "failed", "backlog")]
        for row in selectors.year_rows(plan)
    ]
    paper.rows(
        [["Year", "Budget", "Spend", "Condition", "Failed", "Backlog"], *rows],
        (1, 2, 2, 2, 2, 2),
        "LRRRRR",
    )


def _scenarios(paper: Paper, plan: Plan) -> None:
    plans = selectors.set_of(plan)
    paper.heading("Scenarios" if len(plans) > 1 else "Outlook", room=170)
    if len(plans) > 1:
        names = [
            (f"Current funding: {each.name}" if not each.scenario_of_id else each.name)[:60]
            for each in plans
        ]
        rows = [["", *names], *comparing.comparison_rows(plans)]
        paper.rows(rows, [5, *[4] * len(plans)], "L" + "R" * len(plans))
        paper.say(
            "A budget is spent where it saves most over the network's life, which favours busy "
            "routes. A target is reached the cheapest way, whatever the traffic.",
            8.5,
            QUIET,
        )
    paper.key(comparing.key_of(plans))
    paper.charts(comparing.charts_of(plans))
    if curves := comparing.curve_charts(plan):
        paper.heading("What other budgets would buy", room=80)
        paper.charts(curves)
        if sample := (plan.curve or {})["sample"]:
            paper.say(f"Estimated from a sample of {sample:,} segments.", 8.5, QUIET)


def _maps(paper: Paper, plan: Plan) -> None:
    network = load_network(plan.district_ids)
    if not (shown := np.isin(network.ids, frozen.table_of(plan, "segments").index)).any():
        return
    height = paper.epw * MAP_PIXELS[1] / MAP_PIXELS[0]
    for title, painting in (
        ("Condition now", features.planned_condition(plan, network, 0)),
        (f"Work in {plan.calendar[0]}", features.planned_work(plan, network, 1)),
    ):
        paper.heading(title, room=2 * height if title == "Condition now" else height + 16)
        picture = drawn(network, painting, shown, MAP_PIXELS)
        paper.image(picture.image, w=paper.epw, alt_text=f"Map: {title}")
        a_mm = formatting.shown(picture.metres_a_pixel * MAP_PIXELS[0] / paper.epw / 1000, "km")
        bar, top = round_ticks(0, 80 * a_mm)[1], paper.y - 2
        paper.set_draw_color(INK)
        paper.line(paper.l_margin, top, paper.l_margin + bar / a_mm, top)
        paper.type(7, QUIET)
        paper.text(paper.l_margin, top - 1.2, f"{bar:g} {formatting.shown_unit('km')}")
        paper.key([painting.legend[value] for value in np.unique(painting.values[shown])])


def _first_year(paper: Paper, plan: Plan, user: User | None) -> None:
    paper.heading(f"Projects in {plan.calendar[0]}", room=80)
    projects = selectors.projects_for(user, plan).filter(year=plan.calendar[0])
    if not (count := projects.count()):
        paper.say("No work is planned in this year.")
        return
    rows = [
        [
            str(each.number),
            each.name[:120],
            label_of(each.treatment),
            f"{each.segments:,}",
            "" if each.safety else quantity(each.length_m, "m"),
            money(each.cost),
        ]
        for each in projects[:MOST_PROJECTS]
    ]
    total = [
        "",
        f"All {count:,} projects",
        "",
        "",
        "",
        money(selectors.year_rows(plan)[0]["spend"]),
    ]
    headings = ["No.", "Where", "Treatment", "Segments", "Length", "Cost"]
    paper.rows([headings, *rows, total], (10, 70, 32, 20, 20, 26), "LLLRRR")
    if count > MOST_PROJECTS:
        paper.say(
            f"These are the first {MOST_PROJECTS}. The spreadsheet lists them all.", 8.5, QUIET
        )


def _assumptions(paper: Paper, plan: Plan) -> None:
    paper.heading("How good the plan is", room=65)
    rows = [["Method", "Lifecycle saving", "Budget to save as much"], *comparing.method_rows(plan)]
    columns = 3 if rows[1][2] else 2
    paper.rows([row[:columns] for row in rows], (3, 2, 2)[:columns], "LRR"[:columns])
    paper.say(" ".join(notes_of(plan)), 8.5)
    paper.heading("Assumptions", room=70)
    paper.say(METHOD, 8.5)
    assumed = Assumptions.stored(plan.assumptions)
    modes = set(frozen.table_of(plan, "segments")["mode"])
    used = [
        row
        for row, each in zip(assumed.treatment_rows(), assumed.treatments, strict=True)
        if each.mode in modes
    ]
    paper.rows([TREATMENT_HEADINGS, *used], (6, 4, 4, 3, 6, 5), "LLRRRR")
    paper.rows([*rule_rows(plan), *assumed.economic_rows()], (1, 1), "LL", headed=False)
    paper.say(
        "Values that the agency has not replaced are starting values: usual US road costs, and "
        "placeholders for rail and for safety repairs. Forecasts supplement a qualified "
        "inspection, and do not say that any road or track is safe.",
        8,
        QUIET,
    )
