"""Stretches along segments: joining those that overlap, and laying one set over another."""

import numpy as np
import pandas as pd

from core.geometry import Floats, Ints


def runs(group: Ints, start: Floats, end: Floats) -> Ints:
    """Numbers the unbroken stretches that each group's intervals join up into, in order."""
    order, reached = _in_order(group, start, end)
    run = np.empty(len(order), int)
    run[order] = (~(start[order] <= reached)).cumsum() - 1
    return run


def added(group: Ints, start: Floats, end: Floats) -> Floats:
    """What each interval adds to those before it, so that a group's sum is its union."""
    order, reached = _in_order(group, start, end)
    fresh = np.empty(len(order))
    fresh[order] = (end[order] - np.fmax(start[order], reached)).clip(0)
    return fresh


def clearly_added(group: Ints, start: Floats, end: Floats, clear: Floats) -> Floats:
    """As `added`, with each place counting for the clearest view that there was of it."""
    fresh, levels = np.zeros(len(group)), np.unique(clear)
    for level, step in zip(levels, np.diff(levels, prepend=0), strict=True):
        own = clear >= level
        fresh[own] += step * added(group[own], start[own], end[own])
    return fresh


def overlay(spans: pd.DataFrame, pieces: pd.DataFrame) -> tuple[Ints, Ints, Floats]:
    """Pairs spans with the pieces that they meet, and gives the share of the span in each.

    Both have `slot`, `start` and `end`, the last two being shares of the slot's line. Pieces are
    in order and do not overlap. A span with no length belongs to one piece at most.
    """
    (slot, start, end), (own, begins, ends) = _arrays(spans), _arrays(pieces)
    # Doubling leaves room between one line's end and the next one's start.
    first = np.searchsorted(2 * own + ends, 2 * slot + start, "left")
    last = np.searchsorted(2 * own + begins, 2 * slot + end, "right")
    first = np.where(start == end, np.maximum(first, last - 1), first)
    count = (last - first).clip(0)
    span = np.repeat(np.arange(len(slot)), count)
    piece = np.arange(len(span)) - np.repeat(count.cumsum() - count - first, count)
    shared = np.minimum(end[span], ends[piece]) - np.maximum(start[span], begins[piece])
    length = (end - start)[span]
    share = np.divide(shared, length, out=np.ones(len(span)), where=length > 0)
    return span[share > 0], piece[share > 0], share[share > 0]


def whole(slots: Ints) -> pd.DataFrame:
    return pd.DataFrame({"slot": slots, "start": 0.0, "end": 1.0})


def between_ends(spans: pd.DataFrame) -> pd.DataFrame:
    """The pieces, in order, that the ends of spans with any length cut their lines into."""
    slot, start, end = _arrays(spans[spans["end"] > spans["start"]])
    slot, at = np.r_[slot, slot], np.r_[start, end]
    order = np.lexsort((at, slot))
    slot, at = slot[order], at[order]
    kept = np.flatnonzero((np.diff(slot) == 0) & (np.diff(at) > 0))
    return pd.DataFrame({"slot": slot[kept], "start": at[kept], "end": at[kept + 1]})


def _arrays(spans: pd.DataFrame) -> tuple[Ints, Floats, Floats]:
    return spans["slot"].to_numpy(int), spans["start"].to_numpy(), spans["end"].to_numpy()


def _in_order(group: Ints, start: Floats, end: Floats) -> tuple[Ints, Floats]:
    """With how far the intervals before each one reach; NaN for the first of a group."""
    order = np.lexsort((start, group))
    furthest = pd.Series(end[order]).groupby(group[order]).cummax()
    return order, furthest.groupby(group[order]).shift().to_numpy()
