"""Hotspots and totals beside esda and geopandas; then each analysis through each interface.

    python -m benchmarks.analysis [methods | interfaces | shuffled] [SEGMENTS...]

`methods` starts from the same lines in memory, and fails if the answers differ. `shuffled` counts
false hotspots on real ratings, and needs ../shared.
"""

import sys
import tempfile
import time
import warnings
from pathlib import Path

import geopandas
import h3
import numpy as np
import pandas as pd
import requests
import shapely
from esda import G_Local, fdr
from libpysal.weights import WSP
from scipy.sparse import csr_matrix
from scipy.stats import norm

from benchmarks import inputs
from mining.spatial import cutting, topology
from mining.spatial.hotspots import gi_star
from tests.installation import Installation

SIZES = (1_000, 100_000)
RESOLUTION, RATE, SHUFFLES = 8, 0.05, 100
NETWORKS = Path(__file__).parents[2] / "shared/data/networks-and-histories/networks"
REAL = {
    "somerville_pci_2015.zip": ("OCI", -1),
    "palm_beach_pavement.geojson": ("START_IRI_Avg___in_mi_", 1),
    "boston_interstates_2015.geojson": ("IRI", 1),
}


def timed(work, *given):
    """The best of up to five runs in about a second."""
    seconds = []
    while len(seconds) < 5 and sum(seconds) < 1:
        started = time.perf_counter()
        result = work(*given)
        seconds.append(time.perf_counter() - started)
    return min(seconds), result


def our_neighbours(roads):
    return topology.within(topology.touching(roads.geometry.to_numpy()), 2)


def weights(near):
    near = csr_matrix(near, dtype=float, copy=True)
    near.setdiag(0)
    near.eliminate_zeros()
    return WSP(near).to_W(silence_warnings=True)


def their_weights(roads):
    flat = roads.geometry.to_crs(inputs.CRS)
    pairs = flat.sindex.query(flat, "dwithin", distance=topology.SNAP_M)
    near = csr_matrix((np.ones(pairs.shape[1], bool), pairs))
    return weights(near @ near)


def esda(values, near):
    """With no permutations, which is its quickest."""
    test = G_Local(values, near, transform="B", star=True, permutations=0)
    return test.Zs, 2 * test.p_norm <= fdr(2 * test.p_norm, RATE)


def our_km(roads, pieces):
    km = roads["km"].to_numpy()[pieces["slot"]] * (pieces["end"] - pieces["start"])
    sums = pd.DataFrame({"km": km, "part": km * roads["pci"].to_numpy()[pieces["slot"]]})
    return sums.groupby(pieces["group"]).sum()


def their_km(cut, by):
    km = cut.geometry.to_crs(inputs.CRS).length / 1000
    return pd.DataFrame({"km": km, "part": km * cut["pci"]}).groupby(by).sum()


def our_hexagons(roads):
    return our_km(roads, cutting.by_hexagon(roads.geometry.to_numpy(), RESOLUTION))["part"]


def their_hexagons(roads):
    box = h3.geo_to_h3shape(shapely.box(*roads.total_bounds))
    cells = h3.h3shape_to_cells_experimental(box, RESOLUTION, "overlap")
    outlines = [shapely.Polygon(np.array(h3.cell_to_boundary(c))[:, ::-1]) for c in cells]
    hexagons = geopandas.GeoDataFrame({"cell": cells}, geometry=outlines, crs=4326)
    cut = roads[["pci", "geometry"]].overlay(hexagons, keep_geom_type=False, make_valid=False)
    return their_km(cut, cut["cell"])["part"]


def ward(roads):
    box = shapely.box(*roads.total_bounds)
    return box.centroid.buffer(0.3 * box.area**0.5, quad_segs=3)


def our_area(roads, area):
    return our_km(roads, cutting.by_area(roads.geometry.to_numpy(), area))["part"][1]


def their_area(roads, area):
    cut = roads[["pci", "geometry"]].clip(area)
    return their_km(cut, np.ones(len(cut)))["part"].sum()


