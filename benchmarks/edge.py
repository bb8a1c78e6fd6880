"""From a frame in the vehicle to the alert on a crew's socket, over TLS on this machine.

The alternative is what there would be with no agent: a script that uploads each photo as a survey.
"Busy" is while the server runs a survey of 300 photos.

python -m benchmarks.edge
"""

import json
import ssl
import tempfile
import time
from pathlib import Path

import numpy as np
import requests
from websockets.sync.client import connect

from tests.installation import eventually
from tests.samples import drive, feature, geojson, photo
from tests.vehicle import Depot

TRIES, APART_M, FRAMES = 16, 40, 300
SETTLE_S, LONGEST_S = 1, 2


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Depot(folder := Path(name)) as depot:
        streets = [feature((0, north), (2000, north)) for north in (0, 200, 400)]
        depot.run("import_network", geojson(folder / "streets.geojson", streets))
        van, admin = (depot.run("add_user", r, "--role", r)["token"] for r in ("device", "admin"))
        depot.serve()
        (card := folder / "card").mkdir()
        agent = depot.start_agent(card, van)
        session, signed = requests.Session(), {"Authorization": f"Bearer {admin}"}

        def post(path: str, **request: object) -> dict:
            url = f"{depot.url}/api/v1/surveys/{path}"
            response = session.post(url, headers=signed, verify=depot.cert, **request)
            response.raise_for_status()
            return response.json()

        def by_agent(at: int, content: bytes) -> None:
            (card / f"{at}.jpg").write_bytes(content)

        def by_upload(at: int, content: bytes) -> None:
            survey = post("", json={"name": str(at)})["id"]
            post(f"{survey}/photos/", files={"photos": (f"{at}.jpg", content)})
            post(f"{survey}/submit/")

        address = f"{depot.url.replace('https', 'wss')}/ws/events/"
        trust = ssl.create_default_context(cafile=depot.cert)
        seconds = {by_agent: [], by_upload: []}
        with connect(address, ssl=trust, additional_headers=signed, max_queue=None) as socket:

            def time_alert(way, at: int, north_m: int, most_s: float) -> float | None:
                content = photo(
                    20 + at * APART_M, north_m, ["pothole"], seconds=3 * at, seed=at % TRIES
                )
                time.sleep(SETTLE_S)
                try:
                    while socket.recv(0):
                        pass
                except TimeoutError:
                    started = time.perf_counter()
                way(at, content)
                try:
                    while json.loads(socket.recv(most_s))["type"] != "alert":
                        pass
                except TimeoutError:  # this pothole is too small to call a crew
                    return None
                return time.perf_counter() - started

            for at in range(TRIES):
                most_s = LONGEST_S if at else 20
                pair = time_alert(by_agent, at, 0, most_s), time_alert(by_upload, at, 200, most_s)
                if None not in pair:
                    for own, each in zip(seconds.values(), pair, strict=True):
                        own.append(each)

            backlog = drive(folder / "backlog", range(20, 6 * FRAMES + 20, 6), north_m=400)
            survey = post("", json={"name": "someone else's"})["id"]
            for path in backlog.iterdir():
                post(f"{survey}/photos/", files={"photos": (path.name, path.read_bytes() + b" ")})
            post(f"{survey}/submit/")
            busy = time_alert(by_agent, TRIES, 0, 60), time_alert(by_upload, TRIES, 200, 60)

        print(f"| seconds to alert | median of {len(seconds[by_agent])} | worst | first | busy |")
        print("|---|--:|--:|--:|--:|")
        for label, own, last in zip(("edge", "upload"), seconds.values(), busy, strict=True):
            figures = (f"{each:.2f}" for each in (np.median(own), max(own[1:]), own[0], last))
            print(f"| {label} | {' | '.join(figures)} |")

        eventually(lambda: not depot.spooled)
        depot.stop_agent(agent)
        depot.stop()
        agent = depot.start_agent(backlog, van, "--once")
        started = time.perf_counter()
        eventually(lambda: len(depot.spooled) >= FRAMES * 0.9)
        rate = len(depot.spooled) / (time.perf_counter() - started)
        print(f"\nExamined and spooled: {rate:.0f} frames/s")
        eventually(lambda: len(depot.spooled) == FRAMES)
        print(
            f"Report size: {np.mean([each.stat().st_size for each in depot.spooled]) / 1000:.0f} kB"
        )
        depot.serve()
        eventually(lambda: len(depot.spooled) < FRAMES)
        started, left = time.perf_counter(), len(depot.spooled)
        eventually(lambda: not depot.spooled)
        print(f"Backlog taken in: {left / (time.perf_counter() - started):.0f} frames/s")


if __name__ == "__main__":
    main()
