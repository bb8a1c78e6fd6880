import base64

import numpy as np
import pytest

from assets import tiles
from assets.models import Segment
from tests.samples import feature, geojson, spot


def colours(client, layer, stop=0):
    answer = client.get(f"/map/layers/{layer}/{stop}").json()
    return [answer["legend"][value]["label"] for value in base64.b64decode(answer["values"])]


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


def test_a_tile_holds_its_segments_at_their_places_until_the_network_changes(
    chainage, town, signed_in, tmp_path
):
    client, zoom = signed_in("viewer"), 11
    version = client.get("/map/layers/condition/0").json()["version"]
    lon, lat = spot(0, 0)
    x = (lon + 180) / 360 * 2**zoom
    y = (1 - np.log(np.tan(np.pi / 4 + np.radians(lat) / 2)) / np.pi) / 2 * 2**zoom
    content = client.get(url := f"/map/tiles/{version}/{zoom}/{int(x)}/{int(y)}").content
    header = np.frombuffer(content, "<u4", 14)
    assert header[:9].tolist() == [
        4,
        0,
        1,
        2,
        3,
        *Segment.objects.order_by("pk").values_list("pk", flat=True),
    ]
    first_point = np.frombuffer(content, "<i2", 2, header.nbytes)
    assert first_point == pytest.approx(np.array([x % 1, y % 1]) * tiles.EXTENT, abs=1)
    chainage("import_network", geojson(tmp_path / "n.geojson", [feature((0, 9), (50, 9))]))
    assert client.get(url).status_code == 404


def test_users_text_stays_text_in_the_panel(chainage, signed_in, tmp_path):
    name = "<script>alert(1)</script>"
    chainage(
        "import_network", geojson(tmp_path / "n.geojson", [feature((0, 0), (50, 0), name=name)])
    )
    panel = signed_in("viewer").get("/segments/1/?panel").text
    assert "&lt;script&gt;" in panel
    assert name not in panel
    assert "Condition unknown" in panel
