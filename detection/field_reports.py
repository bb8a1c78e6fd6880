"""What people on the spot say of defects: that one is there, or that they have repaired it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

import numpy as np
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.models import User
from assets import selectors as assets
from assets.models import Mode, Segment
from assets.network import REACH_M, load_network
from core import counters
from core.bulk import among
from core.errors import InputError
from core.formatting import quantity
from core.geometry import WGS84, points_along
from detection import defects, repairs, snapshots
from detection.classes import DEFECT_CLASSES, RAIL_DEFECTS
from detection.models import Defect, FieldReport

SAME_PLACE_M = 10  # a phone's GPS cannot tell two of a kind apart within this


@dataclass(frozen=True)
class Place:
    segment: Segment
    offset_m: float


def reports_for(user: User) -> QuerySet[FieldReport]:
    return FieldReport.objects.filter(user.reach("defect__segment__district"))


def place_of(
    kind: str, user: User, *, position: tuple[float, float] | None, words: str, track: str
) -> Place:
    """By the `words` that the map's search takes if there are any, and otherwise by position."""
    mode = Mode.RAIL if kind in RAIL_DEFECTS else Mode.ROAD
    segments, what = Segment.objects.visible_to(user).filter(mode=mode), "road"
    if mode == Mode.RAIL:
        segments = segments.filter(track__iexact=track) if track else segments
        what = f"track {track}".strip()
    if words:
        return _named(segments, words, what)
    if position is None:
        raise InputError("Give a position, or type where the defect is.")
    near = load_network(user.district_ids).near(np.array([position]), mode)
    found = segments.in_bulk(near["segment_id"].tolist())
    for row in near.sort_values("distance_m").itertuples():
        if segment := found.get(row.segment_id):
            return Place(segment, row.share * segment.length_m)
    raise InputError(
        f"No {what} of yours is within {quantity(REACH_M, 'm')} of that position. "
        "Type where the defect is."
    )


@transaction.atomic
def report(
    place: Place,
    kind: str,
    severity: int,
    *,
    by: User,
    at: datetime,
    note: str,
    photo: bytes | None,
) -> Defect:
    """A defect of that class that is known there already takes the report, and stays one."""
    counters.bump("defects")
    if (rules := DEFECT_CLASSES[kind]).measured_by == "count":
        severity = max(severity, rules.severity(1))
    on = timezone.localdate(at)
    defect = _known_at(place, kind, at) or _new_at(place, kind, on)
    defect.field_reports.create(
        by=by, date=on, severity=severity, note=note, photo=snapshots.store(photo)
    )
    return _settle([defect.pk])[0]


@transaction.atomic
def dismiss(mistaken: FieldReport, *, by: User) -> None:
    counters.bump("defects")
    FieldReport.objects.filter(pk=mistaken.pk, dismissed_by=None).update(dismissed_by=by)
    _settle([mistaken.defect_id])


@transaction.atomic
def set_repaired(
    defect_ids: Iterable[int], *, by: User | None, on: date | None, at: datetime | None = None
) -> None:
    """With no date, they stand again."""
    counters.bump("defects")
    ids = list(defect_ids)
    Defect.objects.filter(pk__in=among(ids)).update(repaired_by=by, repaired_on=on, repaired_at=at)
    _settle(ids)


def _settle(defect_ids: list[int]) -> list[Defect]:
    changed = defects.refresh(defect_ids)
    defects.announce_sightings(changed)
    repairs.finish_segments()
    return changed


def _named(segments: QuerySet[Segment], words: str, what: str) -> Place:
    matches = assets.search(segments, words)
    matches = [each for each in matches if each.segment.code == words] or matches
    if matches and all(each.offset_m is not None for each in matches):
        # Where two segments of one track meet, either will do.
        matches = list({each.segment.track: each for each in reversed(matches)}.values())
    if not matches:
        raise InputError(f"No {what} of yours matches '{words}'. Check the name or chainage.")
    if len(matches) > 1:
        codes = ", ".join(each.segment.code for each in matches)
        raise InputError(
            f"'{words}' could be any of the segments {codes}. Type one of them, or a route and "
            "chainage, with the track if there are several."
        )
    segment, offset_m = matches[0].segment, matches[0].offset_m
    return Place(segment, segment.length_m / 2 if offset_m is None else offset_m)


def _known_at(place: Place, kind: str, at: datetime) -> Defect | None:
    """A report that waited on a phone while its defect was repaired does not bring it back."""
    there = Q(state__in=(*Defect.STANDING, Defect.State.SUPPRESSED))
    there |= Q(repaired_at__gt=at) | Q(repaired_on__gt=timezone.localdate(at))
    alike = place.segment.defects.filter(there, kind=kind)
    alike = alike.annotate(apart_m=Abs(F("offset_m") - place.offset_m))
    return alike.filter(apart_m__lte=SAME_PLACE_M).order_by("apart_m").first()


def _new_at(place: Place, kind: str, on: date) -> Defect:
    if (line := place.segment.geometry) is None:
        raise InputError(f"{place.segment.title} is not on the map, so it cannot hold a defect.")
    behind, here, ahead = points_along(line, place.offset_m + np.array([-2, 0, 2]))
    spot = {"lon": here[0], "lat": here[1], "bearing": WGS84.inv(*behind, *ahead)[0]}
    return place.segment.defects.create(
        kind=kind, offset_m=place.offset_m, first_seen=on, last_seen=on, **spot
    )
