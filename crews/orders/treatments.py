"""What a job can consist of: a spot repair, or one of the planner's treatments."""

from dataclasses import dataclass

from assets.models import Mode
from core.errors import InputError
from twin.planning.treatments import label_of
from twin.plans.assumptions import DEFECT_REPAIR, GEOMETRY_REPAIR, all_treatments

CLEARING = "spot_clearing"
SPOT_WORK = {Mode.ROAD: (DEFECT_REPAIR, CLEARING), Mode.RAIL: (DEFECT_REPAIR, GEOMETRY_REPAIR)}
ALL_SPOT_WORK = (DEFECT_REPAIR, CLEARING, GEOMETRY_REPAIR)
# Work that removes this much leaves no defect under it. On track, only renewal is sure to.
COVERS_DEFECTS_FROM = {Mode.ROAD: 0.6, Mode.RAIL: 1.0}


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    mode: str
    at_a_spot: bool  # it changes no condition, so its length does not matter
    covers_defects: bool


def choices() -> list[Choice]:
    spot = [
        Choice(name, label_of(name), mode, True, False)
        for mode, names in SPOT_WORK.items()
        for name in names
    ]
    return spot + [
        Choice(t.name, t.label, t.mode, False, t.removes >= COVERS_DEFECTS_FROM[Mode(t.mode)])
        for t in all_treatments()
    ]


def choices_on(mode: str) -> list[Choice]:
    return [each for each in choices() if each.mode == mode]


def choice_of(name: str, mode: str) -> Choice:
    known = {each.name: each for each in choices_on(mode)}
    if name not in known:
        raise InputError(f"'{name}' is no {mode} treatment. Choose from: {', '.join(known)}.")
    return known[name]


def usual_for(kind: str) -> str:
    return CLEARING if kind in ("debris", "snow") else DEFECT_REPAIR
