"""The plan form: from what was typed to a request, and from a plan back to what to show."""

from decimal import Decimal
from typing import Any

from django.http import QueryDict
from django.utils import timezone

from accounts.models import District, User
from assets.models import Mode, Segment
from core.errors import InputError
from core.tables.values import read_amount
from twin.models.plans import Plan, PlanLine
from twin.plans import selectors, services, typed
from twin.plans.rules import GAUGES, MOST_YEARS, scope_label

SPARE_ROWS = 2


def request_from(form: QueryDict) -> dict[str, Any]:
    if not (years := form.get("years", "").strip()).isdecimal() or len(years) > 4:
        raise InputError("Give a number of years.")
    asked: dict[str, Any] = {"years": int(years), "name": form.get("name", "").strip()[:200]}
    asked |= {"mode": form.get("mode", ""), "districts": form.getlist("district")}
    question, amount = form.get("question", "budget"), form.get("budget", "").strip()[:40]
    if question == "unlimited":
        asked["unlimited"] = True
    elif not amount:
        raise InputError("Give a budget for each year, or a target.")
    elif question == "budget":
        asked["budget"] = read_amount(amount)
    else:
        asked["target"] = typed.target(question, amount.rstrip("% ") + "%" * (question == "failed"))
    calendar = [str(year) for year in _calendar()[: asked["years"]]]
    own = {year: form.get(f"budget-{year}", "").strip() for year in calendar}
    return asked | {
        "budgets": {year: typed.amount(text) for year, text in own.items() if text},
        "blocked": [year for year in form.getlist("blocked") if year in calendar],
        "funds": [
            typed.scope(scope) | {"amount": typed.amount(text)}
            for scope, text in _pairs(form, "fund")
        ],
        "shares": [
            typed.scope(scope) | {"share": typed.number(text.rstrip("% ") + "%")}
            for scope, text in _pairs(form, "share")
        ],
        "pins": [typed.pin(line) for line in _lines(form, "pins")],
        "excluded": [typed.exclusion(line) for line in _lines(form, "excluded")],
    }


def form_of(plan: Plan, user: User, ticked: QueryDict) -> QueryDict:
    """The plan's question, with the projects and lines that were ticked to pin or exclude."""
    asked, form = services.request_of(plan), QueryDict(mutable=True)
    form.update({"years": str(plan.years), "mode": plan.mode, "from": str(plan.pk)})
    if target := asked.get("target"):
        value = target["value"] * (100 if target["gauge"] == "failed" else 1)
        form.update(
            {"question": target["gauge"], "budget": f"{value:{'+' * target['relative']}.15g}"}
        )
    elif plan.budget is None:
        form["question"] = "unlimited"
    else:
        form["budget"] = _spelled(plan.budget)
    form.update({f"budget-{year}": _spelled(amount) for year, amount in asked["budgets"].items()})
    form.setlist("district", asked["districts"])
    form.setlist("blocked", [str(year) for year in asked["blocked"]])
    for kind, values in (
        ("fund", [_spelled(fund["amount"]) for fund in asked.get("funds", ())]),
        ("share", [f"{100 * share['share']:g}" for share in asked.get("shares", ())]),
    ):
        form.setlist(f"{kind}-for", [scope_label(each) for each in asked.get(f"{kind}s", ())])
        form.setlist(kind, values)

    def chosen(name: str, field: str) -> Any:
        numbers = [each for each in ticked.getlist(name) if each.isdecimal() and len(each) < 10]
        lines = selectors.lines_for(user, plan).exclude(basis=PlanLine.Basis.SAFETY)
        return lines.filter(**{f"{field}__in": numbers}).select_related("segment")

    pins = [(pin["segment"], pin["year"], pin["treatment"]) for pin in asked["pins"]]
    pins += [(line.segment.code, line.year, line.treatment) for line in chosen("pin", "project")]
    excluded = [(each["segment"], each["mode"]) for each in asked.get("excluded", ())]
    excluded += [(line.segment.code, line.segment.mode) for line in chosen("exclude", "priority")]
    for name, rows in (("pins", pins), ("excluded", excluded)):
        form[name] = "\n".join(
            ", ".join(str(part) for part in row if part) for row in dict.fromkeys(rows)
        )
    return form


def shown(form: QueryDict, user: User) -> dict[str, Any]:
    """The context of `twin/plans/_form.html`."""
    districts = District.objects.filter(user.reach("pk")).values_list("name", flat=True)
    modes = [mode for mode in Mode.values if Segment.objects.filter(mode=mode).any_for(user)]
    years = [
        {
            "year": year,
            "budget": form.get(f"budget-{year}", ""),
            "blocked": str(year) in form.getlist("blocked"),
        }
        for year in _calendar()
    ]
    scoped = {kind: [*_pairs(form, kind), *[("", "")] * SPARE_ROWS] for kind in ("fund", "share")}
    offered = [
        *modes,
        *districts,
        *(scope for rows in scoped.values() for scope, _ in rows if scope),
    ]
    return {
        "form": form,
        "gauges": GAUGES,
        "most_years": MOST_YEARS,
        "years": years,
        "modes": modes,
        "districts": [(name, name in form.getlist("district")) for name in districts],
        "scopes": list(dict.fromkeys(offered)),
        "funds": scoped["fund"],
        "shares": scoped["share"],
    }


def _calendar() -> range:
    return range(timezone.localdate().year, timezone.localdate().year + MOST_YEARS)


def _pairs(form: QueryDict, kind: str) -> list[tuple[str, str]]:
    pairs = zip(form.getlist(f"{kind}-for"), form.getlist(kind), strict=False)
    return [(scope, text.strip()) for scope, text in pairs if text.strip()]


def _lines(form: QueryDict, name: str) -> list[str]:
    return [line for line in form.get(name, "").splitlines() if line.strip()]


def _spelled(amount: Decimal | float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")
