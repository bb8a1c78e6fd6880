"""The treatments and economics that plans are made with: ours, under the agency's changes."""

from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from django.db import transaction
from django.utils.text import slugify
from rest_framework import serializers

from assets.models import Mode, Work
from core import jobs
from core.errors import InputError
from core.formatting import money
from twin.models.plans import OwnAssumption, OwnTreatment
from twin.planning.economics import Economics
from twin.planning.treatments import TREATMENTS, Treatment
from twin.plans.checking import Number, Strict, checked

MOST_TREATMENTS = 40
DEFECT_REPAIR, GEOMETRY_REPAIR = REPAIRS = ("spot_repair", "geometry_repair")
BUILT_IN = {each.name: each for each in TREATMENTS}


class TreatmentSerializer(Strict):
    name = serializers.CharField(max_length=50)
    mode = serializers.ChoiceField(Mode.choices)
    lowest_condition = Number(0, 100)
    highest_condition = Number(0, 100)
    unit_cost = Number(0.01, 1e6, help_text="Per square metre of road, or metre of track.")
    removes = Number(0, 1, help_text="This share of the degradation.")
    interval = serializers.IntegerField(
        min_value=1, max_value=30, help_text="Years to any other work."
    )
    classes = serializers.CharField(max_length=1000, allow_blank=True, default="")
    surfaces = serializers.CharField(max_length=1000, allow_blank=True, default="")
    offered = serializers.BooleanField(default=True)


class EconomicsSerializer(Strict):
    def get_fields(self) -> dict[str, serializers.Field]:
        return {
            each.name: Number(
                0, each.metadata["most"], required=False, help_text=each.metadata["label"]
            )
            for each in fields(Economics)
        }


@dataclass(frozen=True)
class Assumptions:
    treatments: tuple[Treatment, ...]
    economics: Economics

    @classmethod
    def current(cls) -> "Assumptions":
        values = dict(OwnAssumption.objects.values_list("name", "value"))
        return cls(all_treatments(), Economics(**values))

    @classmethod
    def stored(cls, record: dict[str, Any]) -> "Assumptions":
        treatments = tuple(Treatment(**each) for each in record["treatments"])
        return cls(treatments, Economics(**record["economics"]))

    def changed(self, economics: dict[str, float]) -> "Assumptions":
        return replace(self, economics=replace(self.economics, **economics))

    def treatment_rows(self) -> list[list[str]]:
        """Under TREATMENT_HEADINGS."""
        return [
            [
                each.label,
                "; ".join(filter(None, [each.mode.capitalize(), each.classes, each.surfaces])),
                f"{each.lowest_condition:g} to {each.highest_condition:g}"
                if each.offered
                else "Off",
                f"{100 * each.removes:g}%",
                f"{money(each.unit_cost, 2)} a {'m²' if each.mode == Mode.ROAD else 'metre'}",
                f"{each.interval} year{'s' * (each.interval > 1)}",
            ]
            for each in self.treatments
        ]

    def economic_rows(self) -> list[list[str]]:
        def spelled(value: float, unit: str) -> str:
            return f"{100 * value:g}%" if unit == "share" else money(value, 2 * (value < 100))

        return [
            [
                each.metadata["label"],
                spelled(getattr(self.economics, each.name), each.metadata["unit"]),
            ]
            for each in fields(Economics)
        ]


TREATMENT_HEADINGS = ["Treatment", "For", "At condition", "Removes", "Cost", "Then none for"]


def all_treatments() -> tuple[Treatment, ...]:
    own = OwnTreatment.objects.order_by("pk").values(*(each.name for each in fields(Treatment)))
    changed = {
        row["name"]: Treatment(**row | {"unit_cost": float(row["unit_cost"])}) for row in own
    }
    return tuple((BUILT_IN | changed).values())


def name_of(typed: str) -> str:
    return slugify(typed, allow_unicode=True).replace("-", "_")


@transaction.atomic
def set_treatment(name: str, changes: dict[str, Any]) -> Treatment:
    """Change some of a treatment's values, or add one by giving them all."""
    known, name = {each.name: each for each in all_treatments()}, name_of(name)
    before = known.get(name)
    values = checked(
        TreatmentSerializer, (asdict(before) if before else {}) | changes | {"name": name}
    )
    after = Treatment(**values | {"unit_cost": round(values["unit_cost"], 2)})
    if name in REPAIRS:
        raise InputError(f"'{after.label}' is the name of safety work. Choose another.")
    if after.lowest_condition > after.highest_condition:
        raise InputError(f"{after.label}: its lowest condition is above its highest.")
    if before and before.mode != after.mode:
        raise InputError(f"{after.label} is for {before.mode}. Add another for {after.mode}.")
    if not before and len(known) >= MOST_TREATMENTS:
        raise InputError(f"There can be at most {MOST_TREATMENTS} treatments.")
    if after != before:
        OwnTreatment.objects.update_or_create(name=name, defaults=asdict(after))
        _refresh_states(before, after)
    return after


@transaction.atomic
def reset_treatment(name: str) -> None:
    """One of ours goes back to its starting values, and one of the agency's own is removed."""
    if not (before := next((each for each in all_treatments() if each.name == name), None)):
        raise InputError(f"There is no treatment '{name}'.")
    OwnTreatment.objects.filter(name=name).delete()
    _refresh_states(BUILT_IN.get(name), before)


@transaction.atomic
def set_economics(changes: dict[str, Any]) -> None:
    for name, value in checked(EconomicsSerializer, changes).items():
        OwnAssumption.objects.update_or_create(name=name, defaults={"value": value})


def _refresh_states(one: Treatment | None, other: Treatment) -> None:
    """Recorded work has its treatment's effect, so forecasts follow a change to that."""
    if one and one.removes == other.removes:
        return
    worked_on = Work.objects.filter(segment__mode=other.mode).order_by("segment")
    if ids := list(worked_on.values_list("segment", flat=True).distinct()):
        jobs.announce("records changed", segment_ids=ids)
