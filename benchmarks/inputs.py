"""Simulated inputs of any size."""

from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import shapely

CRS = 3067
BLOCK_M = 120
CLASSES = ["Local", "Local", "Local", "Collector", "Arterial"]


def write_network(path: Path, count: int) -> None:
    """A grid of rated streets, of six points each, in a projected CRS."""
    chance, at = np.random.default_rng(count), np.arange(count)
    across = int(np.sqrt(count / 2)) + 1
    corners = np.column_stack([at // 2 % across, at // 2 // across]) * BLOCK_M + (
        385_000,
        6_672_000,
    )
    steps = np.eye(2)[at % 2][:, None] * np.linspace(0, BLOCK_M, 6)[:, None]
    columns = {
        "id": _ids(at),
        "name": [f"Street {each}" for each in at // 20],
        "class": chance.choice(CLASSES, count),
        "width": chance.uniform(5, 12, count).round(1),
        "pci": chance.uniform(10, 100, count).round(),
        "inspected": pd.Timestamp("2025-01-01")
        + pd.to_timedelta(chance.integers(0, 600, count), "D"),
    }
    lines = shapely.linestrings(corners[:, None] + steps + chance.normal(0, 0.3, (count, 6, 2)))
    geopandas.GeoDataFrame(columns, geometry=lines, crs=CRS).to_file(path)


def write_inspections(path: Path, count: int) -> None:
    """Ten years of roughness for each of `count` segments, a year after another."""
    chance = np.random.default_rng(count)
    for year in range(10):
        days = pd.Timestamp(2015 + year, 3, 1) + pd.to_timedelta(
            chance.integers(0, 200, count), "D"
        )
        iri = (0.8 + 0.07 * year + chance.gamma(2, 0.15, count)).round(2)
        rows = pd.DataFrame({"segment": _ids(np.arange(count)), "date": days, "iri": iri})
        rows.to_csv(path, mode="a", header=not year, index=False)


def _ids(numbers: np.ndarray) -> list[str]:
    return [f"{number:07}" for number in numbers]
