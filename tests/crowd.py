"""A simulated network with a row of every kind on each segment, and the lists that show them."""

from datetime import timedelta

import pandas as pd
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from accounts.models import District
from assets.models import Import, Inspection, Segment, Traffic, Weather, Work
from benchmarks import inputs
from core.models import Job
from crews.models import Alert
from crews.models.orders import WorkOrder
from detection.models import Defect, Detection, Frame, Survey
from mining.geometry.models import Fault
from twin.models.plans import Plan

FRAMES_A_SURVEY = 20
READ_SENSORS = 10  # one segment in this many has one


def fill(chainage, count, folder):
    """Adds `count` segments, by turns in the districts East and West."""
    first = Segment.objects.count()
    inputs.write_network(network := folder / f"network{first}.gpkg", first + count)
    chainage("import_network", network, "--id", "id")
    for name, rest in (("East", 0), ("West", 1)):
        district = District.objects.get_or_create(name=name)[0]
        Segment.objects.extra(where=[f"id %% 2 = {rest}"]).update(district=district)
    segments = list(Segment.objects.order_by("pk").values_list("pk", "code", "west", "south"))
    ids, codes, lons, lats = zip(*segments[first:], strict=True)
    now = timezone.now()
    today, long_ago = now.date(), now.date() - timedelta(days=3000)

    def add(model, columns, **alike):
        rows = zip(*columns.values(), strict=True)
        made = [model(**dict(zip(columns, row, strict=True)), **alike) for row in rows]
        return [each.pk for each in model.objects.bulk_create(made, batch_size=500)]

    on = {"segment_id": ids}
    placed = on | {"lon": lons, "lat": lats}
    add(Inspection, on, date=long_ago, measure="iri", value=2)
    add(Work, on, date=long_ago, treatment="overlay")
    add(Traffic, on, date=today, aadt=900)
    add(Weather, {"date": [today - timedelta(days=at % 3000) for at in ids]}, rain=1)
    runs = range(count // FRAMES_A_SURVEY)
    done = {"state": Job.State.DONE, "arguments": {}, "lease_ends_at": now}
    jobs = {"job_id": add(Job, {"done": runs}, task="detection.tasks.run_survey", **done)}
    add(Import, jobs, kind="work", name="works.csv", state=Import.State.APPLIED)
    surveys = add(Survey, jobs, name="Drive", simulated=True)
    in_survey = {"survey_id": [each for each in surveys for _ in range(FRAMES_A_SURVEY)]}
    frames = add(
        Frame, placed | in_survey, date=today, state="examined", offset_m=5, width=9, height=9
    )
    shown = {"frame_id": frames}
    seen = {"kind": "pothole", "score": 0.9, "severity": 3}
    dates = {"first_seen": today, "last_seen": today}
    defects = {"defect_id": add(Defect, placed | shown | {"consequence": ids}, **dates, **seen)}
    add(Detection, on | shown | defects, x1=0.1, y1=0.6, x2=0.3, y2=0.8, date=today, **seen)
    add(Alert, defects, due_at=now)
    add(WorkOrder, on, title="Patch", treatment="patch", due=today)
    grading = {"value": 20, "grade": 2, "limit": 15, "offset_m": 5, "from_m": 0, "to_m": 9}
    add(Fault, placed | {"along_m": ids}, measure="level", date=today, **grading)

    readings = pd.DataFrame({"segment": codes[::READ_SENSORS], "time": now, "strain": 40})
    readings.to_csv(folder / "readings.csv", index=False)
    chainage("import_table", "sensor", folder / "readings.csv")
    chainage("plan", "--years", 2, "--budget", 2000 * count, "--out", folder / "plan.csv")


def list_urls():
    """Every route that names no row, with the lists that belong to the newest plan and to OGC."""

    def plain(patterns):
        for each in patterns:
            if isinstance(each, URLResolver):
                yield from plain(each.url_patterns)
            elif each.name and not each.pattern.regex.groups:
                yield reverse(each.name)

    not_lists = ("schema", "what-if")
    plan = Plan.objects.latest("pk").pk
    corner = Segment.objects.values_list("west", "south").earliest("pk")
    return [
        *(
            url
            for url in plain(get_resolver().url_patterns)
            if not any(word in url for word in not_lists)
        ),
        "/api/v1/field/board/?lon={}&lat={}".format(*corner),
        *(f"/plans/{plan}/{tab}/" for tab in ("projects", "schedule", "survey")),
        *(f"/ogc/collections/{name}/items?limit=100" for name in ("segments", "defects", "frames")),
    ]
