"""Lines as flat arrays of whole numbers in web Mercator, in an order that serves as an index."""

from dataclasses import dataclass

import numpy as np
import shapely

from core.geometry import Floats, Ints, Lines, Walk

WORLD_BITS = 30  # a step is under 4 cm
MERCATOR_LIMIT = 85.0511
BLOCK = 256


@dataclass(frozen=True)
class Strands:
    """A strand is one unbroken part of a segment's line. Those in a block lie close together."""

    slots: Ints
    starts: Ints  # into x and y, with one more for the end
    x: Ints
    y: Ints
    bends: Floats  # how far each strays from the straight line between its ends
    boxes: Ints  # left, top, right and bottom, by strand
    blocks: Ints  # the same, by block

    @classmethod
    def of(cls, lines: Lines) -> "Strands":
        walk = Walk.of(lines)
        x, y = projected(walk.points).T
        starts = np.flatnonzero(np.diff(walk.part, prepend=-1))
        order = np.argsort(_z_order(x[starts], y[starts]), kind="stable")
        slots, sizes = walk.line[starts][order], np.diff(starts, append=len(x))[order]
        strand, nth = counted(sizes)
        moved = starts[order][strand] + nth
        x, y, starts = x[moved], y[moved], np.r_[0, sizes.cumsum()]
        boxes = _boxes((x, y, x, y), starts[:-1])
        blocks = _boxes(tuple(boxes), np.arange(0, len(slots), BLOCK))
        bends = np.maximum.reduceat(_strays(x, y, starts, strand), starts[:-1])
        return cls(slots.astype("int32"), starts, x, y, bends, boxes, blocks)

    def meeting(self, window: tuple[int, int, int, int]) -> Ints:
        """The strands whose boxes meet a window, in order."""
        blocks = np.flatnonzero(meet(self.blocks, window))
        if len(blocks) > self.blocks.shape[1] / 8:  # picking them out would cost more
            return np.flatnonzero(meet(self.boxes, window))
        strands = (blocks[:, None] * BLOCK + np.arange(BLOCK)).ravel()
        strands = strands[strands < len(self.slots)]
        return strands[meet(self.boxes.take(strands, axis=1), window)]


def meet(boxes: Ints | tuple[Ints, ...], window: tuple[int, int, int, int]) -> np.ndarray:
    left, top, right, bottom = window
    return (boxes[0] <= right) & (boxes[1] <= bottom) & (boxes[2] >= left) & (boxes[3] >= top)


def counted(counts: Ints) -> tuple[Ints, Ints]:
    """For [2, 1]: whose each item is, [0, 0, 1], and which of theirs, [0, 1, 0]."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - (counts.cumsum() - counts).repeat(counts)


def projected(points: Floats) -> Ints:
    """From degrees, to steps from the world's north-west corner."""
    lat = np.radians(points[:, 1].clip(-MERCATOR_LIMIT, MERCATOR_LIMIT))
    east, south = points[:, 0].clip(-180, 180) / 360, -np.arcsinh(np.tan(lat)) / (2 * np.pi)
    return ((np.column_stack([east, south]) + 0.5) * 2**WORLD_BITS).round().astype("int32")


def middles(lines: Lines) -> Floats:
    return shapely.get_coordinates(shapely.line_interpolate_point(lines, 0.5, normalized=True))


def _boxes(sides: tuple[Ints, ...], starts: Ints) -> Ints:
    outermost = (np.minimum, np.minimum, np.maximum, np.maximum)
    return np.array([of.reduceat(side, starts) for of, side in zip(outermost, sides, strict=True)])


def _z_order(x: Ints, y: Ints) -> Ints:
    key = np.zeros(len(x), "int64")
    for bit in range(WORLD_BITS - 1, 9, -1):
        key = key << 2 | (y >> bit & 1) << 1 | x >> bit & 1
    return key


def _strays(x: Ints, y: Ints, starts: Ints, strand: Ints) -> Floats:
    first, last = starts[:-1][strand], starts[1:][strand] - 1
    to_x, to_y, end_x, end_y = (
        (axis[at] - axis[first]).astype("float32") for at in (slice(None), last) for axis in (x, y)
    )
    along = ((to_x * end_x + to_y * end_y) / np.maximum(end_x**2 + end_y**2, 1)).clip(0, 1)
    return np.hypot(to_x - along * end_x, to_y - along * end_y)
