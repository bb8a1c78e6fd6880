"""How much of each segment a day's photos really showed."""

import numpy as np
import pandas as pd

from assets.classes import typical
from assets.models import Mode, Segment
from core.bulk import among, read_rows
from detection.hiding import Obstacles, obstacles_in
from detection.models import Coverage
from detection.vision import ground
from mining.spatial import intervals

DAY = ["segment_id", "date"]
BANDS = 6
LEAST_CLEAR = 0.5  # with less of its width showing, road has not been looked at
LEAST_SEEN_M = 10  # so that a glimpse of one pothole does not condemn a street
ENOUGH_FROM_NEXT_DOOR = 0.5  # coverage, for a segment that no frame was taken on


def observe(segment_ids: list[int]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The days on which segments were surveyed, indexed by DAY, and the stretches seen."""
    views = _views(segment_ids)
    own = Segment.objects.filter(pk__in=among(segment_ids))
    facts = read_rows(own, "id", "length_m", "width_m", "mode", "category").set_index("id")
    width_m = facts["width_m"].fillna(typical(facts["mode"], facts["category"])["width_m"])
    rest_of_width = (width_m / ground.SEEN_WIDTH_M - 1).clip(0, 1) * (facts["mode"] == Mode.ROAD)

    start, end, clear = (views[name].to_numpy(float) for name in ("from_m", "to_m", "clear"))
    run = intervals.runs(views.groupby(DAY).ngroup().to_numpy(), start, end)
    ahead = (views["direction"] > 0).to_numpy(bool)
    either = intervals.clearly_added(run, start, end, clear)
    each = intervals.clearly_added(2 * run + ahead, start, end, clear)
    views = views.assign(
        coverage=either,
        forward=each * ahead,
        backward=each * ~ahead,
        observed_m=either + (each - either) * views["segment_id"].map(rest_of_width),
        driven=views["taken_on"] == views["segment_id"],
    )
    shares = ["coverage", "forward", "backward"]
    days = views.groupby(DAY)[[*shares, "observed_m", "driven"]].sum()
    days = days.reset_index().join(facts[["mode", "length_m"]], on="segment_id").set_index(DAY)
    days[shares] = days[shares].div(days["length_m"], axis=0).clip(upper=1)
    days = days[(days["driven"] > 0) | (days["coverage"] >= ENOUGH_FROM_NEXT_DOOR)]

    sums = {"from_m": "min", "to_m": "max", "observed_m": "sum"}
    looks = views.groupby(run).agg(dict.fromkeys(DAY, "first") | sums)
    looks = looks.merge(days["observed_m"].rename("of_day").reset_index())
    looks["observed_m"] *= (LEAST_SEEN_M / looks.pop("of_day")).clip(lower=1)
    return days.assign(observed_m=days["observed_m"].clip(lower=LEAST_SEEN_M)), looks


def _views(segment_ids: list[int]) -> pd.DataFrame:
    coverage = Coverage.objects.filter(segment__in=among(segment_ids))
    names = (*DAY, "frame_id", "direction", "from_m", "to_m")
    views = read_rows(coverage, *names, taken_on="frame__segment_id")
    obstacles = obstacles_in(views["frame_id"].unique())
    is_hidden = views["frame_id"].isin(list(obstacles))
    parts = [views[~is_hidden].assign(clear=1.0)]
    if is_hidden.any():
        parts.append(_in_bands(views[is_hidden], obstacles))
    views = pd.concat(parts, ignore_index=True)
    return views[(views["clear"] >= LEAST_CLEAR) & (views["to_m"] > views["from_m"])]


def _in_bands(views: pd.DataFrame, obstacles: dict[int, Obstacles]) -> pd.DataFrame:
    """Cut across the road, since what lies before a vehicle is seen however much lies behind."""
    ends = views[["from_m", "to_m"]].to_numpy(float)
    edges = np.linspace(ends[:, 0], ends[:, 1], BANDS + 1, axis=1)
    middles, clear = (edges[:, :-1] + edges[:, 1:]) / 2, []
    for view, ends_m, at_m in zip(views.itertuples(), ends, middles, strict=True):
        seen = obstacles[view.frame_id]
        clear.append(seen.share_clear(seen.ahead_m(view.segment_id, view.direction, ends_m, at_m)))
    bands = views.loc[views.index.repeat(BANDS)]
    quarters = (4 * np.ravel(clear)).round() / 4
    return bands.assign(from_m=edges[:, :-1].ravel(), to_m=edges[:, 1:].ravel(), clear=quarters)
