"""Plans on the map and in the segment panel."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from django.shortcuts import get_object_or_404

from accounts.models import User
from assets.models import Segment
from assets.network import Roster
from assets.registry import GREY, Column, Figures, Layer, Painting, Registry, Section
from core.bulk import read_rows
from core.formatting import money
from core.geometry import Floats
from twin import layers
from twin.models.plans import Plan, PlanLine
from twin.planning.treatments import TREATMENTS, label_of
from twin.plans import frozen, selectors
from twin.plans.assumptions import REPAIRS

WORK_COLOURS = (
    *("#009e73", "#56a5d8", "#e69f00", "#b3306f"),  # road
    *("#7fbf7b", "#1a5fa8", "#8c6bb1", "#d55e00", "#3b2314"),  # rail
    *("#00666b", "#c9a0dc", "#8a7b00", "#f28e9b"),  # the agency's own
)
SAFETY_COLOUR = "#e0001b"

Painter = Callable[[Plan, Roster, int], Painting]


def planned_work(plan: Plan, network: Roster, stop: int) -> Painting:
    names = [each["name"] for each in plan.assumptions.get("treatments", map(vars, TREATMENTS))]
    legend = [("No work", GREY), *zip(map(label_of, names), cycle(WORK_COLOURS), strict=False)]
    works = _works(plan.pk, plan.created_at)
    works = works[works["year"] == plan.calendar[min(stop, plan.years) - 1]] if stop else works
    kinds = {name: at for at, name in enumerate(names, 1)} | dict.fromkeys(REPAIRS, len(legend))
    first = works.drop_duplicates("segment_id").set_index("segment_id")["treatment"].map(kinds)
    slots = network.slots(works["segment_id"])
    cost = network.spread(works.groupby("segment_id")["cost"].sum(), "float64")
    column = Column("Cost", cost, money)

    def figures(lengths_m: Floats) -> Figures:
        count = np.count_nonzero(lengths_m[slots[slots >= 0]])
        return [("Works", f"{count:,}"), *column.total("Cost", lengths_m)]

    return Painting(
        np.fmax(network.spread(first.astype(float)), 0).astype(np.uint8),
        [*legend, ("Safety repair", SAFETY_COLOUR)],
        ["All years", *map(str, plan.calendar)],
        figures,
        _note(plan),
        column,
    )


def planned_condition(plan: Plan, network: Roster, stop: int) -> Painting:
    if not plan.tables:
        return _blank(network, "This plan has no record of its conditions. Plan again.")
    score = network.spread(frozen.table_of(plan, "conditions")[str(min(stop, plan.years))])
    # Whole points are rounded down, so the middle of each is half a point up.
    score += np.float32(0.499) * (score > 0)
    stops = ["Start", *(f"End {year}" for year in plan.calendar)]
    return layers.of_scores(score, stops, _note(plan))


PAINTERS: dict[str, Painter] = {"work": planned_work, "planned": planned_condition}


def work_on(user: User, segment: Segment) -> dict[str, Any]:
    plan = selectors.current_plan(user, segment.mode)
    return {"plan": plan, "lines": plan and selectors.lines_for(user, plan).filter(segment=segment)}


def register(registry: Registry) -> None:
    for name, label in (("work", "Planned work"), ("planned", "Condition with the plan")):
        current, numbered = (partial(of, PAINTERS[name]) for of in (_of_current, _of_numbered))
        registry.layers[name] = Layer(label, current, 20, "Plan", numbered)
    registry.sections.append(Section(40, "twin/_planned.html", work_on))


def _of_current(paint: Painter, user: User, network: Roster, stop: int) -> Painting:
    plan = selectors.current_plan(user)
    return paint(plan, network, stop) if plan else _blank(network, "There is no plan yet.")


def _of_numbered(paint: Painter, number: int, user: User, network: Roster, stop: int) -> Painting:
    made = selectors.plans_for(user).filter(outcome__isnull=False)
    return paint(get_object_or_404(made, pk=number), network, stop)


def _blank(network: Roster, note: str) -> Painting:
    return Painting(np.zeros(len(network.ids), int), [("No work", GREY)], ["All years"], note=note)


def _note(plan: Plan) -> str:
    return f"{plan.get_state_display()} plan {plan.pk}, made on {plan.starts:%-d %B %Y}."


@lru_cache(maxsize=6)
def _works(plan_id: int, created_at: object) -> pd.DataFrame:
    """A finished plan's lines never change. Its time tells it from one that had its id before."""
    lines = PlanLine.objects.filter(plan=plan_id).order_by("priority")
    return read_rows(lines, "segment_id", "year", "treatment", "cost")
