"""The map in Chromium beside Leaflet with a GeoJSON layer, and its tiles beside PostGIS.

python -m benchmarks.map [--folder KEEP] [--sizes N ...] [--only browser|tiles]
"""

import argparse
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import django
import geopandas
import numpy as np
import psycopg
import shapely
from playwright.sync_api import Browser, Page, sync_playwright
from playwright.sync_api import Error as BrowserError

from benchmarks import inputs
from tests import services
from tests.installation import Installation

SIZES = (10_000, 100_000, 1_000_000)
WINDOW: Any = {"width": 1360, "height": 850}
TRIALS = 5
PATIENCE_S = 60
ZOOMS = {"a town": 10, "a district": 12, "a few streets": 15}

Rows = Iterator[tuple[str, str]]

# Both pages are timed from the start of navigation, until the frame that draws them is out of the
# way of the next: a browser turns shapes into pixels only after the script is done with them.
WATCH = """
window.shown = (isReady) => new Promise((resolve) => {
  const finish = () => requestAnimationFrame(() => resolve(performance.now()));
  const look = () => requestAnimationFrame(isReady() ? finish : look);
  requestAnimationFrame(look);
});
window.isWhole = () => document.querySelector("canvas.leaflet-tile-loaded")
  && !document.querySelector("canvas.leaflet-tile:not(.leaflet-tile-loaded)")
  && document.querySelector("#figures dd");
window.usable = shown(() => window.drawn || isWhole());
"""
CHANGE = """async ([name, value]) => {
  const control = document.getElementById("controls").elements[name];
  const paints = () => performance.getEntriesByName("painted").length;
  const [before, start] = [paints(), performance.now()];
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return (await shown(() => paints() > before)) - start;
}"""
PEER_PAGE = """<!doctype html><link rel="stylesheet" href="leaflet.css">
<script src="leaflet.js"></script><body style="margin: 0"><div id="map" style="height: 100vh"></div>
<script type="module">
const colours = ["#55102c", "#a81832", "#dd4f2a", "#f0902e", "#e3c030", "#56a5d8", "#1a5fa8"];
const styled = (scale) => ({ properties: { pci } }) =>
  ({ color: colours[Math.floor(pci / scale)], weight: 1.6 });
const map = L.map("map", { preferCanvas: location.search === "?canvas" });
const lines = location.search === "?empty" ? [] : await (await fetch("network.json")).json();
const layer = L.geoJSON(lines, { style: styled(15) });
map.fitBounds(layer.getLayers().length ? layer.getBounds() : [[0, 0], [1, 1]]);
layer.addTo(map);
window.restyle = () => layer.setStyle(styled(30));
window.drawn = true;
</script>"""
RESTYLE = """async () => {
  const start = performance.now();
  restyle();
  return (await shown(() => true)) - start;
}"""
MVT = """SELECT ST_AsMVT(rows, 'network', 4096, 'line', 'id') FROM (
  SELECT id, ST_AsMVTGeom(line, ST_TileEnvelope(%(z)s, %(x)s, %(y)s), 4096, 96) AS line
  FROM network WHERE line && ST_TileEnvelope(%(z)s, %(x)s, %(y)s, margin => 96.0 / 4096)) rows"""


def prepare(folder: Path, size: int) -> None:
    """A folder that is kept need not be filled again."""
    if not (folder / "home").exists():
        folder.mkdir(parents=True, exist_ok=True)
        inputs.write_network(folder / "network.gpkg", size)
        with Installation(folder) as here:
            here.run("import_network", "network.gpkg")
    if not (folder / "peer").exists():
        shutil.copytree(str(files("leaflet") / "static/leaflet"), peer := folder / "peer")
        network = geopandas.read_file(folder / "network.gpkg").to_crs(4326)
        lines = shapely.to_geojson(
            shapely.transform(network.geometry, partial(np.round, decimals=6))
        )
        features = (
            f'{{"type":"Feature","properties":{{"id":{nth},"pci":{pci:.0f}}},"geometry":{line}}}'
            for nth, (pci, line) in enumerate(zip(network["pci"], lines, strict=True))
        )
        collection = f'{{"type":"FeatureCollection","features":[{",".join(features)}]}}'
        (peer / "network.json").write_text(collection)
    (folder / "peer/index.html").write_text(PEER_PAGE)


