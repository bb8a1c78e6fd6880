import numpy as np
import pytest
from django.utils import timezone

from assets.models import Segment
from crews.models import Alert
from crews.services import raise_alerts
from detection.defects import record_findings
from detection.models import Frame, Survey
from detection.vision.boxes import Findings

WIDE, NARROW = [0.3, 0.7, 0.6, 0.8], [0.48, 0.74, 0.52, 0.76]


@pytest.fixture
def sight(town):
    def see(kind, box, score):
        place = {"segment": Segment.objects.get(code="001"), "offset_m": 50}
        frame = Frame.objects.create(
            survey=Survey.objects.create(), date=timezone.localdate(), width=9, height=9, **place
        )
        found = Findings(np.array([box]), np.array([score]), np.array([0]))
        raise_alerts([defect.pk for defect in record_findings(frame, found, [kind])])
        return Alert.objects.count()

    return see


def test_only_a_severe_and_likely_defect_calls_a_crew_and_only_once(sight):
    assert sight("manhole", WIDE, 0.9) == 0
    assert sight("transverse_crack", WIDE, 0.9) == 0
    assert sight("pothole", WIDE, 0.26) == 0
    assert sight("pothole", NARROW, 0.5) == 0
    assert sight("pothole", WIDE, 0.6) == 1
    assert sight("pothole", WIDE, 0.9) == 1


def test_the_first_crew_to_acknowledge_takes_the_alert(sight, signed_in):
    sight("pothole", WIDE, 0.9)
    first, second, url = (
        signed_in("crew"),
        signed_in("crew"),
        f"/api/v1/alerts/{Alert.objects.get().pk}/",
    )
    assert first.post(f"{url}acknowledge/").json()["acknowledged_by"] == first.user.username
    assert "has taken" in second.post(f"{url}acknowledge/").json()["detail"]
    assert second.get("/api/v1/alerts/?open=true").json()["results"] == []
