"""Forecasts of real inspections, through the commands, on each history's published test pairs.

python -m benchmarks.twin_accuracy ../shared/data/networks-and-histories/histories [NAME...]
"""

import sys
import tempfile
from pathlib import Path

import pandas as pd

from benchmarks.histories import HISTORIES, History
from tests.installation import Installation

RIVALS = ("persistence", "linear_drift", "boosting")


def load(here: Installation, history: History, folder: Path) -> pd.DataFrame:
    """Gives the test pairs."""
    tables = history.tables(folder)
    for name, rows in tables.items():
        rows.to_csv(here.folder / f"{name}.csv", index=False)
    if history.scale:
        here.run("set_scale", history.measure, *history.scale)
    here.run("import_network", "network.csv", "--id", "id", "--mode", history.mode)
    for kind in ("traffic", "work", "condition"):
        if kind in tables:
            here.run("import_table", kind, f"{kind}.csv")
    return tables["pairs"]


def report(here: Installation, history: History, pairs: pd.DataFrame) -> None:
    published = pairs["to_value"] - pairs["hgb_prediction"]
    published = f"{published.abs().mean():.3f} / {(published**2).mean() ** 0.5:.3f}"
    runs = {"test pairs": ("--pairs", "pairs.csv"), "5 years": ("--ahead", 5)}
    for name, options in runs.items():
        if name == "5 years" and history.mode == "rail":  # no defect is followed for so long
            continue
        result = here.run("backtest", "--measure", history.measure, *options)
        errors = [
            f"{each['mae'] / history.per_unit:.3f} / {each['rmse'] / history.per_unit:.3f}"
            for each in (result, *(result["baselines"][rival] for rival in RIVALS))
        ]
        cells = [history.title, name, f"{result['pairs']:,}", *errors]
        cells += [published if name == "test pairs" else "", f"{result['coverage']:.1%}"]
        bins = [
            f"{each['forecast']:.0%}: {each['observed']:.0%} of {each['count']:,}"
            for each in result["reliability"]
        ]
        print("|", " | ".join([*cells, "; ".join(bins)]), "|", flush=True)


def main(folder: Path, names: list[str]) -> None:
    print("MAE / RMSE. The last column is the chance of failure, and the share found failed.")
    columns = ["history", "horizon", "pairs", "twin", *RIVALS, "published boosting", "coverage"]
    print("|", " | ".join([*columns, "reliability"]), "|\n" + "|---" * (len(columns) + 1) + "|")
    for history in (HISTORIES[name] for name in names or HISTORIES):
        with tempfile.TemporaryDirectory() as home, Installation(Path(home)) as here:
            report(here, history, load(here, history, folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
