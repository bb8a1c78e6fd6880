import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import requests

from tests import installation as running
from tests.samples import drive, geojson, read_csv, town_features

CHECKOUT = Path(__file__).parents[2]


@pytest.mark.one_machine
def test_a_wheel_does_the_main_job_away_from_the_checkout(installation, monkeypatch, tmp_path):
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", tmp_path / "site", CHECKOUT], check=True, capture_output=True)
    # -S keeps the editable install from standing in for anything that the wheel lacks.
    monkeypatch.setattr(running, "COMMAND", [sys.executable, "-S", "-m", "config"])
    installation.env["PYTHONPATH"] = f"{tmp_path / 'site'}:{sysconfig.get_path('purelib')}"

    installation.run("import_network", geojson(tmp_path / "town.geojson", town_features()))
    photos = drive(tmp_path / "photos", range(20, 100, 20), ["pothole"])
    assert installation.run("survey", photos)["defects"] > 0
    assert installation.run("detect", photos, "--mode", "rail", "--out", "rail.csv")["images"] == 4
    installation.run("plan", "--years", 2, "--budget", 10**6, "--out", "plan.csv")
    assert "003" in set(read_csv(tmp_path / "plan.csv")["segment"])
    installation.serve()
    for path in ("sign-in/", "static/site.css", "static/map/page.js", "static/leaflet/leaflet.js"):
        assert requests.get(f"{installation.url}/{path}").status_code == 200, path
    assert (tmp_path / "site/sensors/shipped/motion.safetensors").exists()
