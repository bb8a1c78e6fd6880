"""A segment's photos, one drive at a time, in the order that they were passed."""

from typing import Any

from django.db.models import Max, Q

from accounts.models import User
from assets.models import Segment
from detection import selectors
from detection.models import Defect, Frame

PHOTOS_AROUND = 20  # either side of the one shown
DRIVES_OFFERED = 12


def photos(user: User, segment: Segment, photo: int = 0) -> dict[str, Any]:
    """It opens on the photo asked for, or else on the latest day's worst defect."""
    defects = segment.defects.filter(state__in=Defect.REAL)
    context: dict[str, Any] = {"defects": defects.order_by("-last_seen", "-severity", "offset_m")}
    real = Q(detections__defect__state__in=Defect.STANDING)
    ranked = segment.frames.annotate(
        worst=Max("detections__defect__severity", filter=real, default=0)
    )
    ranked = ranked.only("segment", "survey", "date", "direction", "offset_m", "taken_at")
    drives: dict[object, list[Any]] = {}
    for frame in (every := list(ranked.order_by("-date", "-worst", "offset_m", "pk"))):
        drives.setdefault(_drive(frame), []).append(frame)
    if not every:
        return context
    shown = next((frame for frame in every if frame.pk == photo), every[0])
    drive = sorted(drives[_drive(shown)], key=lambda at: (at.direction * (at.offset_m or 0), at.pk))
    start = max(drive.index(shown) - PHOTOS_AROUND, 0)
    stop = start + 2 * PHOTOS_AROUND + 1
    whole = segment.frames.select_related("survey").prefetch_related("detections")
    frames = whole.in_bulk([frame.pk for frame in drive[start:stop]])
    seen = selectors.stretches_seen(segment.coverage.filter(date=shown.date), by=["date"])
    return context | {
        "frames": [frames[frame.pk] for frame in drive[start:stop]],
        "photo": shown,
        "photo_before": drive[start - 1] if start else _beyond(user, drive[0], ahead=False),
        "photo_after": drive[stop] if drive[stop:] else _beyond(user, drive[-1], ahead=True),
        "photos_before": start,
        "drive_length": len(drive),
        "drives": [
            {"first": own[0], "count": len(own), "shown": key == _drive(shown)}
            for key, own in list(drives.items())[:DRIVES_OFFERED]
        ],
        "seen_m": (seen["to_m"] - seen["from_m"]).sum(),
    }


def _drive(frame: Frame) -> tuple[object, ...]:
    return frame.survey_id, frame.date, frame.direction


def _beyond(user: User, last: Frame, *, ahead: bool) -> Frame | None:
    """The same survey's nearest photo in time on another segment."""
    way, sign = ("gt", "") if ahead else ("lt", "-")
    past = Q(**{f"pk__{way}": last.pk}, taken_at=last.taken_at)
    if last.taken_at:
        past |= Q(**{f"taken_at__{way}": last.taken_at})
    others = selectors.frames_for(user).filter(past, survey=last.survey_id, segment__retired=False)
    others = others.exclude(segment=last.segment_id)
    return others.order_by(f"{sign}taken_at", f"{sign}pk").first()