@contextmanager
def opened(browser: Browser, url: str, session: Any = None) -> Iterator[tuple[Page, float]]:
    """In a browser with nothing cached. Gives the milliseconds until the map could be used."""
    with browser.new_context(viewport=WINDOW, storage_state=session) as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.goto(urljoin(url, "/healthz"))  # so that neither page waits for a process to start
        page.wait_for_timeout(300)
        yield page, visit(page, url)


def visit(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("usable", timeout=PATIENCE_S * 1000).json_value())


def coming_back(browser: Browser, url: str, session: Any = None) -> float:
    """With whatever the browser has kept from a moment ago."""
    with opened(browser, url, session) as (page, _):
        times = []
        for _ in range(TRIALS):
            page.goto(urljoin(url, "/healthz"))
            page.wait_for_timeout(300)
            times.append(visit(page, url))
        return statistics.median(times)


def opening(browser: Browser, url: str, session: Any = None, trials: int = 1) -> float:
    def once() -> float:
        with opened(browser, url, session) as (_, ms):
            return ms

    return statistics.median(once() for _ in range(trials))


def sign_in(browser: Browser, here: Installation, user: dict[str, str]) -> Any:
    with browser.new_context(base_url=here.url) as context:
        page = context.new_page()
        page.goto("/data/")
        page.get_by_label("Name").fill(user["name"])
        page.get_by_label("Password").fill(user["password"])
        page.get_by_role("button", name="Sign in").click()
        page.wait_for_url(f"{here.url}/data/")
        return context.storage_state()


def repaints(page: Page, name: str, values: list[Any]) -> float:
    fetched: list[str] = []
    page.on("request", lambda request: fetched.append(request.url))
    times = []
    for value in values:
        page.wait_for_timeout(500)
        times.append(page.evaluate(CHANGE, [name, value]))
    assert not [url for url in fetched if "/tiles/" in url]
    return statistics.median(times)


def our_map(browser: Browser, folder: Path) -> Rows:
    def restart() -> None:
        here.stop()
        here.serve()
        time.sleep(4)  # for its workers to start

    with Installation(folder) as here:
        user = here.run("add_user", uuid.uuid4().hex, "--role", "admin")
        shutil.rmtree(here.home / "cache", ignore_errors=True)
        restart()
        session = sign_in(browser, here, user)
        yield "first map ever, after an import", ms(opening(browser, here.url, session))
        restart()
        yield "first map after a restart", ms(opening(browser, here.url, session))
        yield "first usable map", ms(opening(browser, here.url, session, TRIALS))
        yield "on coming back", ms(coming_back(browser, here.url, session))
        with opened(browser, here.url, session) as (page, _):
            page.get_by_label("Year", exact=True).focus()
            yield "next year", ms(repaints(page, "stop", [1, 2, 3]))
            yield "a year not yet fetched", ms(repaints(page, "stop", [6, 9, 11]))
            layers = ["failure", "defects", "surveyed", "work", "coverage"]
            yield "another layer", ms(repaints(page, "layer", layers))
            (folder / "rating.csv").write_text(f"segment,date,pci\n0000001,{time.strftime('%F')},5")
            page.evaluate(CHANGE, ["layer", "condition"])
            with page.expect_request_finished(lambda got: "/map/layers/" in got.url) as update:
                here.run("import_table", "condition", "rating.csv")
            yield "colours after a new rating", ms(update.value.timing["responseEnd"])
            here.run("undo_import")
            west, south, *_ = page.request.get(update.value.url).json()["bounds"]
        # Just close enough for lines and not dots, which is the most work that a repaint can be.
        with opened(browser, f"{here.url}?at={south + 0.04}_{west + 0.08}_14", session) as (
            page,
            _,
        ):
            page.get_by_label("Year", exact=True).focus()
            yield "next year, among streets", ms(repaints(page, "stop", [1, 2, 3]))


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *given: Any) -> None:
        pass


