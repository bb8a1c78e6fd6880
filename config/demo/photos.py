"""Simulated windscreen photos: a drawn road, with damage drawn on it, and a GPS tag."""

import io
from collections.abc import Sequence
from datetime import datetime

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from PIL.ExifTags import GPS, IFD, Base
from scipy.spatial import Voronoi

from detection.vision.ground import WINDSCREEN

SIZE = 512
HEIGHT_M, HORIZON = WINDSCREEN.height_m, WINDSCREEN.horizon
FOCAL = SIZE * WINDSCREEN.focal
HALF_WIDTH_M = 3.2

Chance = np.random.Generator
Placed = tuple[str, float, float]  # a class, and metres to the right and ahead


def draw_road(damage: Sequence[str | Placed], chance: Chance) -> Image.Image:
    """`damage` lists the classes of defect to draw, each anywhere or at a given place."""
    image = _empty_street(chance)
    for each in damage:
        anywhere = chance.uniform(-0.9, 0.9), chance.uniform(3.0, 4.6)
        kind, right, ahead = (each, *anywhere) if isinstance(each, str) else each
        DAMAGE[kind](ImageDraw.Draw(image, "RGBA"), right, ahead, chance)
    grain = chance.normal(0, 4, (SIZE, SIZE, 1))
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.6))) + grain
    image = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
    ImageDraw.Draw(image).text(
        (10, 8), "SIMULATED", "white", font_size=20, stroke_width=2, stroke_fill=0
    )
    return image


def geotagged(image: Image.Image, lon: float, lat: float, taken_at: datetime) -> bytes:
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[IFD.Exif] = {
        Base.DateTimeOriginal: f"{taken_at:%Y:%m:%d %H:%M:%S}",
        Base.OffsetTimeOriginal: taken_at.isoformat()[-6:],
    }
    exif[IFD.GPSInfo] = {
        GPS.GPSLatitudeRef: "NS"[int(lat < 0)],
        GPS.GPSLatitude: _sexagesimal(lat),
        GPS.GPSLongitudeRef: "EW"[int(lon < 0)],
        GPS.GPSLongitude: _sexagesimal(lon),
    }
    image.save(jpeg, "JPEG", quality=85, exif=exif)
    return jpeg.getvalue()


def _sexagesimal(degrees: float) -> tuple[int, int, float]:
    milliseconds = round(abs(degrees) * 3_600_000)
    return milliseconds // 3_600_000, milliseconds // 60_000 % 60, milliseconds % 60_000 / 1000


def _on_screen(
    right_m: np.ndarray, ahead_m: np.ndarray, up_m: float = 0
) -> list[tuple[float, float]]:
    x = SIZE / 2 + FOCAL * np.asarray(right_m) / ahead_m
    y = SIZE * HORIZON + FOCAL * (HEIGHT_M - up_m) / np.asarray(ahead_m)
    return list(zip(x.tolist(), y.tolist(), strict=True))


def _empty_street(chance: Chance) -> Image.Image:
    image = Image.new("RGB", (SIZE, SIZE), (188, 208, 228))
    draw, depths = ImageDraw.Draw(image), np.array([1.5, 300, 300, 1.5])
    draw.rectangle((0, SIZE * HORIZON, SIZE, SIZE), (86, 110, 62))
    grey = int(chance.uniform(125, 145))
    draw.polygon(
        _on_screen(HALF_WIDTH_M * np.array([-1, -1, 1, 1]), depths), (grey, grey, grey + 3)
    )
    for middle in (0.4 - HALF_WIDTH_M, HALF_WIDTH_M - 0.4):
        draw.polygon(_on_screen(middle + 0.07 * np.array([-1, -1, 1, 1]), depths), (225, 225, 220))
    for side in (-6, 6):
        for near in range(92, 0, -12):
            wall, ends = np.full(2, side), np.array([near, near + 12])
            colour = tuple((chance.uniform(130, 200) * np.array([1.05, 0.98, 0.88])).astype(int))
            draw.polygon(
                _on_screen(wall, ends) + _on_screen(wall, ends[::-1], chance.uniform(8, 15)), colour
            )
    blotches = sum(
        np.asarray(
            Image.fromarray(chance.normal(0, depth, shape).astype("f4")).resize(image.size, 3)
        )
        for depth, shape in ((3, (24, 8)), (3, (170, 80)))
    )
    blotches = np.where(np.arange(SIZE)[:, None] > SIZE * HORIZON, blotches, 0)
    return Image.fromarray((np.asarray(image) + blotches[..., None]).clip(0, 255).astype(np.uint8))


def _crack(draw: ImageDraw.ImageDraw, start: tuple, end: tuple, chance: Chance) -> None:
    steps = max(4, int(np.hypot(*np.subtract(end, start)) * 14))
    wander = chance.normal(0, (0.025, 0.05), (steps, 2)).cumsum(axis=0)
    path = _on_screen(
        *(np.linspace(start, end, steps) + wander - np.linspace(0, wander[-1], steps)).T
    )
    draw.line(path, (70, 68, 66, 40), 3)
    draw.line(path, (38, 37, 36, 135), 1)


def _longitudinal(draw: ImageDraw.ImageDraw, right: float, ahead: float, chance: Chance) -> None:
    _crack(
        draw,
        (right, ahead - 0.6),
        (right + chance.normal(0, 0.15), ahead + chance.uniform(2, 5)),
        chance,
    )


def _transverse(draw: ImageDraw.ImageDraw, right: float, ahead: float, chance: Chance) -> None:
    half = chance.uniform(0.6, 1.3)
    _crack(
        draw, (right / 2 - half, ahead), (right / 2 + half, ahead + chance.normal(0, 0.15)), chance
    )


def _alligator(draw: ImageDraw.ImageDraw, right: float, ahead: float, chance: Chance) -> None:
    cells = Voronoi(chance.uniform((-1, -1), (1, 2), (90, 2)))
    for ends in cells.ridge_vertices:
        start, end = cells.vertices[ends]
        if min(ends) >= 0 and (np.abs(np.array([start, end]) - (0, 0.5)) < (0.8, 1.2)).all():
            _crack(draw, start + (right / 2, ahead), end + (right / 2, ahead), chance)


def _pothole(draw: ImageDraw.ImageDraw, right: float, ahead: float, chance: Chance) -> None:
    angles, radius = np.linspace(0, 2 * np.pi, 22, endpoint=False), chance.uniform(0.22, 0.42)
    edge = radius * chance.uniform(0.7, 1.25, len(angles))
    for share, nearer, colour in (
        (1.15, 0, (160, 156, 150)),
        (1, 0, (75, 72, 68)),
        (0.82, 0.1, (165, 150, 125)),
    ):
        outline = (
            right + share * edge * np.cos(angles),
            ahead - nearer + share * edge * np.sin(angles),
        )
        draw.polygon(_on_screen(*outline), colour)


DAMAGE = {
    "longitudinal_crack": _longitudinal,
    "transverse_crack": _transverse,
    "alligator_crack": _alligator,
    "pothole": _pothole,
}
