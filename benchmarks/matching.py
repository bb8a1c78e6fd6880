"""Map matching on real traces, against nearest-line snapping and leuvenmapmatching.

python -m benchmarks.matching FOLDER

FOLDER holds traces from Kubicka and others' data set (doi:10.5281/zenodo.57731), each in a folder
of its own with .track, .nodes, .arcs and .route files.
"""

import logging
import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import django
import numpy as np
import shapely

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from assets.network import Network  # noqa: E402
from core.geometry import lengths_m, seen_from  # noqa: E402
from detection.matching import match  # noqa: E402

ROUNDS = 3


@dataclass(frozen=True)
class Trace:
    track: np.ndarray  # longitude, latitude, seconds
    nodes: np.ndarray
    arcs: np.ndarray  # one way each
    route: np.ndarray

    @classmethod
    def read(cls, folder: Path) -> "Trace":
        kinds = {"track": float, "nodes": float, "arcs": int, "route": int}
        return cls(*(np.loadtxt(folder / f"{folder.name}.{end}", kinds[end]) for end in kinds))

    def errors(self, matched: list[tuple[int, int]]) -> int:
        """Points that are not on the true route, or on nothing."""
        true = {frozenset(arc) for arc in self.arcs[self.route].tolist()}
        return len(self.track) - sum(frozenset(arc) in true for arc in matched)

    def network(self) -> tuple[Network, np.ndarray]:
        """As an agency would have it: lines alone, with no junctions or directions."""
        arcs = np.unique(np.sort(self.arcs), axis=0)
        arcs = arcs[(self.nodes[arcs[:, 0]] != self.nodes[arcs[:, 1]]).any(axis=1)]
        lines, ids = shapely.linestrings(self.nodes[arcs]), np.arange(len(arcs))
        return Network("", ids, lengths_m(lines), np.full(len(arcs), "road"), lines), arcs


def ours(trace: Trace) -> list[tuple[int, int]]:
    network, arcs = trace.network()
    unknown = np.full(len(trace.track), np.nan)
    placed = match(network, "road", trace.track[:, :2], trace.track[:, 2], unknown)
    return arcs[placed["segment_id"]].tolist()


def nearest(trace: Trace) -> list[tuple[int, int]]:
    network, arcs = trace.network()
    near = network.near(trace.track[:, :2]).sort_values("distance_m", kind="stable")
    return arcs[near.drop_duplicates("point")["segment_id"]].tolist()


def leuven(trace: Trace) -> list[tuple[int, int]]:
    """At its quickest: in metres, with an R-tree and a narrow lattice. It gets the directions."""
    from leuvenmapmatching.map.inmem import InMemMap
    from leuvenmapmatching.matcher.distance import DistanceMatcher

    def metres(positions: np.ndarray) -> list[tuple[float, float]]:
        origins = np.tile(trace.track[0, :2], (len(positions), 1))
        local = shapely.get_coordinates(seen_from(shapely.points(positions), origins))
        return [(y, x) for x, y in local.tolist()]

    graph = {at: (place, []) for at, place in enumerate(metres(trace.nodes))}
    for start, end in trace.arcs.tolist():
        graph[start][1].append(end)
    streets = InMemMap("trace", use_latlon=False, use_rtree=True, index_edges=True, graph=graph)
    matcher = DistanceMatcher(
        streets, max_dist=50, obs_noise=10, obs_noise_ne=20, dist_noise=10, max_lattice_width=5
    )
    matcher.match(metres(trace.track[:, :2]))
    return [(m.edge_m.l1, m.edge_m.l2) for m in matcher.lattice_best if not m.obs_ne]


def timed(matcher: Callable[[Trace], list], trace: Trace) -> tuple[int, float]:
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        matched = matcher(trace)
        times.append(time.perf_counter() - started)
    return trace.errors(matched), min(times)


def main(folder: Path) -> None:
    logging.disable(logging.WARNING)
    print("| trace | points | wrong: nearest | leuven | ours | leuven, s | ours, s | ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for each in sorted(folder.iterdir()):
        trace = Trace.read(each)
        (their_errors, theirs), (errors, seconds) = timed(leuven, trace), timed(ours, trace)
        print(
            f"| {each.name.lstrip('0')} | {len(trace.track):,} | {trace.errors(nearest(trace))} "
            f"| {their_errors} | {errors} | {theirs:.2f} | {seconds:.3f} "
            f"| {theirs / seconds:.1f}x |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
