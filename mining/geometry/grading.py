"""From readings to the faults that still stand. Tables in, tables out."""

import numpy as np
import pandas as pd
import shapely

from core.geometry import Floats, Ints

TIGHT = "tight_gauge"  # gauge under nominal has limits of its own
SAME_FAULT_M = 15.0  # runs of a recording car place one fault up to about this far apart
READING_REACH_M = 2.0  # a reading within its limits speaks only for the track this near
LANE = ["segment_id", "measure"]

# Words in a treatment's name that say it corrects a measure. Grinding corrects none.
CORRECTS_ANY = r"track.?renewal|reconstruct|geometry"
CORRECTS_GAUGE = rf"{CORRECTS_ANY}|gaug|fasten|sleeper|rail.?re(?:place|new)"
CORRECTS_OTHERS = rf"{CORRECTS_ANY}|tamp|stone.?blow|ballast"

# By measure, a row for each band: up to this speed, then alert, intervention and immediate action.
Limits = dict[str, list[list[float]]]


def grade(readings: pd.DataFrame, limits: Limits) -> pd.DataFrame:
    """Adds `grade` (0 to 3), the `limit` reached, and `excess`, which orders them worst last.

    An unknown speed, or one above every band, takes the strictest limits of any band.
    """
    value, speed = readings["value"].to_numpy(), readings["speed_kmh"].to_numpy()
    table = readings["measure"].mask((readings["measure"] == "gauge") & (value < 0), TIGHT)
    own = np.full((len(readings), 3), np.inf)
    for name, rows in limits.items():
        bands, here = np.array(rows, float), (table == name).to_numpy(bool)
        choices = np.vstack([bands[:, 1:], bands[:, 1:].min(axis=0)])
        own[here] = choices[np.searchsorted(bands[:, 0], np.where(speed > 0, speed, np.inf)[here])]
    size = np.abs(value)
    grades = (size[:, None] >= own).sum(axis=1)
    limit = own[np.arange(len(own)), np.maximum(grades - 1, 0)]
    return readings.assign(grade=grades, limit=limit, excess=size / limit)


def standing(graded: pd.DataFrame, works: pd.DataFrame) -> pd.DataFrame:
    """The worst reading of each run of track that is over a limit, with the run's extent.

    Both tables place their rows by `segment_id`, `from_m` and `to_m`, and have a `date`.
    """
    over = graded[graded["grade"] > 0]
    reach = np.where(graded["grade"] > 0, SAME_FAULT_M, READING_REACH_M)
    reached = graded.assign(from_m=graded["from_m"] - reach, to_m=graded["to_m"] + reach)
    reached = reached[reached["segment_id"].isin(over["segment_id"].unique())]
    measured = _runs(reached, [*LANE, "date"], gap_m=0).drop_duplicates("run")
    corrected = _runs(_corrections(works, over["measure"].unique()), [*LANE, "date"], gap_m=0)
    over = over[~_overtaken(over, pd.concat([measured, corrected.drop_duplicates("run")]))]

    runs = _runs(over.assign(offset_m=(over["from_m"] + over["to_m"]) / 2), LANE, SAME_FAULT_M)
    worst = runs.sort_values(["grade", "excess", "date"]).drop_duplicates("run", keep="last")
    return worst.sort_values("run").drop(columns=["run", "excess"]).reset_index(drop=True)


def same_faults(found: pd.DataFrame, stored: pd.DataFrame) -> pd.Series:
    """For the rows of `found` that are known already, the label of their row in `stored`."""
    new, old = _meeting(found, stored, SAME_FAULT_M)
    apart = np.abs(found["offset_m"].to_numpy()[new] - stored["offset_m"].to_numpy()[old])
    pairs = pd.DataFrame({"new": found.index[new], "old": stored.index[old], "apart": apart})
    pairs = pairs.sort_values("apart", kind="stable").drop_duplicates("new").drop_duplicates("old")
    return pairs.set_index("new")["old"]


def _runs(rows: pd.DataFrame, by: list[str], gap_m: float) -> pd.DataFrame:
    """Numbers the runs of rows that lie within a gap of each other; each takes its run's extent."""
    rows = rows.assign(group=rows.groupby(by).ngroup()).sort_values(["group", "from_m"])
    group = rows.pop("group")
    reached = rows["to_m"].groupby(group).cummax().groupby(group).shift()
    run = (~(rows["from_m"] <= reached + gap_m)).cumsum()
    return rows.assign(
        run=run,
        from_m=rows["from_m"].groupby(run).transform("min"),
        to_m=rows["to_m"].groupby(run).transform("max"),
    )


def _corrections(works: pd.DataFrame, measures: list[str]) -> pd.DataFrame:
    pairs = works.merge(pd.DataFrame({"measure": measures}), how="cross")
    gauge, others = (
        pairs["treatment"].str.contains(words, case=False)
        for words in (CORRECTS_GAUGE, CORRECTS_OTHERS)
    )
    pairs = pairs[np.where(pairs["measure"] == "gauge", gauge, others).astype(bool)]
    return pairs.assign(
        from_m=pairs["from_m"] - READING_REACH_M, to_m=pairs["to_m"] + READING_REACH_M
    )


def _overtaken(readings: pd.DataFrame, stretches: pd.DataFrame) -> np.ndarray:
    """Whether the whole of each reading's place lies in one of the stretches of a later day."""
    own, other = _meeting(readings, stretches)

    def rises(column: str) -> np.ndarray:
        return stretches[column].to_numpy()[other] > readings[column].to_numpy()[own]

    covered = rises("date") & ~rises("from_m") & rises("to_m")
    return np.bincount(own[covered], minlength=len(readings)) > 0


def _meeting(first: pd.DataFrame, second: pd.DataFrame, gap_m: float = 0) -> tuple[Ints, Ints]:
    """Positions of the pairs that overlap, found by laying each lane out as a line of a plane."""
    lanes = pd.concat([first[LANE], second[LANE]]).groupby(LANE).ngroup().to_numpy()

    def boxes(rows: pd.DataFrame, lane: Floats, more_m: float) -> np.ndarray:
        start, end = (rows[name].to_numpy(float) for name in ("from_m", "to_m"))
        return shapely.box(start - more_m, lane, end + more_m, lane)

    tree = shapely.STRtree(boxes(second, lanes[len(first) :], 0))
    own, other = tree.query(boxes(first, lanes[: len(first)], gap_m))
    return own, other
