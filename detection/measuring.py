"""Puts a placed frame's boxes, and the stretch that it shows, on the network."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from assets.models import Mode, Segment
from assets.network import load_network
from core.geometry import WGS84, Floats, points_along
from detection.classes import DEFECT_CLASSES, DefectClass
from detection.footage import panoramas
from detection.models import Coverage, Detection, Frame
from detection.vision import ground

STRAIGHT_ON = 0.85  # the cosine of the sharpest bend that a view carries on round
IN_LINE_M = 4.0
HALF_A_LANE_M = 1.75


def measure(boxes: Sequence[Detection], frames: Sequence[Frame] = ()) -> list[Coverage]:
    """Set each box's size and place, and give the coverage of `frames`. Nothing is saved.

    A box that is too far off to measure, or is no defect, is left with no segment.
    """
    by_frame = defaultdict[int, list[Detection]](list)
    for box in boxes:
        box.segment_id, box.date = None, box.frame.date
        if box.frame.segment_id and _rules(box):
            by_frame[box.frame.pk].append(box)
    sized = [box for own in by_frame.values() for box in _sized(own)]
    views = np.reshape([camera_of(f).in_view_m(aspect_of(f)) for f in frames], (-1, 2))
    spots = _ahead_of(
        [*(box.frame for box in sized), *frames], np.r_[[b.ahead_m for b in sized], views[:, 1]]
    )
    for box, spot in zip(sized, spots, strict=False):
        box.segment_id, box.offset_m, box.direction, box.lon, box.lat, box.bearing, _ = spot
    ends = spots[len(sized) :]
    return [
        stretch
        for frame, (near_m, far_m), end in zip(frames, views.tolist(), ends, strict=True)
        for stretch in _stretches(frame, near_m, far_m, end)
    ]


def _sized(boxes: list[Detection]) -> list[Detection]:
    frame, corners = boxes[0].frame, np.array([box.box for box in boxes])
    camera = camera_of(frame, corners)
    found = camera.footprints(corners, aspect_of(frame))
    kept = []
    for at, box in enumerate(boxes):
        rules = _rules(box)
        assert rules
        box.size = round(rules.size(float(found.length_m[at]), float(found.width_m[at])), 2)
        box.severity, box.approximate = rules.severity(box.size), not frame.survey.profile
        box.ahead_m, box.right_m = float(found.ahead_m[at]), float(found.right_m[at])
        box.side_m = min(max(frame.side_m, -HALF_A_LANE_M), HALF_A_LANE_M)
        # A person's word stands, however far off the box is, and so does what needs no size.
        if found.near_m[at] <= ground.MEASURABLE_M or box.decision or not rules.unit:
            kept.append(box)
    return kept


def _rules(box: Detection) -> DefectClass | None:
    """A defect relabelled as context keeps its place, so that later runs find the decision."""
    return DEFECT_CLASSES.get(box.kind) or DEFECT_CLASSES.get((box.found_as or {}).get("kind", ""))


def camera_of(frame: Frame, boxes: Floats | None = None) -> ground.Camera:
    if frame.yaw is not None:
        return panoramas.as_seen_by(frame.survey.camera)
    if frame.survey.mode == Mode.RAIL:
        return frame.survey.camera or ground.OVER_TRACK
    return frame.survey.camera or (ground.WINDSCREEN if boxes is None else ground.guessed(boxes))


def aspect_of(frame: Frame) -> float:
    width, height = frame.view_size
    return height / width


# Segment id, offset, direction, longitude, latitude, bearing, and metres past the frame's segment.
Ahead = tuple[int, float, int, float, float, float, float]


def _ahead_of(frames: Sequence[Frame], metres: Floats) -> list[Ahead]:
    """Along each frame's segment, and on to the next if the road runs straight on."""
    if not frames:
        return []
    ids, directions = (
        np.array([getattr(f, n) for f in frames]) for n in ("segment_id", "direction")
    )
    wanted = np.array([frame.offset_m for frame in frames]) + directions * metres
    offsets, points = np.empty(len(ids)), np.empty((3, len(ids), 2))
    segments: dict[int, Segment] = {f.segment.pk: f.segment for f in frames if f.segment}
    for pk, segment in segments.items():
        own = ids == pk
        offsets[own] = wanted[own].clip(0, segment.length_m)
        about = offsets[own] + np.outer([0, -2, 2], directions[own])
        points[:, own] = points_along(segment.geometry, about.ravel()).reshape(3, -1, 2)
    here, behind, ahead = points
    bearings, past = np.asarray(WGS84.inv(*behind.T, *ahead.T)[0]), np.abs(wanted - offsets)

    if len(over := np.flatnonzero(past > 0)):
        survey = frames[0].survey
        network = load_network(survey.district_ids)
        beyond = np.column_stack(
            WGS84.fwd(here[over, 0], here[over, 1], bearings[over], past[over])[:2]
        )
        near = network.near(beyond, survey.mode)
        row = over[near["point"]]
        along = np.cos(np.radians(bearings[row] - near["bearing"]))
        fits = (along.abs() > STRAIGHT_ON) & (near["distance_m"] < np.fmin(IN_LINE_M, past[row]))
        near = near.assign(row=row, along=along)[fits & (near["segment_id"] != ids[row])]
        next_ones: pd.DataFrame = near.sort_values("distance_m").drop_duplicates("row")
        row = next_ones["row"].to_numpy()
        ids[row], directions[row] = next_ones["segment_id"], np.sign(next_ones["along"])
        offsets[row] = next_ones["share"] * network.lengths_m[next_ones["slot"]]
        here[row] = beyond[next_ones["point"]]
    columns = (ids, offsets, directions, *here.T, bearings % 360, past)
    return list(zip(*(column.tolist() for column in columns), strict=True))


def _stretches(frame: Frame, near_m: float, far_m: float, end: Ahead) -> list[Coverage]:
    assert frame.segment and frame.offset_m is not None
    segment_id, offset_m, direction, *_, past_m = end

    def stretch(segment_id: int, direction: int, ends: Floats) -> Coverage:
        start, stop = np.sort(ends).round(2).tolist()
        place = {"segment_id": segment_id, "direction": direction, "from_m": start, "to_m": stop}
        return Coverage(frame=frame, date=frame.date, **place)

    ends = frame.offset_m + frame.direction * np.array([near_m, far_m])
    own = [stretch(frame.segment.pk, frame.direction, ends.clip(0, frame.segment.length_m))]
    if segment_id != frame.segment_id:
        start_m = max(0, offset_m - direction * min(past_m, far_m - near_m))
        own.append(stretch(segment_id, direction, np.array([start_m, offset_m])))
    return own
