import pandas as pd
import shapely
from django.db.models import QuerySet

from assets.chainage import spell
from assets.exports import marked
from assets.models import Mode, Segment
from core.bulk import among, read_rows
from mining.geometry.models import GRADE_NAMES, Fault


def track_among(segment_ids: list[int] | None) -> list[int]:
    track = Segment.objects.filter(mode=Mode.RAIL).order_by("pk")
    track = track if segment_ids is None else track.filter(pk__in=among(segment_ids))
    return list(track.values_list("pk", flat=True))


def faults_on(segments: QuerySet[Segment]) -> QuerySet[Fault]:
    return Fault.objects.filter(segment__in=segments)


def standing_faults(segments: QuerySet[Segment]) -> pd.DataFrame:
    """`grade` is "alert", "intervention" or "immediate"."""
    names = ("segment_id", "offset_m", "date", "measure", "value", "grade")
    faults = read_rows(Fault.objects.filter(segment__in=segments).order_by("pk"), *names)
    return faults.assign(grade=faults["grade"].map(GRADE_NAMES).astype("str"))


def fault_table(faults: QuerySet[Fault]) -> pd.DataFrame:
    table = read_rows(
        faults.order_by("pk"),
        fault="id",
        route="route",
        track="track",
        point="segment__notation",
        chainage="along_m",
        segment="segment__code",
        date="date",
        measure="measure",
        value_mm="value",
        grade="grade",
        limit_mm="limit",
        speed_kmh="segment__speed_kmh",
        length_m="to_m",
        from_m="from_m",
        lat="lat",
        lon="lon",
        simulated="segment__simulated",
    )
    places = zip(table["chainage"], table["point"].replace("", "m"), strict=True)
    table["point"] = [spell(metres, notation) for metres, notation in places]
    table["length_m"] -= table.pop("from_m")
    table["grade"] = table["grade"].map(GRADE_NAMES)
    points = pd.Series(shapely.points(table[["lon", "lat"]].to_numpy()), dtype=object)
    table["geometry"] = points.where(table["lat"].notna(), None)
    return marked(table.round({"chainage": 1, "length_m": 1}))
