import io
import json
import uuid
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from matplotlib import cbook
from PIL import Image

from assets.models import Segment, Work
from config.demo.photos import geotagged
from core import files, jobs
from crews.field import board as boards
from crews.models import Alert
from crews.models.orders import WorkOrder
from detection import defects, review, snapshots
from detection.models import Defect, Detection, FieldReport, Survey
from tests.detection.test_review import detail
from tests.samples import days_ago, feature, geojson, photo, read_csv, spot

ORDERS = "/api/v1/work-orders/"
DRIVE = range(80, 130, 4)


@pytest.fixture
def pothole(camera):
    camera.drive(DRIVE, [("pothole", 100, 0, 0.9)], days=2)
    return Defect.objects.get()


@pytest.fixture
def planner(signed_in):
    return signed_in("planner")


@pytest.fixture
def crew(signed_in):
    return signed_in("crew")


def post(client, path, status=200, **body):
    response = client.post(f"{ORDERS}{path}", body, "application/json")
    assert response.status_code == status, response.text
    return response.json()


def order(client, **body):
    return post(client, "", 201, **body)


def change(client, job, **body):
    return client.patch(f"{ORDERS}{job['id']}/", body, "application/json")


def send(client, verb, **body):
    return client.post(f"/api/v1/field/{verb}/", {"id": uuid.uuid4(), **body})


def report(client, east_m=250, north_m=3, kind="pothole", severity=3, **more):
    lon, lat = spot(east_m, north_m)
    return send(client, "report", kind=kind, severity=severity, lon=lon, lat=lat, **more)


def cards(client, query=""):
    return client.get(f"/api/v1/field/board/{query}").json()["cards"]


def segment_id(code):
    return Segment.objects.get(code=code).pk


def upload(content):
    return SimpleUploadedFile("after.jpg", content)


def picture(*size):
    Image.new("1", size).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


@pytest.fixture
def degradation(chainage, work_off):
    def today(code):
        work_off()
        chainage("forecast", "--at", days_ago(0), "--out", "now.csv")
        return read_csv("now.csv").set_index("segment")["degradation"][code]

    return today


def test_an_order_takes_its_place_and_deadline_from_its_alert(pothole, planner, crew):
    alert = Alert.objects.get()
    job = order(planner, alert=alert.pk, assigned_to=crew.user.username)
    assert (job["title"], job["safety"]) == ("Spot repair: Pothole on High Street", True)
    assert (job["due"], job["defects"]) == (str(alert.due_at.date()), [pothole.pk])
    assert "is open for this" in post(planner, "", 400, defect=pothole.pk)["detail"]
    [card] = cards(crew)
    assert (card["alert"], card["order"], card["holder"]) == (
        alert.pk,
        job["id"],
        job["assigned_to"],
    )
    assert card["position"] == pytest.approx(spot(100, 0), abs=2e-5)


def test_a_crew_changes_only_its_own_or_unassigned_orders(town, planner, crew, signed_in):
    job, other = order(planner, segment_id=segment_id("001")), signed_in("crew")
    assert change(crew, job, assigned_to=crew.user.username).status_code == 200
    assert change(other, job, assigned_to=other.user.username).status_code == 403
    post(other, f"{job['id']}/close/", 403)
    post(crew, f"{job['id']}/cancel/", 403)
    assert change(crew, job, due="2040-01-01").status_code == 403
    for unfit in (planner, signed_in("crew", "East")):
        assert change(planner, job, assigned_to=unfit.user.username).status_code == 400
    assert change(planner, job, due="2040-01-01", assigned_to=None).json()["due"] == "2040-01-01"
    assert post(other, f"{job['id']}/close/")["state"] == "done"
    assert "closed by" in post(planner, f"{job['id']}/cancel/", 400)["detail"]


def test_a_patch_closes_the_defect_and_its_alert_and_leaves_the_street_as_it_was(
    pothole, crew, degradation
):
    before = degradation("001")
    assert send(crew, "close", alert=Alert.objects.get().pk, cost="180.50").status_code == 200
    pothole.refresh_from_db()
    assert (pothole.state, Alert.objects.get().resolved_by) == ("repaired", crew.user)
    work = Work.objects.get()
    assert (work.treatment, work.cost) == ("spot_repair", Decimal("180.50"))
    assert degradation("001") == pytest.approx(before, abs=0.002) and before > 0.2
    assert cards(crew) == []


