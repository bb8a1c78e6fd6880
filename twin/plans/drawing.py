"""A painted network as a picture, for paper."""

from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from assets.network import Network
from assets.registry import Painting
from core.geometry import METRES_PER_DEGREE

MARGIN = 0.03
FAINT = "#cfd4db"


@dataclass(frozen=True)
class Picture:
    image: Image.Image
    metres_a_pixel: float


def drawn(
    network: Network, painting: Painting, shown: np.ndarray, size: tuple[int, int]
) -> Picture:
    """North is up. Only the `shown` slots are drawn."""
    parts, slot = shapely.get_parts(network.lines[shown], return_index=True)
    values, (points, part) = (
        painting.values[shown][slot],
        shapely.get_coordinates(parts, return_index=True),
    )
    low, high = points.min(axis=0), points.max(axis=0)
    stretch = METRES_PER_DEGREE * np.array([np.cos(np.radians((low[1] + high[1]) / 2)), -1])
    metres_a_pixel = max(
        float((np.abs((high - low) * stretch) / size).max()) / (1 - 2 * MARGIN), 0.1
    )
    pixels = (points - (low + high) / 2) * stretch / metres_a_pixel + np.array(size) / 2
    lines = np.split(pixels, np.flatnonzero(np.diff(part)) + 1)
    ink = network.lengths_m[shown].sum() / metres_a_pixel / (size[0] * size[1])
    width = int(np.clip(0.08 / ink, 1, 9))
    image = Image.new("RGB", size, "white")
    pen = ImageDraw.Draw(image)
    for at in np.argsort(values > 0, kind="stable"):
        colour, wide = (
            (painting.legend[values[at]][1], width) if values[at] else (FAINT, max(width // 2, 1))
        )
        pen.line(lines[at].ravel().tolist(), colour, wide, "curve" if wide > 4 else None)
    return Picture(image, metres_a_pixel)
