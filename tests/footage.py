"""Made-up video, tracks, and photos with no GPS."""

import io
from datetime import timedelta
from functools import cache, reduce

import av
import numpy as np
from PIL import Image

from config.demo.photos import draw_road
from tests.samples import NOW, spot

START = NOW - timedelta(days=2) + timedelta(hours=10)


@cache
def _street():
    return np.asarray(draw_road([], np.random.default_rng(0)).resize((320, 240)))


def view_from(east_m):
    """It changes as the vehicle moves, and only then."""
    return np.roll(_street(), int(east_m * 7), axis=1)


def untagged(east_m, clock):
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[0x8769] = {0x9003: f"{clock:%Y:%m:%d %H:%M:%S}"}
    Image.fromarray(view_from(east_m)).save(jpeg, "JPEG", exif=exif)
    return jpeg.getvalue()


def write_video(path, easts_m, clock=START, rate=10, turned=0):
    """`easts_m` gives the vehicle's place at each second."""
    with av.open(path, "w") as container:
        if clock:
            container.metadata["creation_time"] = clock.isoformat()
        stream = container.add_stream("libx264", rate, {"preset": "ultrafast", "g": "20"})
        stream.width, stream.height = (240, 320) if turned % 180 else (320, 240)
        stream.set_display_rotation(turned)
        for east_m in np.interp(
            np.arange(0, len(easts_m) - 1, 1 / rate), range(len(easts_m)), easts_m
        ):
            pixels = np.ascontiguousarray(np.rot90(view_from(east_m), -turned // 90))
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels)))
        container.mux(stream.encode())
    return path


def fixes(easts_m, start=START, noise_m=0):
    noise = np.random.default_rng(0).normal(0, noise_m, (len(easts_m), 2))
    return [
        (start + timedelta(seconds=at), *spot(east_m + noise[at, 0], noise[at, 1]))
        for at, east_m in enumerate(easts_m)
    ]


def gpx(points):
    inner = "".join(
        f'<trkpt lat="{lat}" lon="{lon}"><time>{time:%Y-%m-%dT%H:%M:%SZ}</time></trkpt>\n'
        for time, lon, lat in points
    )
    return f'<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk><trkseg>\n{inner}</trkseg></trk></gpx>'


def nmea(points):
    def angle(degrees, width, sides):
        whole, part = divmod(abs(degrees), 1)
        return f"{int(whole):0{width}}{min(60 * part, 59.99999):08.5f},{sides[int(degrees < 0)]}"

    bodies = (
        f"GNRMC,{time:%H%M%S}.00,A,{angle(lat, 2, 'NS')},{angle(lon, 3, 'EW')},9,90,{time:%d%m%y},,"
        for time, lon, lat in points
    )
    return "".join(f"${body}*{reduce(int.__xor__, body.encode()):02X}\r\n" for body in bodies)


def csv(points):
    rows = (f"{time:%Y-%m-%d};{time:%H:%M:%S};{lat:.7f};{lon:.7f}\n" for time, lon, lat in points)
    return "Logger 7\nDate;Time;Latitude;Longitude\n" + "".join(rows).replace(".", ",")
