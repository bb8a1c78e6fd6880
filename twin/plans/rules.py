"""What a planner may ask of a plan, beyond its years and budget."""

from typing import Any, get_args

from rest_framework import serializers

from accounts.models import District
from assets.models import Mode
from core.errors import InputError
from core.formatting import money
from twin.models.plans import Plan
from twin.planning.lifecycle import Gauge
from twin.planning.treatments import label_of
from twin.plans.assumptions import Assumptions, EconomicsSerializer, name_of
from twin.plans.checking import Number, Strict, checked

MOST_YEARS = 30
LARGEST_BUDGET = 10**12
MOST_SCOPES, MOST_NAMED_SEGMENTS = 20, 20_000
GAUGES = {"condition": "Mean condition", "failed": "Share failed", "backlog": "Backlog"}
TARGET_SPANS = {
    "condition": (100, "from 0 to 100"),
    "failed": (1, "a share, such as 0.1 or 10%"),
    "backlog": (float("inf"), "0 or more"),
}


class ScopeSerializer(Strict):
    district = serializers.CharField(max_length=200, allow_blank=True, default="")
    mode = serializers.ChoiceField(Mode.choices, allow_blank=True, default="")


class FundSerializer(ScopeSerializer):
    amount = Number(0, LARGEST_BUDGET, help_text="Of each year's budget.")


class ShareSerializer(ScopeSerializer):
    share = Number(0, 1, help_text="Of each year's budget.")


class ExclusionSerializer(Strict):
    segment = serializers.CharField(max_length=500)
    mode = serializers.ChoiceField(Mode.choices, allow_blank=True, default="")


class PinSerializer(Strict):
    segment = serializers.CharField(max_length=500)
    year = serializers.IntegerField()
    treatment = serializers.CharField(max_length=50)


class TargetSerializer(Strict):
    gauge = serializers.ChoiceField(get_args(Gauge))
    value = Number(-1e15, 1e15, help_text="Points out of 100, a share of 1, or money.")
    relative = serializers.BooleanField(default=False, help_text="Add the value to today's.")


def _list_of(item: serializers.Field, most: int) -> serializers.ListField:
    return serializers.ListField(child=item, max_length=most, required=False)


class RulesSerializer(serializers.Serializer):
    target = TargetSerializer(required=False, allow_null=True, help_text="In place of a budget.")
    unlimited = serializers.BooleanField(required=False, help_text="In place of a budget.")
    budgets = serializers.DictField(
        child=Number(0, LARGEST_BUDGET), required=False, help_text="For years that differ."
    )
    funds = _list_of(FundSerializer(), MOST_SCOPES)
    shares = _list_of(ShareSerializer(), MOST_SCOPES)
    pins = _list_of(PinSerializer(), MOST_NAMED_SEGMENTS)
    excluded = _list_of(ExclusionSerializer(), MOST_NAMED_SEGMENTS)
    blocked = _list_of(serializers.IntegerField(), MOST_YEARS)
    economics = EconomicsSerializer(required=False, help_text="For this plan alone.")


def checked_rules(
    given: dict[str, Any], plan: Plan, assumed: Assumptions, among: tuple[int, ...]
) -> dict[str, Any]:
    """With names spelled as we store them, and nothing that is empty."""
    rules = {name: value for name, value in checked(RulesSerializer, given).items() if value}
    if (plan.budget is not None) + ("target" in rules) + ("unlimited" in rules) != 1:
        raise InputError("Give either a budget for each year, or a target.", option="--budget")
    if (target := rules.get("target")) and not target["relative"]:
        highest, span = TARGET_SPANS[target["gauge"]]
        if not 0 <= target["value"] <= highest:
            raise InputError(f"That target must be {span}.")
    pinned_in = (pin["year"] for pin in rules.get("pins", ()))
    for year in (*rules.get("budgets", ()), *rules.get("blocked", ()), *pinned_in):
        if str(year) not in map(str, plan.calendar):
            raise InputError(f"{year} is not in this plan, which is for {plan.span}.")
    names = [each.name for each in assumed.treatments]
    for pin in rules.get("pins", ()):
        pin["treatment"] = name_of(typed := pin["treatment"])
        if pin["treatment"] not in names:
            raise InputError(f"There is no treatment '{typed}'. Choose from: {', '.join(names)}.")
    for kind in ("funds", "shares"):
        for scope in rules.get(kind, ()):
            if not scope["district"] and not scope["mode"]:
                raise InputError("A fund or a minimum share needs a district or a mode.")
            scope["district"] = scope["district"] and district_named(scope["district"], among).name
        if len({scope_label(scope) for scope in rules.get(kind, ())}) < len(rules.get(kind, ())):
            raise InputError(f"Two {kind} are for the same part of the network.")
    for by, other in (("district", "mode"), ("mode", "district")):
        apart = [each for each in rules.get("shares", ()) if each[by] and not each[other]]
        if (total := sum(each["share"] for each in apart)) > 1 + 1e-9:
            raise InputError(f"The minimum shares by {by} add up to {total:.0%}.")
    return rules


def district_named(name: str, among: tuple[int, ...] = ()) -> District:
    districts = District.objects.filter(pk__in=among) if among else District.objects.all()
    if found := districts.filter(name=name).first() or districts.filter(name__iexact=name).first():
        return found
    raise InputError(f"There is no district '{name}' to plan for.")


def scope_label(scope: dict[str, Any]) -> str:
    return f"{scope['district']} {scope['mode']}".strip()


def spelled(gauge: str, value: float) -> str:
    return (
        money(value)
        if gauge == "backlog"
        else f"{value:.1%}"
        if gauge == "failed"
        else f"{value:.1f}"
    )


def rule_rows(plan: Plan, most_named: int = 30) -> list[list[str]]:
    """The question that a plan answers, in words."""

    def listed(items: list[str]) -> str:
        more = f"; and {len(items) - most_named:,} more" if len(items) > most_named else ""
        return "; ".join(items[:most_named]) + more

    rules, target = plan.rules, (plan.outcome or {}).get("target")
    rows = {
        "Covers": plan.covers,
        "Years": plan.span,
        "Deterioration model": (plan.outcome or {}).get("forecasts", ""),
        "Target": f"{GAUGES[target['gauge']]} {spelled(target['gauge'], target['value'])}"
        if target
        else "",
        "Budget a year": "Unlimited" if plan.budget is None else money(plan.budget),
        "Years that differ": listed(
            [f"{y}: {money(b)}" for y, b in rules.get("budgets", {}).items()]
        ),
        "Blocked years": listed([str(year) for year in rules.get("blocked", ())]),
        "Ring-fenced, a year": listed(
            [f"{scope_label(f)}: {money(f['amount'])}" for f in rules.get("funds", ())]
        ),
        "Minimum shares": listed(
            [f"{scope_label(s)}: {100 * s['share']:g}%" for s in rules.get("shares", ())]
        ),
        "Pinned": listed(
            [
                f"{p['segment']}, {label_of(p['treatment']).lower()} in {p['year']}"
                for p in rules.get("pins", ())
            ]
        ),
        "Excluded": listed(
            [f"{e['segment']} {e['mode']}".strip() for e in rules.get("excluded", ())]
        ),
    }
    return [[label, text] for label, text in rows.items() if text]
