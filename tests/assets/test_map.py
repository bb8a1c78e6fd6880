import base64
import re

import numpy as np
import pytest
import shapely
from django.utils import timezone

from assets import atlas, network, viewing
from assets.models import Segment
from assets.registry import registered
from tests.samples import days_ago, feature, geojson, spot
from twin import layers, mirror, selectors
from twin.forecasting import forecast, yearly


def colours(client, layer, stop=0, **asked):
    answer = client.get(f"/map/layers/{layer}/{stop}", asked).json()
    labels = dict(enumerate(entry["label"] for entry in answer["legend"]))
    return [labels.get(value) for value in base64.b64decode(answer["values"])]


def in_view(client, layer="condition", **asked):
    return client.get(f"/map/view/{layer}/0", asked).json()


def listed(client, layer="condition", **asked):
    table = in_view(client, layer, **{"page": 1} | asked)["table"]
    return [row["segment"] for row in table["rows"]]


def box(*corners_m):
    return ",".join(map(str, spot(*corners_m[:2]) + spot(*corners_m[2:])))


def test_each_layer_colours_each_segment(chainage, town, signed_in):
    client = signed_in("viewer")
    assert colours(client, "condition") == [
        "Satisfactory, 70",
        "Fair, 55",
        "Serious, 10",
        "Unknown",
    ]
    assert colours(client, "condition", 11)[1:] == ["Spent, under 10", "Spent, under 10", "Unknown"]
    assert colours(client, "failure")[::2] == ["Under 10%", "Over 90%"]
    assert set(colours(client, "work")) == {"No work"}
    chainage("plan", "--years", 1, "--budget", 10**6, "--out", "plan.csv")
    assert colours(client, "work")[2:] == ["Reconstruction", "No work"]


def test_users_text_stays_text_in_the_panel(chainage, signed_in, tmp_path):
    name = "<script>alert(1)</script>"
    chainage(
        "import_network", geojson(tmp_path / "n.geojson", [feature((0, 0), (50, 0), name=name)])
    )
    panel = signed_in("viewer").get("/segments/1/?panel").text
    assert "&lt;script&gt;" in panel
    assert name not in panel
    assert "Condition unknown" in panel


def test_survey_layers_show_the_worst_defect_the_share_seen_and_its_age(camera, signed_in):
    client = signed_in("viewer")
    assert set(colours(client, "defects")) == set(colours(client, "coverage")) == {"Not surveyed"}
    camera.drive(range(0, 460, 8), [("pothole", 100, 0, 0.9), ("pothole", 200, 0, 0.2)], days=200)
    assert colours(client, "defects")[:3] == ["High severity", "None found", "Not surveyed"]
    assert colours(client, "coverage")[:3] == ["90% or more", "Under a quarter", "Not surveyed"]
    assert colours(client, "surveyed")[1:3] == ["In a year", "Not surveyed"]
    assert dict(in_view(client, "defects")["figures"])["Open defects"] == "2"
    marks = in_view(client, marks="defects")["marks"]["first"]
    assert [(mark["label"], mark["severity"]) for mark in marks] == [("Pothole", 3), ("Pothole", 1)]
    assert in_view(client, marks="defects", bbox=box(150, -9, 900, 9))["marks"]["count"] == 1
    assert in_view(client, marks="defects", district="East")["marks"]["count"] == 0
    assert in_view(signed_in("viewer", "East"), marks="defects")["marks"]["count"] == 0


def test_every_layer_answers_with_no_mapped_segment(chainage, table, signed_in):
    chainage("import_network", table("id,length\n1,100\n"), "--id", "id")
    client = signed_in("viewer")
    for name in registered().layers:
        assert colours(client, name) == listed(client, name, marks="defects") == []
    version = client.get("/map/layers/condition/0").json()["version"]
    assert client.get(f"/map/tiles/{version}/0/0/0").status_code == 200


def test_figures_keep_to_the_window_or_area_and_the_filters(town, signed_in):
    client = signed_in("viewer")

    def figures(**asked):
        return list(dict(in_view(client, **asked)["figures"]).values())

    assert figures() == ["1.7 km", "53", "29%"]
    assert figures(bbox=box(300, -50, 450, 50)) == ["1.0 km", "66", "0%"]
    assert figures(bbox=box(5000, 0, 6000, 50)) == ["0.0 km"]
    assert figures(district="East") == ["0.7 km", "20", "100%"]
    assert figures(hide="0_6") == ["1.0 km", "66", "0%"]
    assert figures(mode="rail") == figures(district="Nowhere") == ["0.0 km"]
    triangle = shapely.Polygon([spot(500, -50), spot(900, -50), spot(700, 400)])
    assert figures(area=triangle.wkt, bbox=box(0, 0, 9, 9)) == ["0.6 km", "58", "0%"]
    assert colours(client, "condition", district="East") == [None, None, "Serious, 10", "Unknown"]


@pytest.mark.parametrize(
    "asked",
    [{"area": "POLYGON((0 0,1 1))"}, {"area": "POINT(1 1)"}, {"area": "\0"}, {"bbox": "1,2,nan,4"}],
)
def test_a_view_that_makes_no_sense_is_explained(town, signed_in, asked):
    answer = signed_in("viewer").get("/map/view/condition/0", asked)
    assert answer.status_code == 400
    assert "degrees" in answer.json()["detail"]


