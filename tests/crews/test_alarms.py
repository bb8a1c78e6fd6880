from assets.models import Segment
from core.models import Event
from crews.alarms import raise_alarms, withdraw_alarms


def alarm(key, segment=None, title="Strain is <b>high</b>"):
    place = {"segment_id": segment and segment.pk, "offset_m": segment and 40.0}
    return {"key": key, "title": title, "hours": 2, **place}


def listed(client):
    return client.get("/api/v1/alerts/").json()["results"]


def test_each_key_makes_one_alert_for_those_who_may_see_its_place(town, signed_in):
    segment = Segment.objects.get(code="001")
    other = Segment.objects.exclude(district=segment.district).exclude(district=None)[0]
    raise_alarms([alarm("a", segment), alarm("a", segment), alarm("b", other)])
    raise_alarms([alarm("a", segment), alarm("nowhere")])

    assert [each["segment_id"] for each in listed(signed_in("crew"))] == [
        segment.pk,
        other.pk,
        None,
    ]
    local = signed_in("crew", segment.district.name)
    assert [each["chainage"] for each in listed(local)] == [segment.chainage_at(40)]
    assert local.get("/alerts/").text.count("Strain is &lt;b&gt;high") == 1
    events = Event.objects.filter(type="alert").order_by("pk")
    assert [each.district_id for each in events] == [segment.district_id, other.district_id, None]


def test_a_withdrawn_alarm_goes_and_opens_afresh_if_it_comes_again(town, signed_in):
    crew = signed_in("crew")
    raise_alarms([alarm("a")])
    crew.post(f"/api/v1/alerts/{listed(crew)[0]['id']}/acknowledge/")
    withdraw_alarms(["a", "unknown"])
    assert listed(crew) == []
    raise_alarms([alarm("a", title="Again")])
    assert [(each["title"], each["acknowledged_by"]) for each in listed(crew)] == [("Again", None)]
