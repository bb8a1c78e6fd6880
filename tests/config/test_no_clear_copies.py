import tempfile
import zipfile

import geopandas
import pandas as pd
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assets.models import Import
from detection.models import Survey
from tests.samples import geojson, photo, town_features
from tests.stored import sealed_files
from twin.models.plans import Plan


@pytest.fixture
def no_temporary_folder(tmp_path, monkeypatch):
    """Python's, GDAL's and SQLite's are all one, whose time of change shows even a passing file."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.chdir(folder)
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)  # it runs a compiler there
    untouched = folder.stat().st_mtime_ns
    yield
    assert folder.stat().st_mtime_ns == untouched
    with tempfile.NamedTemporaryFile():
        assert folder.stat().st_mtime_ns != untouched


@pytest.fixture
def uploads(tmp_path):
    town = geopandas.GeoDataFrame.from_features(town_features(), 4326)
    for name in ("t.gpkg", "t.shp.zip", "t.fgb"):
        town.to_file(tmp_path / name)
    town.to_file(tmp_path / "t.kml", driver="KML")
    town.to_file(tmp_path / "t.gdb", driver="OpenFileGDB")
    with zipfile.ZipFile(tmp_path / "t.gdb.zip", "w") as archive:
        for path in (tmp_path / "t.gdb").iterdir():
            archive.write(path, f"t.gdb/{path.name}")
    table = pd.DataFrame(town.to_wkt())
    table.to_excel(tmp_path / "t.xlsx", index=False)
    table.assign(notes="x" * 2**20).to_csv(tmp_path / "t.csv", index=False)  # past Django's 2.5 MB
    geojson(tmp_path / "t.geojson", town_features())
    return [path for path in tmp_path.glob("t.*") if path.is_file()]


@pytest.mark.filterwarnings("ignore")
def test_uploads_pass_through_no_temporary_file(signed_in, uploads, work_off, no_temporary_folder):
    manager = signed_in("manager")
    for path in uploads:
        sent = {"kind": "network", "file": SimpleUploadedFile(path.name, path.read_bytes())}
        assert manager.post("/api/v1/imports/", sent).status_code < 300
    work_off()
    read = {each.name: each.summary.get("segments", each.question) for each in Import.objects.all()}
    assert read == {path.name: 4 for path in uploads}
    assert not any(b"High Street" in each for each in sealed_files().values())


def test_surveys_and_exports_pass_through_no_temporary_file(
    chainage, town, signed_in, work_off, tmp_path, request
):
    chainage("plan", "--years", 2, "--budget", 100_000, "--out", "plan.csv")
    admin = signed_in("admin")
    request.getfixturevalue("no_temporary_folder")
    survey = admin.post("/api/v1/surveys/", {"name": "Monday"}, "application/json").json()["id"]
    places = SimpleUploadedFile("places.csv", b"file,route,chainage\na.jpg,A1,0.1\n")
    sent = {"photos": [SimpleUploadedFile("a.jpg", photo(10, 0)), places]}
    assert admin.post(f"/api/v1/surveys/{survey}/photos/", sent).status_code < 300
    admin.post(f"/api/v1/surveys/{survey}/submit/")
    work_off()
    assert Survey.objects.get().frames.get().state == "examined"

    plan = Plan.objects.get().pk
    for suffix in ("csv", "xlsx", "geojson", "gpkg", "zip"):
        assert b"".join(admin.get(f"/api/v1/exports/segments.{suffix}").streaming_content)
    for suffix in ("csv", "xlsx", "gpkg", "pdf"):
        assert b"".join(admin.get(f"/api/v1/plans/{plan}/schedule.{suffix}/").streaming_content)
