from typing import Any

import numpy as np
from django.conf import settings

from accounts.models import User
from assets.models import Segment
from assets.network import Network
from assets.registry import GREY, Layer, Painting, Registry, Section
from core.bulk import read_rows
from twin.planning.treatments import TREATMENTS
from twin.plans import selectors

WORK_COLOURS = (
    *("#009e73", "#56a5d8", "#e69f00", "#b3306f"),  # road
    *("#7fbf7b", "#1a5fa8", "#8c6bb1", "#d55e00", "#3b2314"),  # rail
)


def planned_work(user: User, network: Network, stop: int) -> Painting:
    legend = [
        ("No work", GREY),
        *zip((each.label for each in TREATMENTS), WORK_COLOURS, strict=True),
    ]
    if not (plan := selectors.current_plan(user)):
        return Painting(
            np.zeros(len(network.ids), int), legend, ["All years"], note="There is no plan yet."
        )
    lines = selectors.lines_for(user, plan)
    lines = lines.filter(year=plan.calendar[min(stop, plan.years) - 1]) if stop else lines
    works = read_rows(lines, "segment_id", "treatment", "cost")
    first = works.drop_duplicates("segment_id").set_index("segment_id")["treatment"]
    kinds = first.map({each.name: at for at, each in enumerate(TREATMENTS, 1)})
    return Painting(
        kinds.reindex(network.ids).fillna(0).to_numpy(int),
        legend,
        ["All years", *map(str, plan.calendar)],
        [("Works", f"{len(works):,}"), ("Cost", f"{settings.CURRENCY}{works['cost'].sum():,.0f}")],
        f"The newest plan, made on {plan.starts:%-d %B %Y}.",
    )


def work_on(user: User, segment: Segment) -> dict[str, Any]:
    plan = selectors.current_plan(user)
    return {"plan": plan, "lines": plan and selectors.lines_for(user, plan).filter(segment=segment)}


def register(registry: Registry) -> None:
    registry.layers["work"] = Layer("Planned work", planned_work)
    registry.sections.append(Section(40, "twin/_planned.html", work_on))