def test_a_treatment_removes_its_share_of_the_length_treated(town, planner, degradation):
    before = degradation("002")
    job = order(planner, segment_id=segment_id("002"), treatment="overlay")
    assert "cannot be over" in post(planner, f"{job['id']}/close/", 400, length_m=900)["detail"]
    post(planner, f"{job['id']}/close/", length_m=300)
    assert degradation("002") == pytest.approx(before * (1 - 0.65 / 2), abs=0.01)
    post(planner, f"{job['id']}/reopen/")
    assert degradation("002") == pytest.approx(before)
    post(planner, f"{job['id']}/close/")
    assert degradation("002") == pytest.approx(before * (1 - 0.65), abs=0.01)


def test_rebuilding_round_a_pothole_renews_only_that_stretch(camera, planner, crew):
    things = [("pothole", 100, 0, 0.9), ("pothole", 112, 2, 0.2), ("pothole", 200, 0, 0.2)]
    camera.drive(range(80, 220, 4), things)
    first, beside, beyond = Defect.objects.order_by("offset_m")
    needless = order(planner, defect=beside.pk)
    closing = {"alert": Alert.objects.get().pk, "treatment": "reconstruction"}
    assert "Give the length" in send(crew, "close", **closing).json()["detail"]
    assert not Work.objects.exists() and WorkOrder.objects.count() == 1
    send(crew, "close", **closing, length_m=40)
    work = Work.objects.get()
    assert (work.start_share, work.end_share) == pytest.approx((0.2, 0.3), abs=0.005)
    assert set(Defect.objects.filter(state="repaired")) == {first, beside}
    assert Defect.objects.get(state="open") == beyond
    assert WorkOrder.objects.get(pk=needless["id"]).state == "cancelled"


def test_a_plan_s_orders_name_their_defects_and_share_their_cost(
    chainage, pothole, planner, signed_in
):
    review.decide(Detection.objects.first(), "accepted", by=signed_in("manager").user)
    plan = chainage("plan", "--years", 1, "--budget", 10**7, "--out", "plan.csv")
    chainage("approve_plan", plan["plan"])
    repair = WorkOrder.objects.get(treatment="spot_repair")
    assert list(repair.defects.all()) == [pothole]
    repair.segments.add(segment_id("002"), segment_id("004"))
    post(planner, f"{repair.pk}/close/", cost="100.00")
    costs = list(Work.objects.order_by("segment").values_list("cost", flat=True))
    assert list(map(str, costs)) == ["30.77", "46.15", "23.08"]
    assert Defect.objects.get().state == "repaired"


def test_reopening_takes_back_all_that_closing_recorded(pothole, planner):
    job = order(planner, defect=pothole.pk)
    planner.post(f"{ORDERS}{job['id']}/close/", {"photo": upload(photo(1, 1)), "cost": 5})
    file = WorkOrder.objects.get().photo
    again = post(planner, f"{job['id']}/reopen/")
    assert again == job and not Work.objects.exists()
    assert Defect.objects.get().state == "open"
    with pytest.raises(files.UnreadableFileError):
        files.read(file)


def test_a_defect_seen_after_the_work_stays_open(pothole, planner):
    job = order(planner, defect=pothole.pk)
    post(planner, f"{job['id']}/close/", 400, done_on=days_ago(-2))
    post(planner, f"{job['id']}/close/", done_on=days_ago(5))
    assert (Defect.objects.get().state, Alert.objects.get().resolved_at) == ("open", None)


def test_footage_from_earlier_on_the_day_of_a_repair_does_not_bring_the_defect_back(camera, crew):
    things = [("pothole", 100, 0, 0.9)]
    frames = camera.drive(DRIVE, things, days=0)
    send(crew, "close", alert=Alert.objects.get().pk)
    for minutes, count in ((-1, 1), (1, 2)):
        for frame in frames:
            frame.taken_at = timezone.now() + timedelta(minutes=minutes)
        camera.examine(frames, DRIVE, things)
        assert Defect.objects.count() == count


def test_an_action_counts_once_and_only_from_the_user_who_did_it(pothole, crew, signed_in):
    closing = {"id": uuid.uuid4(), "user": crew.user.pk, "alert": Alert.objects.get().pk}
    closing["at"] = timezone.now() - timedelta(days=1)
    assert send(signed_in("crew"), "close", **closing).status_code == 409
    first, second = (send(crew, "close", **closing) for _ in range(2))
    assert (
        first.json()
        == second.json()
        == {"outcome": f"Order {WorkOrder.objects.get().pk} is closed."}
    )
    assert str(Work.objects.get().date) == days_ago(1)
    late = send(signed_in("crew"), "close", alert=closing["alert"])
    assert f"{crew.user} has closed this already" in late.json()["detail"]


