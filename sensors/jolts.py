"""Finds jolts in what vehicles have sent, and places them on segments."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from django.db.models import QuerySet

from assets.models import Mode, Segment
from core import jobs
from core.bulk import among, read_rows
from core.geometry import points_along
from sensors import recordings, store
from sensors.models import Channel, Jolt
from sensors.motion.events import find_events
from sensors.motion.signals import GRAVITY_S, LEAST_RATE_HZ, Recording
from sensors.streams import packing
from sensors.streams.packing import MINUTE_US, SECOND_US, as_moments
from sensors.streams.quantities import AXES, MOTION

PIECE_US, MARGIN_US = 30 * MINUTE_US, GRAVITY_S * SECOND_US
AROUND_S = 2.5  # either side of a jolt, to say where the vehicle was and whether it moved
LEAST_MOVE_M, LEAST_SPEED_KMH = 5, 5


def refresh(lease: jobs.Lease, sensor: str, spans: Sequence[Sequence[int]]) -> None:
    """Readings change what is found just before and after them too."""
    firsts, lasts = np.array(sorted(map(tuple, spans))).T
    pieces = [
        (start, min(start + PIECE_US, last + 1))
        for first, last in packing.joined(firsts - MARGIN_US, lasts + MARGIN_US).tolist()
        for start in range(first, last + 1, PIECE_US)
    ]
    for done, (start, stop) in enumerate(pieces[lease.job.done :], lease.job.done + 1):
        since, until = as_moments([start, stop])
        drive = _drive(sensor, start - 2 * MARGIN_US, stop + 2 * MARGIN_US)
        new = [jolt for jolt in _jolts(drive, sensor) if since <= jolt.time < until]
        with lease.batch("Finding jolts", done, len(pieces)):
            old = Jolt.objects.filter(sensor=sensor, time__gte=since, time__lt=until)
            _replace(list(old.select_for_update()), new)


def evidence(segments: QuerySet[Segment]) -> pd.DataFrame:
    placed = Jolt.objects.filter(segment__in=segments, offset_m__isnull=False)
    return read_rows(placed, "segment_id", "offset_m", "kind", "score", date="time__date")


def _replace(old: list[Jolt], new: list[Jolt]) -> None:
    """A jolt that is found again as it was keeps its row."""
    before, after = (
        {(j.time, j.kind, j.score, j.segment_id, j.offset_m): j for j in own} for own in (old, new)
    )
    gone = [jolt for key, jolt in before.items() if key not in after]
    added = [jolt for key, jolt in after.items() if key not in before]
    Jolt.objects.filter(pk__in=among(jolt.pk for jolt in gone)).delete()
    Jolt.objects.bulk_create(added)
    if gone or added:
        jobs.announce("evidence changed", segment_ids=sorted({j.segment_id for j in gone + added}))


def _drive(sensor: str, first_us: int, last_us: int) -> pd.DataFrame:
    """By time, across segments: the place, and a column for each of the axes and speed."""
    channels = Channel.objects.filter(sensor=sensor, quantity__in=MOTION)
    rows = store.table(store.blocks_between(channels, first_us, last_us))
    rows = rows[rows["time_us"].between(first_us, last_us)]
    rows = rows.drop_duplicates(["time_us", "quantity"])
    places = rows.drop_duplicates("time_us").set_index("time_us")[["segment_id", "start", "end"]]
    values = rows.pivot(index="time_us", columns="quantity", values="value")
    return places.join(values.reindex(columns=list(MOTION))).sort_index()


def _jolts(drive: pd.DataFrame, sensor: str) -> Iterator[Jolt]:
    axes = [axis for axis in AXES if drive[axis].notna().any()]
    felt = drive[axes if len(axes) in (1, 3) else ["az"]].dropna()
    if len(felt) < 2:
        return
    recording = Recording(felt.index.to_numpy() / SECOND_US, felt.to_numpy())
    if recording.rate_hz < LEAST_RATE_HZ:
        return
    segments = Segment.objects.filter(pk__in=among(drive["segment_id"].unique())).in_bulk()
    seconds, ids, starts, ends, speeds = (
        drive.index.to_numpy() / SECOND_US,
        *(drive[name].to_numpy(float) for name in ("segment_id", "start", "end", "speed")),
    )
    for event in find_events(recording, *recordings.model()):
        near = slice(*np.searchsorted(seconds, [event.at - AROUND_S, event.at + AROUND_S]))
        # At a junction, a fix or two may lie nearer the road that is being crossed.
        passed, counts = np.unique(ids[near], return_counts=True)
        segment = segments[int(passed[counts.argmax()])]
        own = (ids[near] == segment.pk) & (starts[near] == ends[near])
        offsets_m = starts[near][own] * segment.length_m
        moved = len(passed) > 1 or (own.any() and np.ptp(offsets_m) >= LEAST_MOVE_M)
        if segment.mode != Mode.ROAD or not (moved or (speeds[near] >= LEAST_SPEED_KMH).any()):
            continue  # the network knows nothing of trains, nor of a door that slams
        jolt = Jolt(segment=segment, sensor=sensor, kind=event.kind, score=event.score)
        jolt.time, jolt.peak = as_moments([round(event.at * 1000) * 1000])[0], event.peak
        if own.any():
            _place(jolt, event.at, seconds[near][own], offsets_m)
        yield jolt


def _place(jolt: Jolt, at: float, seconds: np.ndarray, offsets_m: np.ndarray) -> None:
    """A logger repeats its last fix, which was true only when it first appeared."""
    fixes = packing.starts_of(offsets_m)
    jolt.offset_m = round(float(np.interp(at, seconds[fixes], offsets_m[fixes])), 1)
    if (line := jolt.segment.geometry) is not None:
        jolt.lon, jolt.lat = points_along(line, np.array([jolt.offset_m]))[0].round(7).tolist()
