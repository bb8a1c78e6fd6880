"""The whole of `survey` against `detect` on the same footage, as a user runs them.

python -m benchmarks.surveys
"""

import io
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image

from config.demo import photos
from tests.footage import gpx
from tests.installation import COMMAND, Installation
from tests.samples import feature, geojson, spot

SIZES = (500, 5000)
SCENES = 50
SPACING_M, SEGMENT_M = 4, 200
RATE, FRAMES_APART = 30, 5  # 86 km/h
START = datetime.now(UTC).replace(microsecond=0) - timedelta(days=1)


def scenes() -> list[Image.Image]:
    chance = np.random.default_rng(0)
    damage = ([kind for kind in photos.DAMAGE if chance.random() < 0.2] for _ in range(SCENES))
    return [photos.draw_road(each, chance).resize((1920, 1080)) for each in damage]


def write_photos(folder: Path, count: int, pictures: list[Image.Image]) -> list[str]:
    """Each picture is compressed once, and then given many tags."""
    bodies, dot = [], Image.new("RGB", (1, 1))
    for picture in pictures:
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=90)
        bodies.append(jpeg.getvalue())
    for at in range(count):
        tagged = photos.geotagged(dot, *spot(0, SPACING_M * at), START + timedelta(seconds=at // 3))
        header = tagged[: tagged.index(b"\xff\xdb")]  # up to the quantisation tables
        body = bodies[at % SCENES]
        (folder / f"{at}.jpg").write_bytes(header + body[body.index(b"\xff\xdb") :])
    return []


def write_video(folder: Path, count: int, pictures: list[Image.Image]) -> list[str]:
    """A few seconds of H.264 are encoded once, and repeated. Gives the options for `detect`."""
    with av.open(folder / "drive.mp4", "w") as container:
        container.metadata["creation_time"] = START.isoformat()
        options = {"preset": "veryfast", "g": "25", "bf": "0", "b": "16M"}
        stream = container.add_stream("libx264", RATE, options, width=1920, height=1080)
        packets = []
        for at in range(SCENES * FRAMES_APART):
            moved = np.roll(pictures[at // FRAMES_APART], 3 * (at % FRAMES_APART), axis=0)
            packets += stream.encode(av.VideoFrame.from_ndarray(moved))
        packets += stream.encode()
        for at in range(count * FRAMES_APART):
            original = packets[at % len(packets)]
            packet = av.Packet(bytes(original))
            packet.stream, packet.is_keyframe = stream, original.is_keyframe
            packet.pts = packet.dts = at
            packet.duration, packet.time_base = 1, Fraction(1, RATE)
            container.mux(packet)
    seconds, speed = count * FRAMES_APART // RATE + 2, SPACING_M * RATE / FRAMES_APART
    fixes = [(START + timedelta(seconds=at), *spot(0, speed * at)) for at in range(seconds)]
    (folder / "drive.gpx").write_text(gpx(fixes))
    return ["--every", str(FRAMES_APART / RATE)]


def measured(here: Installation, *arguments: str) -> tuple[float, float, str]:
    """Seconds, peak gigabytes, and what it printed."""
    started = time.perf_counter()
    with subprocess.Popen(
        [*COMMAND, *arguments],
        env=here.env,
        cwd=here.folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        peak_kb, status = 0, Path(f"/proc/{process.pid}/status")
        while process.poll() is None:  # rusage would count the memory of this process too
            if status.exists():
                found = re.search(r"VmHWM:\s*(\d+)", status.read_text())
                peak_kb = int(found[1]) if found else peak_kb
            time.sleep(0.05)
        printed = process.stdout.read().decode()
    return time.perf_counter() - started, peak_kb / 2**20, printed


def compare(
    label: str, count: int, write: Callable[..., list[str]], pictures: list[Image.Image]
) -> str:
    with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as here:
        starts = range(0, count * SPACING_M + SEGMENT_M, SEGMENT_M)
        lines = [feature((0, north_m), (0, north_m + SEGMENT_M)) for north_m in starts]
        here.run("import_network", geojson(here.folder / "road.geojson", lines))
        (card := here.folder / "card").mkdir()
        options = write(card, count, pictures)
        detect, _, detected = measured(here, "detect", "card", "--out", "boxes.csv", *options)
        survey, peak, surveyed = measured(here, "survey", "card")
    assert f"in {count:,} images" in detected, detected
    assert f"{count:,} of {count:,} frames placed" in surveyed and "not exam" not in surveyed, (
        surveyed
    )
    figures = f"{detect:.1f} | {survey:.1f} | {detect / survey:.0%} | {peak:.2f}"
    return f"| {label} | {count:,} | {figures} |"


def main() -> None:
    pictures = scenes()
    print("| footage | frames | `detect`, s | `survey`, s | throughput kept | peak, GB |")
    print("|---|--:|--:|--:|--:|--:|")
    for label, write in (("photos", write_photos), ("video", write_video)):
        for count in SIZES:
            print(compare(label, count, write, pictures), flush=True)


if __name__ == "__main__":
    main()
