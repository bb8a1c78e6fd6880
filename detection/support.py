"""Raises a defect's score where another source, such as a jolt, found the same thing."""

from collections.abc import Sequence

import pandas as pd

from assets.models import Segment
from assets.registry import registered
from core.bulk import among
from detection.fusion_table import table_in_use
from detection.models import Defect
from detection.vision.fusion import VERDICTS, verdict_for
from detection.vision.rules import supported

SAME_TIME = pd.Timedelta(days=30)


def add_support(defects: Sequence[Defect]) -> None:
    """Each defect's score is the camera's alone when this is called. Nothing is saved."""
    sources = registered().evidence
    for defect in defects:
        defect.support = {}
    for rule in table_in_use().rules:
        own = [d for d in defects if rule.covers(d.kind) and d.state != Defect.State.DISMISSED]
        if rule.effect != "support" or rule.context not in sources or not own:
            continue
        segments = Segment.objects.filter(pk__in=among({defect.segment_id for defect in own}))
        places = pd.DataFrame(
            [(d.segment_id, d.offset_m, pd.Timestamp(d.last_seen), d.kind) for d in own],
            columns=["segment_id", "at_m", "seen", "seen_as"],
        )
        pairs = places.reset_index().merge(sources[rule.context](segments), on="segment_id")
        verdicts = pairs["seen_as"].map(lambda kind: VERDICTS[verdict_for(kind)])
        agree = (pairs["kind"] == pairs["seen_as"]) | (pairs["kind"] == verdicts)
        agree &= (pairs["offset_m"] - pairs["at_m"]).abs() <= rule.reach
        agree &= (pd.to_datetime(pairs["date"]) - pairs["seen"]).abs() <= SAME_TIME
        agree &= pairs["score"] >= rule.threshold
        for at, said in pairs[agree].groupby("index")["score"].max().items():
            own[at].support[rule.context] = round(said, 4)
            own[at].score = round(supported(own[at].score, rule, said), 4)