def peer_map(browser: Browser, folder: Path, size: int) -> Rows:
    """It is given a ready-made file, with no sign-in, database or legend to wait for."""
    handler = partial(QuietFiles, directory=str(folder / "peer"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        empty = opening(browser, f"http://127.0.0.1:{server.server_port}/?empty", trials=3)
        yield "Leaflet with no data at all", ms(empty)
        for renderer in ("SVG", "canvas")[size > 100_000 :]:
            url, times = f"http://127.0.0.1:{server.server_port}/?{renderer}", []
            try:
                for _ in range(TRIALS if size <= 10_000 else 1):
                    with opened(browser, url) as (page, first):
                        times.append((first, page.evaluate(RESTYLE)))
                usable, again = map(ms, np.median(times, axis=0))
            except BrowserError as error:
                usable, again = "crashed" if "crash" in str(error) else f"over {PATIENCE_S} s", ""
            yield f"Leaflet, {renderer}: first usable map", usable
            if size <= 10_000:
                yield f"Leaflet, {renderer}: on coming back", ms(coming_back(browser, url))
            yield f"Leaflet, {renderer}: new colours", again
        server.shutdown()


def in_browser(folder: Path, size: int) -> Rows:
    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        yield from our_map(browser, folder)
        yield from peer_map(browser, folder, size)


def tiles_beside_postgis(folder: Path, size: int) -> Rows:
    """Each works from its index, with no HTTP. PostGIS's table is projected and clustered."""
    from assets import tiles
    from assets.atlas import Atlas
    from assets.strands import WORLD_BITS, Strands, projected

    network = geopandas.read_file(folder / "network.gpkg", columns=[]).geometry
    lines, ids = network.to_crs(4326).to_numpy(), np.arange(size)
    atlas = Atlas("", ids, ids * 0.0, None, [], ids < 0, ids * 0.0, {}, {}, Strands.of(lines))
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        scratch.chmod(0o711)
        services.start_postgres(stack, scratch / "postgres", False)
        address = f"{os.environ.pop(services.POSTGRES)}/postgres"
        database = stack.enter_context(psycopg.connect(address, autocommit=True))
        database.execute("SET jit = off; CREATE EXTENSION postgis")
        database.execute("CREATE TABLE network (id integer, line geometry(LineString, 3857))")
        with database.cursor().copy("COPY network FROM STDIN") as copy:
            for row in enumerate(network.to_crs(3857).to_wkb(hex=True)):
                copy.write_row(row)
        database.execute("CREATE INDEX place ON network USING gist (line)")
        database.execute("CLUSTER network USING place")
        database.execute("VACUUM ANALYZE network")

        def theirs(z: int, x: int, y: int) -> bytes:
            return database.execute(MVT, {"z": z, "x": x, "y": y}, binary=True).fetchall()[0][0]

        spots = projected(shapely.get_coordinates(shapely.centroid(lines[size // 18 :: size // 9])))
        for label, zoom in ({"the whole network": 4} | ZOOMS).items():
            asked = [(zoom, *at) for at in (spots >> WORLD_BITS - zoom).tolist()]
            asked = asked[:3] if label == "the whole network" else asked
            makers = partial(tiles.tile, atlas), theirs
            ours, postgis = (each_ms(make, asked) for make in makers)
            sizes = [statistics.median(len(make(*at)) for at in asked) / 1000 for make in makers]
            yield f"tile of {label}", f"{ours:,.2f} / {postgis:,.2f} ms, {postgis / ours:.1f}x"
            yield f"its size, at zoom {zoom}", "{:,.1f} / {:,.1f} kB".format(*sizes)


def each_ms(make: Callable[..., object], asked: list[Any]) -> float:
    """Each is asked twice and timed the second time, so that neither side waits for a disk."""
    times = []
    for address in asked:
        for _ in range(2):
            started = time.perf_counter()
            make(*address)
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def ms(time_ms: float) -> str:
    return f"{time_ms:,.0f} ms"


def main() -> None:
    parts = {"browser": in_browser, "tiles": tiles_beside_postgis}
    parser = argparse.ArgumentParser()
    parser.add_argument("--folder", type=Path, help="keeps the networks for another run")
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES)
    parser.add_argument("--only", choices=parts)
    asked = parser.parse_args()
    table: dict[str, dict[int, str]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", CHAINAGE_HOME=scratch)
        django.setup()
        for size in asked.sizes:
            prepare(folder := (asked.folder or Path(scratch)).resolve() / str(size), size)
            for name in [asked.only] if asked.only else parts:
                for label, figure in parts[name](folder, size):
                    print(size, label, figure, file=sys.stderr)
                    table.setdefault(label, {})[size] = figure
    print("| segments | " + " | ".join(f"{size:,}" for size in asked.sizes) + " |")
    print("|---|" + "--:|" * len(asked.sizes))
    for label, row in table.items():
        print(f"| {label} | " + " | ".join(row.get(size, "") for size in asked.sizes) + " |")


if __name__ == "__main__":
    main()