def test_the_table_sorts_and_pages_with_the_unknown_last(town, signed_in, monkeypatch):
    client = signed_in("viewer")
    assert listed(client) == listed(client, sort="nonsense") == ["003", "002", "001", "004"]
    assert listed(client, sort="-value") == ["001", "002", "003", "004"]
    assert listed(client, sort="name") == ["004", "001", "002", "003"]
    assert listed(client, "failure")[::3] == ["003", "004"]
    assert listed(client, sort="-length")[::3] == ["002", "004"]
    monkeypatch.setattr(viewing, "ROWS_PER_PAGE", 3)
    assert listed(client, sort="district") == ["003", "004", "001"]
    assert listed(client, sort="district", page=2) == listed(client, sort="district", page=9)
    assert listed(client, sort="district", page=2) == ["002"]


def test_a_limited_user_learns_of_no_other_district(town, signed_in):
    east = signed_in("viewer", "East")
    assert east.get("/map/layers/condition/0").json()["choices"]["district"] == ["East"]
    assert listed(east) == ["003", "004"]
    assert listed(east, district="West") == []


def test_lengths_follow_the_setting_for_us_units(town, signed_in, settings):
    settings.US_UNITS = True
    view = in_view(signed_in("viewer"), page=1)
    assert (view["figures"][0][1], view["table"]["rows"][0]["length"]) == ("1.1 mi", "1,312 ft")


def test_a_large_networks_colours_follow_the_forecast_through_every_change(
    chainage, town, table, signed_in, monkeypatch, settings
):
    monkeypatch.setattr(layers, "FEW", 0)
    user, read = signed_in("viewer").user, []
    rows_of = mirror.rows_of
    monkeypatch.setattr(mirror, "rows_of", lambda rows: read.append(rows.count()) or rows_of(rows))

    def check():
        read.clear()
        roster, day = atlas.load_atlas(), yearly(timezone.localdate(), 4)[4]
        truth = forecast(selectors.states(Segment.objects.all()), [day]).set_index("segment_id")
        truth = truth.reindex(roster.ids)
        for painting, expected in (
            (layers.condition(user, roster, 5), 100 * (1 - truth["degradation"])),
            (layers.failure(user, roster, 4), truth["p_failed"]),
        ):
            np.testing.assert_allclose(painting.column.values, expected, rtol=1e-3, atol=1e-3)

    check()
    chainage("import_table", "condition", table(f"segment,date,iri\n001,{days_ago(9)},4\n"))
    check()
    assert read == [2]  # only that segment's two measures
    chainage("import_table", "condition", table(f"segment,date,pci\n004,{days_ago(9)},90\n"))
    check()
    chainage("undo_import")
    check()
    for damaged in (False, True):  # as after a restart
        mirror._held.clear()
        layers._all_states.cache_clear()
        if damaged:
            (settings.HOME / "cache/states.npz").write_bytes(b"PK\3\4 cut short")
        check()
        assert sum(read) == 4 * damaged


def test_after_a_restart_the_network_comes_from_disk_until_it_changes(
    chainage, town, tmp_path, django_assert_num_queries
):
    first = atlas.load_atlas()
    atlas._loader.cache_clear()
    with django_assert_num_queries(2):  # which say what edition it is
        again = atlas.load_atlas()
    assert again.version == first.version == network.load_network().version
    assert again.ids.tolist() == network.load_network().ids.tolist()
    chainage("import_network", geojson(tmp_path / "n.geojson", [feature((0, 9), (50, 9))]))
    assert len(atlas.load_atlas().ids) == 5


def test_photos_come_in_the_order_driven_and_lead_on_to_the_next_segment(camera, signed_in):
    client = signed_in("viewer")
    back = camera.drive([430, 390, 380, 370], days=30)
    forth = camera.drive([370, 380, 390, 430], [("pothole", 390, 0, 0.9)])

    def strip(client, **asked):
        page = client.get("/segments/1/", asked).text
        shown, *frames = re.findall(r'<(?:div|figure)[^>]* data-photo="(\d+)"', page)
        beyond = re.findall(r'id="photos-(\w+)" href="/segments/2/\?photo=(\d+)"', page)
        return int(shown), list(map(int, frames)), [(way, int(pk)) for way, pk in beyond]

    on, down = ([frame.pk for frame in frames] for frames in (forth, back))
    assert strip(client) == (on[1], on[:3], [("after", on[3])])
    assert strip(client, photo=down[2]) == (down[2], down[1:], [("before", down[0])])
    assert strip(client, photo="none") == strip(client)
    Segment.objects.filter(code="002").update(district=Segment.objects.get(code="003").district)
    assert strip(signed_in("viewer", "West"))[2] == []


def test_the_strip_chart_lays_a_route_out_by_chainage(town, signed_in):
    page = signed_in("viewer").get("/segments/1/").text
    widths = [
        float(each) for each in re.findall(r'class="reach" x="[\d.]+" width="([\d.]+)"', page)
    ]
    assert widths[0] / sum(widths) == pytest.approx(0.4, abs=0.01)
    assert re.findall(r"Condition: (\d+)", page) == ["78", "58"]
    assert 'id="segment-after" href="/segments/2/"' in page
    assert "segment-before" not in page
