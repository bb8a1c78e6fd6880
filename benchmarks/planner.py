"""The planner against its own bound, HiGHS, and the usual year-by-year rules.

python -m benchmarks.planner [--networks FOLDER] [highs] [scale] [long] [savings] [command]
"""

import argparse
import resource
import tempfile
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import geopandas
import numpy as np

from benchmarks import inputs
from tests.installation import Installation
from twin.dynamics.belief import Belief
from twin.planning.catalogue import Catalogue
from twin.planning.lifecycle import NONE, Stock
from twin.planning.limits import Limits
from twin.planning.questions import best_for, budget_to_match
from twin.planning.solver import Problem, highs
from twin.planning.strategies import Strategies

BUDGET_A_SQUARE_METRE = 1.5
HIGHS_SECONDS = 60
RULES = ("benefit_cost", "worst_first")
# Each file's columns, what turns them metric, and the budgets to try.
REAL = {
    "Somerville": (
        "somerville_pci_2015.zip",
        {"pci": ("OCI", 1), "width": ("PavementWi", 0.3048), "class": ("Functional", 1)},
        (1_000_000, 3_000_000),
    ),
    "Boston interstates": (
        "boston_interstates_2015.geojson",
        {
            "iri": ("IRI", 1 / 63.36),
            "traffic": ("ADT", 0.5),
            "width": ("NUMBEROFTRAVELLANES", 3.66),
        },
        (5_000_000, 15_000_000),
    ),
}


def simulated_roads(count: int, years: int = 10) -> tuple[Stock, float]:
    """And a yearly budget for them."""
    chance = np.random.default_rng(count)
    shared = (np.full(count, value) for value in (0.05**2, 0.0, 0.008**2, 0.04, 1.0))
    belief = Belief(chance.beta(2, 3, count), chance.lognormal(-4, 0.3, count), *shared)
    length_m, traffic = chance.lognormal(5, 0.6, count), chance.lognormal(7.4, 1, count)
    size = length_m * chance.uniform(5, 12, count)
    stock = Stock.of(belief, np.full(count, "road"), size, length_m, traffic, years, (0.3, 0.6))
    return stock, round(BUDGET_A_SQUARE_METRE * size.sum())


def flat(stock: Stock, budget: float) -> Limits:
    return Limits.of_one_pot(len(stock), np.full(stock.years, budget))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "--:|" * len(cells))


def against_highs(networks: Path | None) -> None:
    heading("solver", "gap asked", "gap reached", "s", "over ours", "with listing on both sides")
    stock, budget = simulated_roads(2_000)
    started, limits = time.perf_counter(), flat(stock, budget)
    blocks = list(Catalogue(stock, limits))
    listing, started = time.perf_counter() - started, time.perf_counter()
    problem = Problem(stock, limits, blocks, lambda some: some.saving)
    solution = problem.solve()
    ours, gap = time.perf_counter() - started, 1 - solution.achieved / solution.most
    row("ours", "", f"{gap:.4%}", f"{ours:.2f}", "", f"listing takes {listing:.2f} s")
    menu = problem.menu(Strategies.joined(blocks))
    for asked in (gap, 1e-3):
        started = time.perf_counter()
        reached = highs(menu, mip_rel_gap=asked, time_limit=HIGHS_SECONDS).mip_gap
        took = time.perf_counter() - started
        ratios = f"{took / ours:.0f}x", f"{(took + listing) / (ours + listing):.0f}x"
        row("HiGHS", f"{asked:.4%}", f"{reached:.4%}", f"{took:.1f}", *ratios)


def planned(count: int, years: int) -> list[str]:
    stock, budget = simulated_roads(count, years)
    started = time.perf_counter()
    answer = best_for(stock, flat(stock, budget))
    took, peak = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return [
        *(
            f"{count:,}",
            str(years),
            f"{took:.1f}",
            f"{1e3 * took / count:.2f}",
            f"{peak / 2**20:.2f}",
        ),
        f"{1 - answer.saving / answer.most:.4%}",
        f"{(answer.schedule != NONE).sum() / count:.1f}",
        f"{answer.saving / answer.baselines['benefit_cost'] - 1:.1%}",
    ]


