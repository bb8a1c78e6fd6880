import json

import geopandas
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assets.models import Import, Inspection, Segment
from tests.samples import days_ago, feature, geojson, town_features
from tests.stored import sealed_files


@pytest.fixture
def api(signed_in, work_off):
    client = signed_in("manager")

    def post(path, data=None, **how):
        response = client.post(f"/api/v1/imports/{path}", data, **how)
        work_off()
        if response.status_code >= 400:
            return response.json()
        return client.get(f"/api/v1/imports/{response.json()['id']}/").json()

    return post


def upload(api, path, **more):
    return api(
        "", {"kind": "network", "file": SimpleUploadedFile(path.name, path.read_bytes()), **more}
    )


def streets(path, rating):
    facts = {"SEG_ID": "9", "StreetName": "Elm", "OCI": rating, "PavementWi": 26, "Note": "Old"}
    return geojson(path, [feature((0, 0), (90, 0), **facts)])


def test_an_upload_is_proposed_asked_about_applied_and_remembered(api, tmp_path):
    draft = upload(api, streets(tmp_path / "a.geojson", 55))
    assert draft["options"]["columns"] == {
        "name": "StreetName",
        "pci": "OCI",
        "width": "PavementWi",
    }
    assert draft["options"]["units"] == {"width": "ft"}
    assert "no date" in draft["question"]
    assert "no date" in api(f"{draft['id']}/apply/")["detail"]
    assert not any(b"Elm" in content for content in sealed_files().values())

    options = draft["options"] | {"date": days_ago(3)}
    options["columns"] |= {"id": "SEG_ID", "surface": "Note"}
    checked = api(f"{draft['id']}/check/", options, content_type="application/json")
    assert (checked["summary"]["added"], Segment.objects.count()) == (1, 0)
    assert api(f"{draft['id']}/apply/")["state"] == "applied"
    assert Segment.objects.values_list("code", "surface", "width_m").get() == ("9", "Old", 7.925)

    next_year = upload(api, streets(tmp_path / "b.geojson", 50))
    assert next_year["options"]["columns"] == options["columns"]
    assert "no date" in next_year["question"]  # last year's date must not be reused
    assert api(f"{draft['id']}/undo/")["state"] == "undone"


def test_a_preview_that_is_out_of_date_is_not_applied(api, chainage, tmp_path):
    file = geojson(tmp_path / "town.geojson", town_features())
    draft = upload(api, file, options=json.dumps({}))
    chainage("import_network", geojson(tmp_path / "one.geojson", town_features()[:1]))
    applied = api(f"{draft['id']}/apply/")
    assert (applied["state"], Segment.objects.count()) == ("draft", 1)
    assert "Check this file again" in applied["job"]["error"]


def test_bad_uploads_and_options_are_explained(api, table):
    assert "Zip a shapefile" in upload(api, table("x", "roads.shp"))["detail"]
    assert "'split'" in upload(api, table("x"), options=json.dumps({"split": "far"}))["detail"]
    assert "not valid" in upload(api, table("x"), options="[1]")["detail"]
    assert "damaged" in upload(api, table("x", "roads.gpkg"))["question"]


def test_the_wizard_asks_for_a_layer_and_then_proposes_its_columns(signed_in, work_off, tmp_path):
    lines = geopandas.read_file(geojson(tmp_path / "town.geojson", town_features()))
    lines[:1].to_file(file := tmp_path / "town.gpkg", layer="old")
    lines.to_file(file, layer="new")
    client = signed_in("manager")
    page = client.post("/data/upload/", {"kind": "network", "file": file.open("rb")}).url
    work_off()
    assert "several layers" in client.get(page).text
    for step in ({"do": "check", "layer": "new"}, {"do": "apply"}):
        client.post(page, step)
        work_off()
    assert Import.objects.get().options["columns"]["from"] == "from"
    assert Segment.objects.count() == 4


def test_a_scale_edited_on_its_page_reads_an_uploaded_tables_words(api, town, signed_in, table):
    scale = {"name": "Grade", "best": 5, "worst": 1, "words": "sound=5, worn out=1.5"}
    signed_in("manager").post("/data/scales/", scale)
    draft = upload(
        api, table("Section ID;Rated date;Grade\n004;2020-05-14;Worn out\n"), kind="condition"
    )
    assert api(f"{draft['id']}/apply/")["state"] == "applied"
    assert Inspection.objects.values_list("segment__code", "value").get(measure="grade") == (
        "004",
        1.5,
    )
