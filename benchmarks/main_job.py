"""The main job through its commands, API and pages, on a small and a large network.

python -m benchmarks.main_job
"""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

import geopandas
import numpy as np
import requests

from benchmarks import inputs
from config.demo import photos
from tests.installation import Installation

SIZES = ((1_000, 100), (100_000, 1_000))  # segments and photos


def write_photos(folder: Path, network: Path, count: int) -> None:
    """Five 1920 x 1080 photos a segment."""
    folder.mkdir()
    chance, clock = np.random.default_rng(count), datetime.now(UTC) - timedelta(days=1)
    lines = geopandas.read_file(network, rows=count // 5).to_crs(4326).geometry
    for at in range(count):
        point = lines[at // 5].interpolate((at % 5 + 0.5) / 5, normalized=True)
        damage = [kind for kind in photos.DAMAGE if chance.random() < 0.2]
        image = photos.draw_road(damage, chance).resize((1920, 1080))
        jpeg = photos.geotagged(image, point.x, point.y, clock + timedelta(seconds=2 * at))
        (folder / f"{at}.jpg").write_bytes(jpeg)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def measure(here: Installation, segments: int, count: int) -> Iterator[tuple[str, str]]:
    inputs.write_network(network := here.folder / "network.gpkg", segments)
    write_photos(here.folder / "photos", network, count)
    admin = here.run("add_user", "admin", "--role", "admin")
    yield "`chainage import_network`", f"{seconds(here.run, 'import_network', network):.1f} s"
    here.run("survey", "photos")
    for command in (
        ["forecast", "--years", 10, "--out", "forecast.csv"],
        ["plan", "--years", 5, "--budget", 2000 * segments, "--out", "plan.csv"],
        ["export", "segments", "--out", "segments.gpkg"],
    ):
        yield f"`chainage {command[0]}`", f"{seconds(here.run, *command):.1f} s"

    here.serve()
    browser = requests.Session()
    token = browser.get(f"{here.url}/sign-in/").cookies["csrftoken"]
    form = {"username": "admin", "password": admin["password"], "csrfmiddlewaretoken": token}
    browser.post(f"{here.url}/sign-in/", form)

    def get(path: str) -> requests.Response:
        response = browser.get(here.url + path, allow_redirects=False)
        assert response.status_code == 200, path
        return response

    for label, path in {
        "segment panel": "/segments/1/?panel",
        "plan page": "/plans/1/",
        "API, 100 segments": "/api/v1/segments/",
        "API, 100 defects": "/api/v1/defects/",
        "API, search": "/api/v1/segments/search/?q=Street 7",
        "OGC, 1,000 features": "/ogc/collections/segments/items",
    }.items():
        yield label, f"{1000 * statistics.median(seconds(get, path) for _ in range(5)):.0f} ms"


def main() -> None:
    columns = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as here:
            columns.append(dict(measure(here, *size)))
    print("| | " + " | ".join("{:,} segments, {:,} photos".format(*size) for size in SIZES) + " |")
    print("|---|--:|--:|")
    for label in columns[0]:
        print(f"| {label} | " + " | ".join(column[label] for column in columns) + " |")


if __name__ == "__main__":
    main()