def test_work_is_recorded_though_its_alert_was_resolved_meanwhile(pothole, crew, signed_in):
    alert, manager = Alert.objects.get().pk, signed_in("manager")
    assert send(manager, "assign", alert=alert, to="nobody").status_code == 400
    send(manager, "assign", alert=alert, to=signed_in("crew").user.username)
    assert send(crew, "close", alert=alert).status_code == 403
    send(manager, "resolve", alert=alert, note="It can wait.")
    assert cards(crew) == [] and Defect.objects.get().state == "open"
    send(crew, "close", alert=alert)
    assert (Defect.objects.get().state, Work.objects.count()) == ("repaired", 1)


def test_a_refused_action_can_be_sent_again_once_it_is_put_right(town, planner, crew):
    job = order(planner, segment_id=segment_id("001"))
    post(planner, f"{job['id']}/cancel/", note="Not this year.")
    closing = {"id": uuid.uuid4(), "order": job["id"], "at": "1970-01-01T00:00Z"}
    assert "Not this year." in send(crew, "close", **closing).json()["detail"]
    post(planner, f"{job['id']}/reopen/")
    assert send(crew, "close", **closing).status_code == 200
    assert str(Work.objects.get().date) == days_ago(0)


def test_taking_a_card_takes_its_alert_and_its_order(pothole, planner, crew, signed_in):
    order(planner, defect=pothole.pk)
    [card], other = cards(crew), signed_in("crew")
    both = {"alert": card["alert"], "order": card["order"]}
    send(crew, "acknowledge", **both)
    assert Alert.objects.get().acknowledged_by == WorkOrder.objects.get().assigned_to == crew.user
    assert "has taken" in send(other, "acknowledge", **both).json()["detail"]
    assert cards(other)[0]["may"] == cards(signed_in("viewer"))[0]["may"] == []
    send(crew, "assign", **both, to=other.user.username)
    assert cards(other)[0]["may"] == ["assign", "close"]


def test_a_report_makes_one_defect_and_one_alert_until_it_is_dismissed(town, crew, signed_in):
    first = report(crew, note="By the <b>bus stop", photo=upload(photo(1, 1)))
    assert first.json() == {"outcome": "Recorded on High Street, at 0.250 km."}
    report(signed_in("crew"), east_m=255, severity=1)
    defect, [card], manager = Defect.objects.get(), cards(crew), signed_in("manager")
    assert (defect.confirmed, defect.severity, card["title"]) == (True, 3, "Pothole on High Street")
    assert crew.get(card["photo"]["url"])["Content-Type"] == "image/jpeg"
    assert "By the &lt;b&gt;bus stop" in manager.get(f"/defects/{defect.pk}/").text
    assert manager.get("/api/v1/defects/queue/").json()["waiting"] == 0
    for each in defect.field_reports.all():
        manager.post(f"/defects/reports/{each.pk}/dismiss/")
    assert (Defect.objects.get().state, cards(crew)) == ("dismissed", [])


def test_a_report_joins_what_the_camera_saw_and_outlasts_a_survey_that_misses_it(camera, crew):
    camera.drive(DRIVE, [("pothole", 100, 0, 0.2)], days=9)
    yesterday = timezone.now() - timedelta(days=1)
    report(crew, east_m=103, at=yesterday)
    report(crew, east_m=120, at=yesterday)
    assert [(d.severity, bool(d.frame)) for d in Defect.objects.order_by("pk")] == [
        (3, True),
        (3, False),
    ]
    camera.drive(DRIVE, days=0)
    assert list(Defect.objects.order_by("pk").values_list("state", flat=True)) == ["gone", "open"]


def test_a_report_that_waited_while_its_defect_was_repaired_does_not_bring_it_back(pothole, crew):
    seen_at = timezone.now()
    send(crew, "close", alert=Alert.objects.get().pk)
    report(crew, east_m=101, at=seen_at)
    assert (Defect.objects.get().state, cards(crew)) == ("repaired", [])
    report(crew, east_m=101)
    assert (Defect.objects.count(), len(cards(crew))) == (2, 1)


def test_a_report_is_placed_by_words_when_its_position_will_not_do(town, crew):
    assert "within 30 m" in report(crew, north_m=100).json()["detail"]
    assert "001, 002" in report(crew, where="High Street").json()["detail"]
    assert "matches" in report(crew, where="Nowhere").json()["detail"]
    assert "0.700 km" in report(crew, north_m=100, where="A1 0.7").json()["outcome"]
    assert "Back Row" in report(crew, where="Back Row").json()["outcome"]


