import io
import uuid
from datetime import timedelta

from django.core.files.storage import default_storage
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from matplotlib import cbook
from PIL import Image

from assets.models import Work
from config.demo.photos import geotagged
from core import files, paging
from crews.field import board as boards
from crews.field import nearness
from crews.models import Alert
from crews.models.orders import WorkOrder
from detection import snapshots
from detection.models import Defect
from tests.crews.ordering import (
    ORDERS,
    cards,
    order,
    picture,
    post,
    report,
    segment_id,
    send,
    upload,
)
from tests.detection.test_review import detail
from tests.samples import days_ago, photo, spot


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
    monkeypatch.setattr(nearness, "SEGMENTS_A_ROW", 1)
    for few in (1000, 1):  # among many, only the rows on the nearest segments are sorted
        monkeypatch.setattr(paging, "FEW", few)
        carried = cards(crew, "?lon={}&lat={}".format(*spot(100, 300)))
        orders = [card["order"] for card in carried if card["order"]]
        assert orders == [soonest, following, nearest, own]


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
