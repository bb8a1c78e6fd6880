"""Lines in WGS 84, a whole network at a time. Lengths are geodesic."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Geod

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Lines = NDArray[Any]

WGS84 = Geod(ellps="WGS84")
METRES_PER_DEGREE = 111_195.0
DECIMALS = 7  # about a centimetre, and short enough for every format to hold exactly


@dataclass(frozen=True)
class Walk:
    """Every vertex of some lines, in order. Gaps between a line's parts add no distance."""

    points: Floats
    part: Ints
    line: Ints

    @classmethod
    def of(cls, lines: Lines) -> "Walk":
        points, line = shapely.get_coordinates(lines, return_index=True)
        sizes, count = shapely.get_num_coordinates(lines), shapely.get_num_geometries(lines)
        part_sizes = np.repeat(sizes, count)
        part_sizes[np.repeat(count > 1, count)] = shapely.get_num_coordinates(
            shapely.get_parts(lines[count > 1])
        )
        return cls(points, np.repeat(np.arange(len(part_sizes)), part_sizes), line)

    def steps_m(self) -> Floats:
        """The distance to each vertex from the one before."""
        steps = np.zeros(len(self.points))
        if len(steps):
            steps[1:] = np.where(self.part[1:] == self.part[:-1], steps_m(self.points), 0)
        return steps

    def broken_at(self, before: Ints, points: Floats) -> tuple[Lines, Ints]:
        """Break the lines at `points`, each of which lies just ahead of the vertex `before`.

        Returns the pieces, and the line that each came from.
        """
        at = np.repeat(before, 2)
        vertices = np.insert(self.points, at, np.repeat(points, 2, axis=0), axis=0)
        part, line = (np.insert(each, at, each[at]) for each in (self.part, self.line))
        opens = np.insert(_starts(self.line), at, np.tile([False, True], len(before)))
        opens_strand = opens | _starts(part)
        strands = shapely.linestrings(vertices, indices=opens_strand.cumsum() - 1)
        piece = opens.cumsum()[opens_strand] - 1
        real = shapely.length(strands) > 0
        kept, piece = np.unique(piece[real], return_inverse=True)
        pieces = shapely.multilinestrings(
            shapely.remove_repeated_points(strands[real]), indices=piece
        )
        return unwrapped(pieces), line[opens][kept]


def steps_m(positions: Floats) -> Floats:
    """From each longitude and latitude to the next."""
    return np.asarray(WGS84.inv(*positions[:-1].T, *positions[1:].T)[2])


def lengths_m(lines: Lines) -> Floats:
    walk = Walk.of(lines)
    return np.bincount(walk.line, walk.steps_m(), minlength=len(lines)).astype(float)


def cut_evenly(lines: Lines, pieces: Ints) -> tuple[Lines, Ints]:
    walk = Walk.of(lines)
    along = walk.steps_m().cumsum()
    start = along[_starts(walk.line)]
    length = np.diff(start, append=along[-1])
    line = np.repeat(np.arange(len(lines)), pieces - 1)
    nth = np.arange(len(line)) - np.searchsorted(line, line) + 1
    marks = start[line] + length[line] * nth / pieces[line]
    after = np.searchsorted(along, marks)
    share = (marks - along[after - 1]) / (along[after] - along[after - 1])
    last, next_ = walk.points[after - 1], walk.points[after]
    return walk.broken_at(after, (last + share[:, None] * (next_ - last)).round(DECIMALS))


def cut_at_junctions(lines: Lines) -> tuple[Lines, Ints]:
    walk = Walk.of(lines)
    _, vertex, uses = np.unique(walk.points, axis=0, return_inverse=True, return_counts=True)
    ends = _starts(walk.part) | np.roll(_starts(walk.part), -1)
    junctions = np.flatnonzero((uses[vertex] > 1) & ~ends)
    return walk.broken_at(junctions, walk.points[junctions])


def unwrapped(lines: Lines) -> Lines:
    """A multi-part line of one part as a plain line, so that formats agree on it."""
    multi = shapely.get_type_id(lines) == shapely.GeometryType.MULTILINESTRING
    single = multi & (shapely.get_num_geometries(lines) == 1)
    lines = lines.copy()
    lines[single] = shapely.get_geometry(lines[single], 0)
    return lines


def points_along(line: shapely.Geometry, offsets_m: Floats) -> Floats:
    """Rows of longitude and latitude."""
    walk = Walk.of(np.array([line]))
    along = walk.steps_m().cumsum()
    return np.column_stack([np.interp(offsets_m, along, axis) for axis in walk.points.T])


def seen_from(lines: Lines, origins: Floats) -> Lines:
    """Each line in metres east and north of its own origin: true nearby, anywhere on Earth."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    local = (points - origins[line]) * METRES_PER_DEGREE
    local[:, 0] *= np.cos(np.radians(origins[line, 1]))
    return shapely.set_coordinates(lines.copy(), local)


def _starts(labels: Ints) -> NDArray[np.bool_]:
    return np.diff(labels, prepend=-1) != 0