@pytest.fixture
def tracks(chainage, tmp_path):
    lines = [feature((0, y), (300, y), id=f"t{y}", route="L1", track=str(y)) for y in (1, 5)]
    chainage("import_network", geojson(tmp_path / "rail.geojson", lines), "--mode", "rail")


def test_a_reported_break_is_severe_and_only_its_own_repair_closes_it(tracks, crew, planner):
    said = report(crew, north_m=1, kind="rail_break", severity=1, track="5").json()["outcome"]
    assert "track 5" in said and Defect.objects.get().severity == 3
    job = order(planner, segment_id=segment_id("t5"), treatment="rail_replacement")
    post(crew, f"{job['id']}/close/")
    assert Defect.objects.get().state == "open"


def test_a_suppressed_suspected_break_shows_its_own_box(tracks, signed_in):
    day, segment = timezone.localdate(), Segment.objects.get(code="t1")
    frame = Survey.objects.create(mode="rail").frames.create(
        date=day, width=9, height=9, segment=segment, offset_m=100
    )
    box = Detection(frame=frame, kind="rail_break", score=0.6, void="on a joint")
    box.box = [0.4, 0.4, 0.6, 0.6]
    with jobs.run_here(), transaction.atomic():
        defects.announce_sightings(defects.record([frame], [box]))
    [card] = cards(signed_in("manager"))
    assert Defect.objects.get().state == "suppressed"
    assert card["photo"]["boxes"] == [{"box": box.box, "label": "Rail break"}]


def test_a_crew_s_photo_is_encrypted_and_shown_with_faces_blurred(town, planner, crew):
    street = Image.open(io.BytesIO(photo(0, 0))).resize((1280, 720))
    street.paste(Image.open(cbook.get_sample_data("grace_hopper.jpg")), (700, 60))
    taken = geotagged(street, *spot(20, 0), timezone.now())
    job = order(planner, segment_id=segment_id("001"))
    send(crew, "close", order=job["id"], photo=upload(taken))
    shown = planner.get(planner.get(f"{ORDERS}{job['id']}/").json()["photo"]).content
    face, sign = (890, 210, 1040, 370), (20, 12, 280, 44)
    assert detail(shown, face) < 0.2 * detail(taken, face)
    assert detail(shown, sign) > 0.9 * detail(taken, sign)
    file = WorkOrder.objects.get().photo
    assert not Image.open(io.BytesIO(files.read(file))).getexif()
    assert b"JFIF" not in default_storage.open(file).read()


def test_a_photo_past_its_limits_is_refused_and_nothing_is_recorded(town, planner, crew):
    job = order(planner, segment_id=segment_id("001"))
    for content, why in (
        (b"not a photo", "not a JPEG"),
        (photo(1, 1)[:3000], "truncated"),
        (photo(1, 1) + bytes(snapshots.LARGEST_BYTES), "20 MB"),
        (picture(8000, 8000), "60 megapixels"),
        (picture(9000, 40), "too small"),
    ):
        assert why in send(crew, "close", order=job["id"], photo=upload(content)).json()["detail"]
    assert WorkOrder.objects.get().state == "open"


def test_a_user_limited_to_a_district_learns_nothing_of_other_orders(pothole, planner, signed_in):
    job, west = order(planner, defect=pothole.pk), signed_in("crew", "West")
    report(west, photo=upload(photo(1, 1)))
    order(planner, segment_id=segment_id("003"))
    east, east_planner = signed_in("crew", "East"), signed_in("planner", "East")
    seen = east.get("/api/v1/field/board/?lon=24.9&lat=60.2").text
    assert "Mill Lane" in seen and "High Street" not in seen and west.user.username not in seen
    for url in ("/field/orders/", ORDERS, "/api/v1/exports/work_orders.csv"):
        assert "High Street" in planner.get(url).getvalue().decode()
        assert "High Street" not in east.get(url).getvalue().decode()
    reported = f"/defects/reports/{FieldReport.objects.get().pk}.jpg"
    for url in (f"/field/orders/{job['id']}/", reported):
        assert (west.get(url).status_code, east.get(url).status_code) == (200, 404)
    for about in ({"order": job["id"]}, {"alert": job["alert"]}):
        assert "your districts" in send(east, "close", **about).json()["detail"]
    assert "no open defect" in post(east_planner, "", 400, defect=pothole.pk)["detail"]
    assert report(east).status_code == report(east, where="001").status_code == 400


