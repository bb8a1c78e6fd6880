import json
import os
import subprocess
import sys

import pandas as pd
import pytest
import requests
from django.core.management import call_command
from drf_spectacular.validation import validate_schema
from python_calamine import CalamineWorkbook

from assets.exports import segment_table
from assets.models import Segment
from tests.samples import days_ago, feature, geojson, spot, town_features

FORMULA = "=HYPERLINK(1)"


@pytest.fixture
def varied(chainage, town, tmp_path, table):
    facts = {"surface": "Pavé", "width": 7.25, "lanes": 2, "built": "1987-03-02", "speed": 50}
    roads = [feature((0, 900), (90, 900), id="0042", name=FORMULA, track="'@2", **facts)]
    roads.append(feature((0, 990), (4000, 990), id="-7", name="Töölönkatu"))
    chainage("import_network", geojson(tmp_path / "more.geojson", roads), "--split", 0)
    line = {"route": "L", "from": "001+000", "to": "001+700", "inspected": days_ago(5)}
    rail = [feature((0, 50), (700, 50), id="001", cross_level=-4.5, degradation=0.2, **line)]
    chainage("import_network", geojson(tmp_path / "rail.geojson", rail), "--mode", "rail")
    chainage("import_network", table("id,length\nU1,120\n"))


@pytest.mark.parametrize("extension", ["csv", "xlsx", "geojson", "gpkg", "zip"])
def test_exported_segments_import_again_to_the_same_data(chainage, varied, extension):
    before = segment_table(Segment.objects.all())
    chainage("export", "segments", "--out", out := f"out.{extension}")
    again = chainage("import_network", out)
    assert (again["unchanged"], again["ratings"], again["rejected"]) == (len(before), 0, [])
    call_command("flush", interactive=False)
    chainage("import_network", out)
    pd.testing.assert_frame_equal(segment_table(Segment.objects.all()), before)


def test_text_never_becomes_a_formula(chainage, varied, tmp_path):
    chainage("export", "segments", "--out", "out.csv")
    assert f",'{FORMULA}," in (tmp_path / "out.csv").read_text()
    chainage("export", "segments", "--out", "out.xlsx")
    rows = (
        CalamineWorkbook.from_path("out.xlsx")
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert FORMULA in [cell for row in rows for cell in row]  # a formula would read as its value


def test_the_api_filters_and_pages_by_cursor(town, signed_in):
    client = signed_in("viewer")

    def codes(url):
        page = client.get(url).json()
        return [row["segment"] for row in page["results"]] + (
            codes(page["next"]) if page["next"] else []
        )

    box = ",".join(map(str, spot(150, 100) + spot(250, 400)))
    assert codes("/api/v1/segments/?limit=1") == ["001", "002", "003", "004"]
    assert codes(f"/api/v1/segments/?bbox={box}") == ["003", "004"]
    assert codes("/api/v1/segments/?district=west&name=high") == ["001", "002"]
    assert codes(f"/api/v1/inspections/?measure=pci&until={days_ago(9)}&bbox={box}") == ["003"]
    assert codes(f"/api/v1/inspections/?since={days_ago(9)}") == []
    assert client.get("/api/v1/segments/?bbox=1,2,nan,4").status_code == 400


def test_the_openapi_schema_is_valid_and_complete(signed_in, tmp_path):
    call_command("spectacular", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    schema = json.loads(signed_in("viewer").get("/api/v1/schema/?format=json").content)
    validate_schema(schema)
    assert "/api/v1/imports/{id}/apply/" in schema["paths"]


def test_gdal_reads_the_network_through_ogc_api_features(installation):
    installation.run("import_network", geojson(installation.folder / "t.geojson", town_features()))
    token = installation.run("add_user", "gis", "--role", "viewer")["token"]
    installation.serve()
    client = f"""
import json, pyogrio
source = "OAPIF:{installation.url}/ogc/"
every = pyogrio.read_dataframe(source, "segments", PAGE_SIZE=3)
some = pyogrio.read_dataframe(source, "segments", bbox={tuple(spot(150, 100) + spot(250, 400))})
metres = every.to_crs(3067).length.sum()
layers = pyogrio.list_layers(source)[:, 0].tolist()
print(json.dumps([layers, list(every.segment), list(some.name), metres, every.pci.max()]))
"""
    env = {name: value for name, value in os.environ.items() if not name.startswith("GDAL")}
    env |= {"GDAL_HTTP_AUTH": "BEARER", "GDAL_HTTP_BEARER": token}
    assert requests.get(f"{installation.url}/ogc/", auth=("gis", token)).ok
    assert requests.get(f"{installation.url}/ogc/", auth=("gis", "guess")).status_code == 401
    output = subprocess.check_output([sys.executable, "-c", client], env=env)
    layers, *found = json.loads(output)
    assert {"segments", "frames", "defects", "hotspots"} <= set(layers)
    assert found == [
        ["001", "002", "003", "004"],
        ["Mill Lane", "Back Row"],
        pytest.approx(1700, abs=1),
        78,
    ]
