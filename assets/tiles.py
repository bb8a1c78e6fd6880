"""Map tiles of geometry alone. Colour comes separately, so a tile never changes.

Little-endian: uint32 line count n; n slots; n segment ids; n+1 starts into the points;
then int16 x, y pairs, where the tile spans 0 to EXTENT; then n bytes, 1 for rail.
"""

import numpy as np
import shapely

from assets.models import Mode
from assets.network import Network
from core.geometry import Floats

EXTENT = 4096
PIXEL = EXTENT // 512
MARGIN = 16 * PIXEL  # so that a wide line just outside still paints its edge
MERCATOR_LIMIT = 85.0511


def tile(network: Network, zoom: int, x: int, y: int) -> bytes:
    corner, size = np.array([x, y]), 2**zoom
    reach = MARGIN / EXTENT
    (west, north), (east, south) = _degrees(np.array([corner - reach, corner + 1 + reach]) / size)
    slots = np.sort(network.tree.query(shapely.box(west, south, east, north)))
    lines = shapely.transform(
        network.lines[slots], lambda at: (_mercator(at) * size - corner) * EXTENT
    )
    lines = shapely.clip_by_rect(lines, -MARGIN, -MARGIN, EXTENT + MARGIN, EXTENT + MARGIN)
    parts, line = shapely.get_parts(
        shapely.simplify(lines, PIXEL / 2, preserve_topology=False), return_index=True
    )
    points, part = shapely.get_coordinates(parts, return_index=True)
    slots, starts = slots[line], np.searchsorted(part, np.arange(len(parts) + 1))
    header = np.concatenate([[len(parts)], slots, network.ids[slots], starts])
    is_rail = network.modes[slots] == Mode.RAIL
    return (
        header.astype("<u4").tobytes() + points.round().astype("<i2").tobytes() + is_rail.tobytes()
    )


def _mercator(points: Floats) -> Floats:
    """Degrees to the unit square, from the north-west."""
    lat = np.radians(points[:, 1].clip(-MERCATOR_LIMIT, MERCATOR_LIMIT))
    return np.column_stack([points[:, 0] / 360 + 0.5, 0.5 - np.arcsinh(np.tan(lat)) / (2 * np.pi)])


def _degrees(points: Floats) -> Floats:
    lat = np.degrees(np.arctan(np.sinh((0.5 - points[:, 1]) * 2 * np.pi)))
    return np.column_stack([(points[:, 0] - 0.5) * 360, lat])
