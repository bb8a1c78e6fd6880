"""Which segments could share a project."""

import numpy as np
import pandas as pd
import shapely

from assets.network import load_network
from core.geometry import METRES_PER_DEGREE, Ints
from twin.models.plans import Plan

TOUCHING_M = 2


def neighbours_among(plan: Plan, segments: pd.DataFrame) -> Ints:
    """Pairs of rows, of one mode and district, that touch or follow each other along a route."""
    network = load_network(plan.district_ids)
    rows, reach = segments.index.get_indexer(network.ids), TOUCHING_M / METRES_PER_DEGREE
    boxes = shapely.bounds(network.lines) + np.array([-reach, -reach, reach, reach])
    one, other = network.tree.query(shapely.box(*boxes.T))
    one, other = (
        each[(one < other) & (rows[one] >= 0) & (rows[other] >= 0)] for each in (one, other)
    )
    touch = shapely.dwithin(network.lines[one], network.lines[other], reach)
    ends = (
        segments[["route", "track", "from_m", "to_m"]].round(0).assign(row=np.arange(len(segments)))
    )
    ends = ends[ends["route"] != ""].dropna().drop_duplicates(["route", "track", "from_m"])
    along = ends.merge(
        ends, left_on=["route", "track", "to_m"], right_on=["route", "track", "from_m"]
    )
    pairs = np.vstack(
        [rows[np.column_stack([one, other])[touch]], along[["row_x", "row_y"]].to_numpy(int)]
    )
    group = segments.groupby(["mode", "district"]).ngroup().to_numpy()
    return pairs[(group[pairs[:, 0]] == group[pairs[:, 1]]) & (pairs[:, 0] != pairs[:, 1])]
