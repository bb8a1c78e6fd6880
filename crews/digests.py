"""Urgent findings in old footage may long since be mended, so a manager sifts them first."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from core.bulk import among
from crews.models import Alert
from crews.models.alerts import DIGEST
from crews.raising import open_alert
from detection.models import Defect

READ_WITHIN = timedelta(days=7)


def add(defects: Sequence[Defect]) -> None:
    """A survey has one digest in each district. It is sent once, and grows as the survey runs."""
    if not defects:
        return
    lines = Alert.findings.through.objects.filter(defect__in=among(each.pk for each in defects))
    listed, new = set(lines.values_list("defect", flat=True)), defaultdict(list)
    for defect in defects:
        if defect.pk not in listed:
            survey_id = defect.frame.survey_id if defect.frame else None
            new[f"{DIGEST}{survey_id}:{defect.segment.district_id}"].append(defect)
    for key, own in new.items():
        digest = Alert.objects.filter(key=key).first() or _digest(key, own[0])
        if not digest.pk or digest.resolved_at:
            open_alert(digest, READ_WITHIN)
        digest.findings.add(*own)


def _digest(key: str, first: Defect) -> Alert:
    survey, district = first.frame.survey if first.frame else None, first.segment.district
    headline = f"Urgent findings in old {'simulated ' * bool(survey and survey.simulated)}footage"
    headline += f" of {district}" if district else ""
    headline += f": {survey.name}" if survey and survey.name else ""
    return Alert(key=key, to_check=True, headline=headline, alarm_segment=first.segment)
