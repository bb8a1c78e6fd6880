"""The server's peak memory while it takes a 10 GB video, and then 20,000 photos, through the API.

python -m benchmarks.uploads
"""

import re
import tempfile
import time
from pathlib import Path

import numpy as np
import requests

from tests.footage import fixes, gpx, write_video
from tests.installation import Installation, eventually
from tests.samples import geojson, photo, town_features

VIDEO_BYTES, CHUNK_BYTES = 10 * 10**9, 8 * 2**20
PHOTOS, PER_REQUEST = 20_000, 40


def peaks_gb(here: Installation) -> str:
    """Of the web process, and of its hungriest worker. Only Linux tells."""

    def peak(pid: object) -> float:
        return (
            int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 2**20
        )

    tasks = Path(f"/proc/{here.server.pid}/task").glob("*/children")
    workers = [pid for task in tasks for pid in task.read_text().split()]
    return f"{peak(here.server.pid):.2f} | {max(map(peak, workers)):.2f}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Installation(folder := Path(name)) as here:
        here.run("import_network", geojson(folder / "town.geojson", town_features()))
        session, token = requests.Session(), here.run("add_user", "m", "--role", "manager")["token"]
        session.headers["Authorization"] = f"Bearer {token}"
        here.serve()

        def call(method: str, path: str, **request: object) -> dict:
            response = session.request(method, f"{here.url}/api/v1/surveys/{path}", **request)
            response.raise_for_status()
            return response.json()

        # A short video, padded out with a box that players skip.
        easts_m = np.arange(10, 390, 10)
        clip = write_video(folder / "a.mp4", easts_m)
        with clip.open("ab") as file:
            file.write((1).to_bytes(4) + b"free" + (VIDEO_BYTES - file.tell()).to_bytes(8))
            file.truncate(VIDEO_BYTES)
        print("| after | web, GB | worker, GB |\n|---|--:|--:|")
        survey = call("POST", "", json={"name": "video"})["id"]
        call("POST", f"{survey}/photos/", files={"photos": ("a.gpx", gpx(fixes(easts_m)))})
        upload = call("POST", f"{survey}/files/", json={"name": "a.mp4", "size": VIDEO_BYTES})
        with clip.open("rb") as file:
            while chunk := file.read(CHUNK_BYTES):
                path = f"{survey}/files/{upload['id']}/{upload['received']}/"
                upload = call("PUT", path, data=chunk)
        call("POST", f"{survey}/submit/")
        eventually(
            lambda: time.sleep(1) or call("GET", f"{survey}/")["job"]["state"] == "done", 900
        )
        assert call("GET", f"{survey}/")["placed"] > 90
        print(f"| the video, surveyed | {peaks_gb(here)} |")

        survey = call("POST", "", json={"name": "photos"})["id"]
        content = photo(20, 0)
        for start in range(0, PHOTOS, PER_REQUEST):
            some = range(start, start + PER_REQUEST)
            files = [("photos", (f"{at}.jpg", content + str(at).encode())) for at in some]
            call("POST", f"{survey}/photos/", files=files)
        assert call("GET", f"{survey}/")["frames"] == PHOTOS
        print(f"| the photos, stored | {peaks_gb(here)} |")


if __name__ == "__main__":
    main()