def sizes(*cases: tuple[int, int]) -> None:
    heading(
        "segments",
        "years",
        "s",
        "ms a segment",
        "peak GB",
        "gap",
        "works a segment",
        "over benefit/cost",
    )
    for case in cases:
        with ProcessPoolExecutor(1) as fresh:
            row(*fresh.submit(planned, *case).result())


def savings(networks: Path | None) -> None:
    heading(
        "network",
        "budget",
        "gap",
        "saving",
        "over benefit/cost",
        "its budget to match",
        "over worst first",
        "its budget to match",
    )

    def report(
        name: str, budget: float, gap: float, saving: float, theirs: Any, needs: Any
    ) -> None:
        cells = [
            cell
            for rule in RULES
            for cell in (
                f"+{saving / theirs[rule] - 1:.1%}",
                f"+{needs[rule] / budget - 1:.0%}" if needs[rule] else "none",
            )
        ]
        row(name, f"{budget / 1e6:,.0f}m", f"{gap:.3%}", f"{saving / 1e6:,.1f}m", *cells)

    for name, (file, columns, budgets) in REAL.items() if networks else ():
        with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as here:
            with warnings.catch_warnings(action="ignore"):
                given = geopandas.read_file(Path(networks or "", file))
            table = {ours: given[theirs] * factor for ours, (theirs, factor) in columns.items()}
            table["inspected"] = str(datetime.now(UTC).date())
            geopandas.GeoDataFrame(table, geometry=given.geometry).to_file(here.folder / "n.gpkg")
            here.run("import_network", "n.gpkg")
            for budget in budgets:
                made = here.run(
                    "plan", "--years", 10, "--budget", budget, "--curve", "--out", "p.csv"
                )
                idle = made["baselines"]["do_nothing"]
                theirs = {rule: idle - made["baselines"][rule] for rule in RULES}
                report(
                    name,
                    budget,
                    made["gap"],
                    idle - made["objective"],
                    theirs,
                    made["curve"]["to_match"],
                )
    stock, budget = simulated_roads(50_000)
    answer = best_for(stock, flat(stock, budget))
    needs = {
        r: budget_to_match(r, stock, lambda b: flat(stock, b), budget, answer.saving) for r in RULES
    }
    report(
        "50,000 simulated",
        budget,
        1 - answer.saving / answer.most,
        answer.saving,
        answer.baselines,
        needs,
    )


def command(networks: Path | None) -> None:
    heading("segments", "`plan` to CSV, s", "gap", "peak GB", "XLSX, s", "GeoPackage, s", "PDF, s")
    for count in (1_000, 100_000):
        with tempfile.TemporaryDirectory() as folder, Installation(Path(folder)) as here:
            inputs.write_network(here.folder / "network.gpkg", count)
            here.run("import_network", "network.gpkg")
            times = [time.perf_counter()]
            made = here.run("plan", "--years", 10, "--budget", 1500 * count, "--out", "plan.csv")
            times.append(time.perf_counter())
            peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            for extension in ("xlsx", "gpkg", "pdf"):
                here.run("export_plan", made["plan"], "--out", f"plan.{extension}")
                times.append(time.perf_counter())
            first, *exports = (f"{each:.1f}" for each in np.diff(times))
            row(f"{count:,}", first, f"{made['gap']:.4%}", f"{peak / 2**20:.2f}", *exports)


PARTS = {
    "command": command,  # first, while its processes are the only children to have had a peak
    "scale": lambda networks: sizes((10_000, 10), (100_000, 10), (1_000_000, 10)),
    "long": lambda networks: sizes((500, 30), (10_000, 30)),
    "highs": against_highs,
    "savings": savings,
}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--networks", type=Path, help="a folder with the real networks")
    parser.add_argument("parts", nargs="*")
    asked = parser.parse_args()
    for name in asked.parts or PARTS:
        PARTS[name](asked.networks)


if __name__ == "__main__":
    main()
