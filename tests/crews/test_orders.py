import json
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest
from django.utils import timezone

from assets.models import Work
from core import files
from crews.models import Alert
from crews.models.orders import WorkOrder
from detection import review
from detection.models import Defect, Detection, FieldReport
from tests.crews.ordering import (
    DRIVE,
    ORDERS,
    cards,
    change,
    order,
    post,
    report,
    segment_id,
    send,
    upload,
)
from tests.samples import days_ago, photo, read_csv, spot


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
