"""On the server: a vehicle's reports become a survey's frames, defects, coverage and alerts.

It is all done before the answer goes, so an alert waits behind no job, and a report that has been
answered for is safe.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import UTC, date, datetime
from functools import lru_cache
from pathlib import Path

import numpy as np
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from assets.network import load_network
from core import counters, files, jobs
from core.errors import InputError
from detection import defects, findings, intake
from detection.cameras import camera_named
from detection.classes import RAIL_DEFECTS
from detection.edge import tasks
from detection.edge.placing import place_reported
from detection.edge.reports import Report, as_findings
from detection.footage.photos import believable
from detection.fusion_table import table_in_use
from detection.models import Defect, Frame, Survey
from detection.vision.boxes import Findings
from detection.vision.card import Card, fingerprint, joined
from detection.weights import CONTEXT_OF, all_weights

CHECK_WITHIN_HOURS = 0.25


@dataclass(frozen=True)
class Arrival:
    report: Report
    photo: bytes
    width: int
    height: int

    @property
    def taken_at(self) -> datetime | None:
        return believable(datetime.fromtimestamp(self.report.time, UTC))

    @property
    def day(self) -> date:
        return timezone.localdate(self.taken_at)


def warm_up(mode: str, device: User) -> None:
    """So that a drive's first alert is as quick as the rest."""
    load_network(device.district_ids).near(np.zeros((1, 2)), mode)
    _known_cards(mode)


def take_in(arrivals: Sequence[Arrival], device: User) -> int:
    """Gives how many were new."""
    if not arrivals:
        return 0
    digests = [each.report.digest for each in arrivals]
    own = Q(survey__created_by=device)
    with jobs.run_here(), transaction.atomic():
        counters.bump("defects")  # its lock keeps a retry from overtaking the first try
        # A copy that had no position counts for nothing, so one that has is new.
        stored = Frame.objects.filter(digest__in=digests)
        known = set(stored.exclude(lat=None, own_lat=None).values_list("digest", flat=True))
        lost = set(stored.filter(own).values_list("digest", flat=True))
        drives = defaultdict[tuple[date, str, str, bool, str], list[Arrival]](list)
        for each in arrivals:
            said = each.report
            if said.digest not in known and (said.position or said.digest not in lost):
                known.add(said.digest)
                drives[each.day, said.mode, said.camera, said.simulated, said.detector].append(each)
        # In case the first try was cut off between storing its frames and raising their alerts.
        seen_before = Defect.objects.filter(detections__frame__in=stored.filter(own)).distinct()
        defects.announce_sightings(list(seen_before))
        for some in drives.values():
            _store(_survey_for(some, device), some)
    for survey in Survey.objects.filter(created_by=device, frames__digest__in=digests).distinct():
        tasks.follow_up(survey)
    return sum(map(len, drives.values()))


def _survey_for(arrivals: list[Arrival], device: User) -> Survey:
    """One for each device and day."""
    said, day, profile = arrivals[0].report, arrivals[0].day, None
    with suppress(InputError):  # an unknown profile costs exact sizes, and not the day's frames
        profile = asdict(camera_named(said.camera))
    name = ", ".join(filter(None, (device.username, said.camera, f"{day.day} {day:%b %Y}")))
    which = {"name": name, "mode": said.mode, "simulated": said.simulated, "created_by": device}
    survey = Survey.objects.filter(**which).select_related("created_by").order_by("pk").last()
    if not survey or survey.frames.count() + len(arrivals) > intake.MOST_FRAMES:
        survey = Survey.objects.create(profile=profile, **which)
    return survey


def _store(survey: Survey, arrivals: list[Arrival]) -> None:
    frames, reports = [_frame(survey, each) for each in arrivals], [a.report for a in arrivals]
    place_reported(survey, frames, reports)
    Frame.objects.bulk_create(frames)
    pairs = list(zip(frames, reports, strict=True))
    _warn_of_unplaced(survey, [(frame, said) for frame, said in pairs if not frame.segment_id])
    # Only a card that is held here says which classes are validated. With none, the server looks.
    if card := _card_for(survey.mode, reports[0].detector):
        results: list[tuple[Frame, Findings | InputError]] = [
            (frame, InputError(said.unfit) if said.unfit else as_findings(said.boxes, card.classes))
            for frame, said in pairs
            if frame.segment_id
        ]
        table = table_in_use()
        examiner = findings.examiner_of(reports[0].detector, survey, table)
        findings.store(survey, results, card, table, examiner)


def _frame(survey: Survey, arrival: Arrival) -> Frame:
    said = arrival.report
    lon, lat = said.position or (None, None)
    return Frame(
        survey=survey,
        name=said.name,
        digest=said.digest,
        file=files.store(arrival.photo),
        size=len(arrival.photo),
        width=arrival.width,
        height=arrival.height,
        camera_time=datetime.fromtimestamp(said.time, UTC),
        taken_at=arrival.taken_at,
        date=arrival.day,
        own_lon=lon,
        own_lat=lat,
        lon=lon,
        lat=lat,
        compass=said.heading,
    )


def _warn_of_unplaced(survey: Survey, lost: list[tuple[Frame, Report]]) -> None:
    """A suspected break needs a reviewer even if it has no place. A minute's make one alert."""
    alarms = [
        {
            "key": f"edge:{survey.pk}:{kind}:{said.time // 60:.0f}",
            "segment_id": None,
            "offset_m": None,
            "title": f"{kind.replace('_', ' ').capitalize()} {_whereabouts(frame)}, "
            f"in {frame.name} of {survey.name}: unconfirmed, check now",
            "hours": CHECK_WITHIN_HOURS,
            "to_check": True,
        }
        for frame, said in lost
        for kind in said.urgent
        if kind in RAIL_DEFECTS and RAIL_DEFECTS[kind].urgent
    ]
    if alarms:
        jobs.announce("alarm", alarms=alarms)


def _whereabouts(frame: Frame) -> str:
    if frame.lat is None:
        return "with no GPS position"
    return f"off the network at {frame.lat:.5f}, {frame.lon:.5f}"


def _card_for(mode: str, detector: str) -> Card | None:
    branches, parts = _known_cards(mode), detector.split()
    cards = [own[part] for own, part in zip(branches, parts, strict=False) if part in own]
    return joined(cards) if len(cards) == len(branches) == len(parts) else None


def _known_cards(mode: str) -> list[dict[str, Card]]:
    """For each branch of the mode's detector, by fingerprint."""
    return [
        dict(
            _card(path, path.with_suffix(".json").stat().st_mtime_ns)
            for path in all_weights(model).values()
        )
        for model in (mode, *CONTEXT_OF.get(mode, []))
    ]


@lru_cache(maxsize=256)
def _card(weights: Path, changed_ns: int) -> tuple[str, Card]:
    return fingerprint(weights), Card.beside(weights)
