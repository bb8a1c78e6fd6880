"""Map tiles of geometry alone. Colour comes separately, so a tile never changes.

A tile is little-endian 32-bit integers: its kind, a count n, and then
  LINES: n slots; n segment ids; n flags, 1 for rail; n + 1 starts into the points; x, y pairs,
         where the tile spans 0 to EXTENT
  DOTS:  n slots and n pixels, each as its difference from the one before. Pixels count along the
         rows of a square with one more all round.
A crowded tile is dots, so that its size has a limit whatever the network's.
"""

import numpy as np

from assets.atlas import Atlas
from assets.strands import WORLD_BITS, Strands, counted, meet
from core.geometry import Ints

LINES, DOTS = 0, 1
MOST_LINES = 2_500
SIZE, EXTENT_BITS, PIXEL_BITS = 512, 12, 3
EXTENT, PIXEL, SIDE = 2**EXTENT_BITS, 2**PIXEL_BITS, SIZE + 2
MARGIN = 12 * PIXEL  # so that a line just outside still paints its edge, and can be clicked
DEEPEST_ZOOM = WORLD_BITS - EXTENT_BITS


def tile(atlas: Atlas, zoom: int, x: int, y: int, *, every: bool = False) -> bytes:
    """A pixel of dots shows one of its segments, unless a filter needs `every` one."""
    shift, strands = DEEPEST_ZOOM - zoom, atlas.strands
    corner = x * EXTENT, y * EXTENT
    left, top, right, bottom = (
        (at + reach) << shift for reach in (-MARGIN, EXTENT + MARGIN) for at in corner
    )
    found = strands.meeting((left, top, right, bottom))
    if len(found) > MOST_LINES:
        parts = _dots(strands, found, corner, shift, every)
    else:
        parts = _lines(atlas, found, corner, shift)
    return np.concatenate(parts, dtype="<i4").tobytes()


def _lines(atlas: Atlas, found: Ints, corner: tuple[int, int], shift: int) -> list[Ints]:
    strand, x, y = _vertices(atlas.strands, found, corner, shift, PIXEL // 2)
    drawn = _edges_within(strand, x, y, MARGIN)
    follows, leads = np.zeros((2, len(strand)), bool)
    follows[1:] = leads[:-1] = drawn
    kept = np.flatnonzero(follows | leads)
    starts = np.flatnonzero(~follows[kept])
    slots = atlas.strands.slots[found[strand[kept[starts]]]]
    header, points = np.array([LINES, len(slots)]), np.stack([x[kept], y[kept]], axis=1).ravel()
    end = np.array([len(kept)])
    return [header, slots, atlas.ids[slots], atlas.is_rail[slots], starts, end, points]


def _dots(
    strands: Strands, found: Ints, corner: tuple[int, int], shift: int, every: bool
) -> list[Ints]:
    left, top, right, bottom = strands.boxes.take(found, axis=1)
    tiny = np.maximum(right - left, bottom - top) <= PIXEL << shift
    middles = (
        ((low + (high - low) // 2)[tiny] >> shift) - at
        for low, high, at in zip((left, top), (right, bottom), corner, strict=True)
    )
    long = found[~tiny]
    strand, *along = _traced(*_vertices(strands, long, corner, shift, PIXEL))
    slots = np.concatenate([strands.slots[found[tiny]], strands.slots[long][strand]])
    column, row = (
        (np.concatenate(both) >> PIXEL_BITS) + 1 for both in zip(middles, along, strict=True)
    )
    inside = (np.minimum(column, row) >= 0) & (np.maximum(column, row) < SIDE)
    pixels, slots = (row * SIDE + column)[inside], slots[inside]
    if not every:
        shown = np.full(SIDE * SIDE, -1, "int32")
        shown[pixels] = slots
        pixels = np.flatnonzero(shown >= 0)
        slots = shown[pixels]
    return [np.array([DOTS, len(slots)]), np.diff(slots, prepend=0), np.diff(pixels, prepend=0)]


def _vertices(
    strands: Strands, found: Ints, corner: tuple[int, int], shift: int, tolerance: int
) -> tuple[Ints, Ints, Ints]:
    """Each vertex that makes a difference: its index into `found`, and its x and y in the tile."""
    first = strands.starts[found]
    sizes = strands.starts[found + 1] - first
    straight = strands.bends[found] <= tolerance << shift
    strand, nth = counted(np.where(straight, 2, sizes))
    at = first[strand] + nth * np.where(straight, sizes - 1, 1)[strand]
    x, y = (strands.x[at] >> shift) - corner[0], (strands.y[at] >> shift) - corner[1]
    if straight.all():
        return strand, x, y
    column, row, moves = x // tolerance, y // tolerance, nth == 0
    moves[:-1] |= moves[1:]  # the last of a strand stays too
    moves[1:] |= (column[1:] != column[:-1]) | (row[1:] != row[:-1])
    moves[-1] = True
    return strand[moves], x[moves], y[moves]


def _edges_within(strand: Ints, x: Ints, y: Ints, margin: int) -> np.ndarray:
    """Whether the step from each vertex to the next is part of a line, and may cross the tile."""
    boxes = tuple(of(axis[:-1], axis[1:]) for of in (np.minimum, np.maximum) for axis in (x, y))
    near = meet(boxes, (-margin, -margin, EXTENT + margin, EXTENT + margin))
    return near & (strand[:-1] == strand[1:])


def _traced(strand: Ints, x: Ints, y: Ints) -> tuple[Ints, Ints, Ints]:
    """Points along every edge, no more than a pixel apart."""
    edges = np.flatnonzero(_edges_within(strand, x, y, PIXEL))
    from_x, from_y = x[edges], y[edges]
    across, down = x[edges + 1] - from_x, y[edges + 1] - from_y
    counts = (np.maximum(abs(across), abs(down)) >> PIXEL_BITS) + 1
    edge, nth = counted(counts)
    steps = nth.astype("float32") + 0.5
    along_x, along_y = (
        start.repeat(counts) + (steps * (way / counts).astype("float32")[edge]).astype("int32")
        for start, way in ((from_x, across), (from_y, down))
    )
    return strand[edges][edge], along_x, along_y