def methods(path: Path) -> None:
    roads = geopandas.read_file(path)
    roads = roads.assign(km=roads.length / 1000).to_crs(4326)
    values, near = roads["pci"].to_numpy(), our_neighbours(roads)
    given, area = weights(near), ward(roads)
    jobs = {
        "hotspots, from lines": (
            lambda: gi_star(values, our_neighbours(roads)).z,
            lambda: esda(values, their_weights(roads))[0],
            1e-6,
        ),
        "Gi* alone": (lambda: gi_star(values, near).z, lambda: esda(values, given)[0], 1e-6),
        "by hexagon": (
            lambda: our_hexagons(roads).nlargest(5),
            lambda: their_hexagons(roads).nlargest(5),
            1e-3,
        ),
        "by area": (lambda: our_area(roads, area), lambda: their_area(roads, area), 1e-3),
    }
    for name, (ours, theirs, tolerance) in jobs.items():
        (our_s, found), (their_s, expected) = timed(ours), timed(theirs)
        np.testing.assert_allclose(found, expected, rtol=tolerance, atol=1e-6)
        figures = f"{our_s:.3f} | {their_s:.3f} | {their_s / our_s:.1f}x"
        print(f"| {len(roads):,} | {name} | {figures} |", flush=True)


def interfaces(path: Path) -> None:
    roads = geopandas.read_file(path).to_crs(4326)
    roads.assign(traffic=roads["width"] * 900).to_file(path)
    asked = {
        "totals": {},
        "totals by hexagon": {"by": "hexagon"},
        "totals by area": {"area": ward(roads).wkt},
        "hotspots": {},
        "stretches": {},
        "associations": {},
    }

    def seconds(work, *given, **named) -> str:
        started = time.perf_counter()
        assert work(*given, **named)
        return f"{time.perf_counter() - started:.2f}"

    with Installation(path.parent) as own, requests.Session() as browser:
        own.run("import_network", path)
        user = own.run("add_user", "timer", "--role", "viewer")
        commands = {
            name: seconds(own.run, "analyse", name.split()[0], "--out", "out.csv", *options)
            for name, query in asked.items()
            if "area" not in query and (options := [f"--by={query.get('by', 'route')}"])
        }
        own.serve()
        browser.get(f"{own.url}/sign-in/")
        form = {"username": "timer", "password": user["password"]}
        browser.post(
            f"{own.url}/sign-in/", form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        )
        browser.get(f"{own.url}/map/layers/condition/0")
        for name, query in asked.items():
            analysis = name.split()[0]
            urls = [*[f"api/v1/analysis/{analysis}/"] * 2, f"analysis/results/{analysis}"]
            times = [
                seconds(browser.get, f"{own.url}/{url}", params=query, allow_redirects=False)
                for url in urls
            ]
            row = [f"{len(roads):,}", name, commands.get(name, ""), *times]
            print("|", " | ".join(row), "|", flush=True)


def shuffled() -> None:
    print("| network | segments | in hotspots | shuffles with a find | by esda's normal p |")
    for name, (column, worse) in REAL.items():
        roads = geopandas.read_file(NETWORKS / name).to_crs(4326)
        roads = roads[roads.geometry.notna() & (roads[column] > 0)]
        values, near = worse * roads[column].to_numpy(float), our_neighbours(roads)
        test, given, chance = gi_star(values, near), weights(near), np.random.default_rng(1)
        np.testing.assert_allclose(test.z, worse * esda(abs(values), given)[0], atol=1e-6)
        trials = [chance.permutation(abs(values)) for _ in range(SHUFFLES)]
        tests = [gi_star(each, near) for each in trials]
        ours = sum((each.q <= RATE).any() for each in tests)
        normal = (2 * norm.sf(abs(each.z)) for each in tests)  # as esda's p_norm, two-sided
        theirs = sum((p <= fdr(p, RATE)).any() for p in normal)
        hot = ((test.q <= RATE) & (test.z > 0)).sum()
        print(f"| {name} | {len(roads):,} | {hot} | {ours} | {theirs} |", flush=True)


HEADINGS = {
    methods: "| segments | job | ours, s | esda or geopandas, s | ratio |",
    interfaces: "| segments | analysis | command, s | API, first | again | page, after that |",
}


def main() -> None:
    warnings.simplefilter("ignore")
    sizes = [int(each) for each in sys.argv[1:] if each.isdigit()] or SIZES
    parts = [each for each in sys.argv[1:] if not each.isdigit()]
    for part, heading in HEADINGS.items():
        if not parts or part.__name__ in parts:
            print(heading)
            for count in sizes:
                with tempfile.TemporaryDirectory() as folder:
                    inputs.write_network(path := Path(folder, "network.gpkg"), count)
                    part(path)
    if "shuffled" in parts or (not parts and NETWORKS.exists()):
        shuffled()


if __name__ == "__main__":
    main()
