"""Fills a district with a row of every kind, through the product where that is quick."""

import uuid
from copy import deepcopy

from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.audit.trail import BOOKKEEPING, WRITE
from accounts.models import AuditEntry, District, Token, User
from assets.models import Import, Inspection, Segment, Traffic, Weather, Work
from core.models import Job
from crews.models import Alert, Delivery, Rule
from crews.models.orders import WorkOrder
from detection.models import Defect, Detection, FieldReport, Frame, Survey
from mining.geometry.models import Fault
from mining.models import Estimate
from sensors import tasks
from sensors.models import Channel, Day, Device, Jolt
from tests.samples import days_ago, drive, feature, geojson, photo, spot
from tests.sensors.feeds import every
from twin.models.calibrations import Backtest, Calibration
from twin.models.plans import Plan

UNASKED_FOR = BOOKKEEPING | {"crews_phonekey"}  # tables that merely looking may write
KINDS = {
    "segment": Segment.objects.filter(mode="road"),
    "alert": Alert.objects.filter(defect__isnull=False, to_check=False, resolved_at=None),
    "digest": Alert.objects.filter(defect=None, to_check=True),
    "order": WorkOrder.objects.filter(state="open"),
    "closed_order": WorkOrder.objects.exclude(photo=""),
    "job": Job.objects.exclude(owner=None),
    "entry": AuditEntry.objects,
    "finding": Detection.objects,
    "report": FieldReport.objects,
    **{
        model.__name__.lower(): model.objects
        for model in (
            *(User, District, Token, Import, Inspection, Work, Traffic, Weather, Survey, Frame),
            *(Defect, Channel, Day, Device, Jolt, Estimate, Fault, Calibration, Backtest, Plan),
            *(Rule, Delivery),
        )
    },
}


