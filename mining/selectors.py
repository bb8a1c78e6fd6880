import pandas as pd
from django.db.models import QuerySet

from assets.models import Segment
from core.bulk import read_rows
from mining.models import Estimate


def estimates(segments: QuerySet[Segment]) -> pd.DataFrame:
    found = Estimate.objects.filter(segment__in=segments)
    return read_rows(found, "segment_id", "date", "score", "noise")
