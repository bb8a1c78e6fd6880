"""Plans on the map and in the segment panel."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd

from accounts.models import User
from assets.models import Segment
from assets.network import Network
from assets.registry import GREY, Layer, Painting, Registry, Section
from core.bulk import read_rows
from core.formatting import money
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

Painter = Callable[[Plan, Network, int], Painting]


def planned_work(plan: Plan, network: Network, stop: int) -> Painting:
    names = [each["name"] for each in plan.assumptions.get("treatments", map(vars, TREATMENTS))]
    legend = [("No work", GREY), *zip(map(label_of, names), cycle(WORK_COLOURS), strict=False)]
    works = _works(plan.pk, plan.created_at).loc[lambda rows: rows["segment_id"].isin(network.ids)]
    works = works[works["year"] == plan.calendar[min(stop, plan.years) - 1]] if stop else works
    kinds = {name: at for at, name in enumerate(names, 1)} | dict.fromkeys(REPAIRS, len(legend))
    first = works.drop_duplicates("segment_id").set_index("segment_id")["treatment"].map(kinds)
    return Painting(
        first.astype(float).reindex(network.ids).fillna(0).to_numpy(int),
        [*legend, ("Safety repair", SAFETY_COLOUR)],
        ["All years", *map(str, plan.calendar)],
        [("Works", f"{len(works):,}"), ("Cost", money(works["cost"].sum()))],
        _note(plan),
    )


def planned_condition(plan: Plan, network: Network, stop: int) -> Painting:
    if not plan.tables:
        return _blank(network, "This plan has no record of its conditions. Plan again.")
    stop = min(stop, plan.years)
    score = frozen.table_of(plan, "conditions")[str(stop)].reindex(network.ids).to_numpy(float)
    known, figures = ~np.isnan(score), []
    if known.any():  # whole points are rounded down, so the middle of each is half a point up
        mean = np.average(score[known] + 0.5 * (score[known] > 0), weights=network.lengths_m[known])
        figures = [("Mean condition", f"{mean:.0f}")]
    return Painting(
        np.where(known, 1 + layers.band(score), 0),
        [("Unknown", GREY), *layers.CONDITIONS],
        ["Start", *(f"End {year}" for year in plan.calendar)],
        figures,
        _note(plan),
    )


PAINTERS: dict[str, Painter] = {"work": planned_work, "planned": planned_condition}


def work_on(user: User, segment: Segment) -> dict[str, Any]:
    plan = selectors.current_plan(user, segment.mode)
    return {"plan": plan, "lines": plan and selectors.lines_for(user, plan).filter(segment=segment)}


def register(registry: Registry) -> None:
    registry.layers["work"] = Layer("Planned work", partial(_of_current, planned_work))
    registry.layers["planned"] = Layer(
        "Condition with the plan", partial(_of_current, planned_condition)
    )
    registry.sections.append(Section(40, "twin/_planned.html", work_on))


def _of_current(paint: Painter, user: User, network: Network, stop: int) -> Painting:
    plan = selectors.current_plan(user)
    return paint(plan, network, stop) if plan else _blank(network, "There is no plan yet.")


def _blank(network: Network, note: str) -> Painting:
    return Painting(np.zeros(len(network.ids), int), [("No work", GREY)], ["All years"], note=note)


def _note(plan: Plan) -> str:
    return f"{plan.get_state_display()} plan {plan.pk}, made on {plan.starts:%-d %B %Y}."


@lru_cache(maxsize=6)
def _works(plan_id: int, created_at: object) -> pd.DataFrame:
    """A finished plan's lines never change. Its time tells it from one that had its id before."""
    lines = PlanLine.objects.filter(plan=plan_id).order_by("priority")
    return read_rows(lines, "segment_id", "year", "treatment", "cost")