class World:
    def __init__(self, chainage, signed_in, table, work_off, folder):
        self.chainage, self.signed_in, self.table = chainage, signed_in, table
        self.work_off, self.folder = work_off, folder

    def fill(self, name, north_m, measure):
        """Gives the first new row of each kind. Its admin made the survey and the plan."""
        before = {kind: set(rows.values_list("pk", flat=True)) for kind, rows in KINDS.items()}
        self._records(name, north_m, measure)
        admin = self.signed_in("admin", name)
        self._survey(name, north_m, admin)
        self._sensors(name)
        self._plan(name, admin)
        self._field(name, north_m, admin)
        self._models(name)
        new = {
            kind: set(rows.values_list("pk", flat=True)) - before[kind]
            for kind, rows in KINDS.items()
        }
        assert {kind for kind in new if not new[kind]} <= {"weather"}
        first = {kind: min(pks) for kind, pks in new.items() if pks}
        return admin, first | {"name": name, "code": f"{name}-1"}

    def _records(self, name, north_m, measure):
        for mode, north, count in (("road", north_m, 4), ("rail", north_m + 100, 1)):
            features = [
                feature(
                    *((400 * at, north), (400 * at + 400, north)),
                    **{"id": f"{name}-{at + 1}{mode * (mode == 'rail')}", "name": f"{name} Street"},
                    **{"route": f"{name} {mode}", "from": 0.4 * at, "to": 0.4 * at + 0.4},
                    district=name,
                )
                for at in range(count)
            ]
            path = geojson(self.folder / f"{name}-{mode}.geojson", features)
            self.chainage("import_network", path, "--mode", mode)
        tables = {
            "condition": f"segment,date,pci,twist,{measure}\n{name}-1,{days_ago(900)},80,,2\n"
            f"{name}-1,{days_ago(400)},70,,3\n{name}-2,{days_ago(400)},{30 + north_m / 100},,3\n"
            f"{name}-3,{days_ago(2500)},60,,\n{name}-1rail,{days_ago(9)},,40,",
            "work": f"segment,date,treatment\n{name}-1,{days_ago(1000)},overlay",
            "traffic": f"segment,date,aadt\n{name}-1,{days_ago(30)},{900 + north_m}",
        }
        if not Weather.objects.exists():  # it belongs to no district
            tables["weather"] = f"date,temperature,rain\n{days_ago(3)},4,2"
        for kind, text in tables.items():
            self.chainage("import_table", kind, self.table(text, f"{name}-{kind}.csv"))

    def _survey(self, name, north_m, admin):
        for days, start_m in ((1, 20), (90, 420)):  # old footage makes a digest
            folder, easts_m = self.folder / f"{name}-{days}", range(start_m, start_m + 80, 20)
            self.chainage("survey", drive(folder, easts_m, ["pothole"], north_m=north_m, days=days))
        Survey.objects.filter(created_by=None).update(created_by=admin.user)
        box = Detection.objects.filter(segment__district__name=name).latest("pk").pk
        self._post(admin, f"findings/{box}/decide/", {"decision": "accepted"})

    def _sensors(self, name):
        device = self.signed_in("device", name)
        self._post(device, "readings/", every(60, [1, 2, 3], segment=f"{name}-1"))
        tasks.sum_up_arrivals()
        segment = Segment.objects.get(code=f"{name}-1")
        place = {"lon": segment.west, "lat": segment.south, "offset_m": 0, "time": timezone.now()}
        Jolt.objects.create(segment=segment, kind="pothole", score=0.9, peak=9, **place)
        self.work_off()

    def _plan(self, name, admin):
        plan = self._post(admin, "plans/", {"name": name, "years": 2, "budget": 10**6})["id"]
        self._post(admin, f"plans/{plan}/approve/", {})

    def _field(self, name, north_m, admin):
        def sent(east_m, **given):
            taken = SimpleUploadedFile("site.jpg", photo(east_m, north_m))
            return {"id": uuid.uuid4(), "photo": taken, **given}

        crew, (lon, lat) = self.signed_in("crew", name), spot(1000, north_m)
        report = sent(1, kind="pothole", severity=3, lon=lon, lat=lat, note=name)
        spare = Segment.objects.get(code=f"{name}-4").pk  # work here puts right nothing above
        order = self._post(admin, "work-orders/", {"segment_id": spare, "treatment": "overlay"})[
            "id"
        ]
        for path, given in (("report", report), ("close", sent(2, order=order))):
            answer = crew.post(f"/api/v1/field/{path}/", given)
            assert answer.status_code == 200, answer.text
        self.work_off()

    def _models(self, name):
        district = District.objects.get(name=name)
        Rule.objects.create(name=name, district=district, kind="debris", due_hours=1)
        alert = Alert.objects.latest("pk")
        Delivery.objects.create(alert=alert, message={}, uid=uuid.uuid4(), state="failed")
        Calibration.objects.create(drift=f"Ratings in {name} fell.")
        self.chainage("backtest", "--measure", "pci")

    def _post(self, client, path, given):
        answer = client.post(f"/api/v1/{path}", given, "application/json")
        assert answer.status_code < 300, answer.text
        self.work_off()
        return answer.json()


def attempt(client, method, url, body=None):
    """Makes a request and takes it back. The answer has its whole `body`, and `changed` tables."""
    cookies, client.raise_request_exception = deepcopy(client.cookies), False
    as_json = {"content_type": "application/json"} if url.startswith("/api/") else {}
    given = {} if method == "get" else {"data": body or {}, **as_json}
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        answer = getattr(client, method)(url, **given)
        is_async = getattr(answer, "is_async", False)
        answer.body = _gathered(answer) if is_async else answer.getvalue()
        transaction.set_rollback(True)
    kept = []
    for sql in (query["sql"] for query in queries):
        undone = sql.removeprefix("ROLLBACK TO ")
        kept = [*kept, sql] if undone == sql else kept[: kept.index(undone) + 1]
    answer.touched = {match[1] for sql in kept if (match := WRITE.match(sql))}
    answer.changed, client.cookies = answer.touched - UNASKED_FOR, cookies
    connection.queries_log.clear()
    return answer


@async_to_sync
async def _gathered(answer):
    return b"".join([piece async for piece in answer.streaming_content])
