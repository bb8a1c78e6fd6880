"""Plans side by side, as a table and as charts."""

from collections.abc import Callable, Sequence
from typing import Any

from core.formatting import money
from twin.models.plans import Plan
from twin.plans.charts import Chart, Series, Spelling, line_chart, round_ticks, short_money
from twin.plans.rules import GAUGES, spelled

COLOURS = ("#1a5fa8", "#e69f00", "#009e73", "#b3306f", "#56a5d8", "#3b2314")
NO_WORK = ("With no work", "#8592a2")
SPELLINGS: dict[str, Spelling] = {
    "condition": "{:g}".format,
    "failed": lambda share: f"{100 * share:.3g}%",
    "backlog": short_money,
}
RULES = {"benefit_cost": "Year-by-year benefit/cost", "worst_first": "Worst first"}
YEAR_LABELS = 6


def saving_of(outcome: dict[str, Any]) -> float:
    """In lifecycle cost, after bundling."""
    bundling = outcome.get("bundling", {}).get("cost", 0)
    return outcome["baselines"]["do_nothing"] - outcome["objective"] - bundling


def comparison_rows(plans: Sequence[Plan]) -> list[list[str]]:
    def row(label: str, spell: Callable[[Any], str]) -> list[str]:
        return [label, *(spell(plan.outcome) for plan in plans)]

    def at_end(gauge: str) -> list[str]:
        return row(f"{GAUGES[gauge]} at the end", lambda o: spelled(gauge, o["outlook"][gauge][-1]))

    return [
        ["Budget a year", *("Unlimited" if p.budget is None else money(p.budget) for p in plans)],
        ["Years", *(plan.span for plan in plans)],
        row("Spend in all", lambda outcome: money(sum(outcome["spend"]))),
        *map(at_end, GAUGES),
        row("Lifecycle saving", lambda outcome: money(saving_of(outcome))),
        row("Projects", lambda outcome: f"{outcome['projects']:,}"),
    ]


def key_of(plans: Sequence[Plan]) -> list[tuple[str, str]]:
    return [*zip((plan.name for plan in plans), COLOURS, strict=False), NO_WORK]


def charts_of(plans: Sequence[Plan]) -> list[Chart]:
    """Each gauge at the end of each year, and then the spend."""
    first, last = min(p.calendar[0] for p in plans), max(p.calendar[-1] for p in plans)
    step = -(-(last - first + 1) // YEAR_LABELS)
    years: dict[float, str] = {year: str(year) for year in range(first - 1 + step, last + 1, step)}
    outcomes: list[Any] = [plan.outcome for plan in plans]
    spans = [range(plan.calendar[0] - 1, plan.calendar[-1] + 1) for plan in plans]
    coloured, charts = list(zip(COLOURS, spans, outcomes, strict=False)), []
    for gauge, title in GAUGES.items():
        series = [Series(NO_WORK[1], spans[0], outcomes[0]["without_work"][gauge], dashed=True)]
        series += [Series(colour, span, each["outlook"][gauge]) for colour, span, each in coloured]
        ticks = {first - 1.0: "Start"} | years
        charts.append(
            line_chart(title, series, SPELLINGS[gauge], ticks, from_zero=gauge != "condition")
        )
    spend = [Series(colour, span[1:], each["spend"]) for colour, span, each in coloured]
    return [*charts, line_chart("Spend", spend, short_money, years)]


def curve_charts(plan: Plan) -> list[Chart]:
    if not plan.curve or not (points := plan.curve["points"]):
        return []
    budgets = [point["budget"] for point in points]
    ticks = {tick: short_money(tick) for tick in round_ticks(0, budgets[-1]) if tick <= budgets[-1]}
    own = next(
        (point for point in points if plan.budget and point["budget"] == round(plan.budget)), None
    )
    return [
        line_chart(
            f"{GAUGES[gauge]} at the end of {plan.calendar[-1]}, by yearly budget",
            [Series(COLOURS[0], budgets, [point[gauge] for point in points])],
            SPELLINGS[gauge],
            ticks,
            own and (own["budget"], own[gauge]),
            from_zero=gauge != "condition",
        )
        for gauge in ("condition", "backlog")
    ]


def method_rows(plan: Plan) -> list[list[str]]:
    """What the plan and the usual rules save, and the budget that each needs to save as much."""
    outcome: Any = plan.outcome
    costs, to_match = outcome["baselines"], (plan.curve or {}).get("to_match", {})

    def needs(rule: str) -> str:
        return "" if not to_match else money(to_match[rule]) if to_match[rule] else "None is enough"

    if outcome.get("target"):  # which the usual rules do not aim for
        return [["This plan", money(saving_of(outcome)), ""]]
    return [
        [
            "This plan",
            money(saving_of(outcome)),
            money(plan.budget) if to_match and plan.budget else "",
        ],
        *([label, money(costs["do_nothing"] - costs[r]), needs(r)] for r, label in RULES.items()),
    ]