def test_a_phone_carries_its_own_the_soonest_and_the_nearest_in_fixed_queries(
    town, planner, crew, monkeypatch
):
    def add(code, year, **more):
        return order(planner, segment_id=segment_id(code), due=f"{year}-01-01", **more)["id"]

    def queries(url):
        with CaptureQueriesContext(connection) as made:
            crew.get(url)
        return len(made)

    lists = ("/api/v1/field/board/", ORDERS, "/field/orders/")
    report(crew)
    soonest = add("002", 2040)
    few = list(map(queries, lists))
    following, _, nearest = add("002", 2041), add("002", 2042), add("004", 2050)
    own = add("002", 2060, assigned_to=crew.user.username)
    report(crew, east_m=50)
    assert list(map(queries, lists)) == few
    monkeypatch.setattr(boards, "MOST_OF_EACH", 1)
    monkeypatch.setattr(boards, "NEWEST_ALERTS", 1)
    for east_m in (500, 600, 700):
        report(crew, east_m=east_m)
    alerts = list(Alert.objects.order_by("pk").values_list("pk", flat=True))
    for query, wanted in (("", []), (f"?alert={alerts[2]}", [alerts[2]])):
        carried = [card["alert"] for card in cards(crew, query) if card["alert"]]
        assert carried == [*alerts[:2], *wanted, alerts[-1]]
    carried = cards(crew, "?lon={}&lat={}".format(*spot(100, 300)))
    orders = [card["order"] for card in carried if card["order"]]
    assert orders == [soonest, following, nearest, own]


def test_a_planner_orders_reschedules_closes_and_cancels_on_the_pages(
    pothole, planner, crew, settings
):
    settings.US_UNITS = True
    new = f"/field/orders/new/?defect={pothole.pk}"
    assert new in planner.get(f"/defects/{pothole.pk}/").text
    typed = {
        "treatment": "overlay",
        "due": "2040-01-01",
        "cost": "",
        "assigned_to": "",
        "note": "Keep me",
    }
    assert "Keep me" in planner.post(new, typed | {"cost": "-1"}).text
    page = planner.post(new, typed).url
    assert planner.get(new).url == page
    planner.post(f"{page}act/", typed | {"due": "2041-02-03", "assigned_to": crew.user.username})
    assert "3 Feb 2041" in crew.get(f"/segments/{pothole.segment_id}/").text
    closing = {"do": "close", "length": "656", "cost": "99", "photo": "", "note": ""}
    planner.post(f"{page}act/", closing)
    assert WorkOrder.objects.get().done_length_m == pytest.approx(200, abs=0.1)
    assert "656 ft" in crew.get(page).text
    planner.post(f"{page}act/", {"do": "reopen"})
    planner.post(f"{page}act/", {"do": "cancel", "note": "No <i>money"})
    assert "No &lt;i&gt;money" in crew.get(page).text


def test_orders_export_as_points_with_their_real_cost(chainage, pothole, planner):
    assert chainage("export", "work_orders", "--out", "none.csv")
    post(planner, f"{order(planner, defect=pothole.pk)['id']}/close/", cost=75)
    order(planner, segment_id=segment_id("004"))
    chainage("export", "work_orders", "--out", "orders.geojson")
    done, waiting = json.loads(Path("orders.geojson").read_text())["features"]
    assert (done["properties"]["real_cost"], waiting["properties"]["segments"]) == (75, "004")
    assert done["geometry"]["coordinates"] == pytest.approx(spot(100, 0), abs=2e-5)
    assert waiting["geometry"]["coordinates"] == pytest.approx(spot(150, 300), abs=2e-5)


def test_a_phone_holds_its_key_only_while_its_owner_is_signed_in(town, crew, signed_in):
    def key():
        return crew.cookies["field_key"].value

    crew.get("/field/")
    first = key()
    assert crew.user.username not in crew.get("/field/offline/").text and key() == first
    crew.post(reverse("sign-out"))
    assert key() == ""
    crew.force_login(crew.user)
    crew.get("/field/")
    assert key() == first
    crew.force_login(signed_in("crew").user)
    crew.get("/api/v1/alerts/")
    assert key() == ""
    crew.get("/field/")
    assert key().partition(".")[2] not in ("", first.partition(".")[2])
    crew.cookies["field_key"] = "signed-out"
    assert [crew.get("/api/v1/alerts/").status_code for _ in range(2)] == [401, 401]
