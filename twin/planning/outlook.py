"""What a schedule does to the network, and the facts behind each of its works."""

from typing import get_args

import numpy as np
import pandas as pd

from twin.dynamics.belief import Belief
from twin.planning.lifecycle import NONE, Gauge, Ints, Schedule, Stock


def network_reading(stock: Stock, gauge: Gauge, belief: Belief) -> float:
    """Mean condition by length, the share of length failed, or the backlog at today's prices."""
    return float(stock.reading(gauge, belief, np.arange(len(stock))).sum() / divisor(stock, gauge))


def divisor(stock: Stock, gauge: Gauge) -> float:
    return 1.0 if gauge == "backlog" else float(stock.length_m.sum())


def outlook(stock: Stock, schedule: Schedule) -> dict[str, list[float]]:
    """Each gauge now, and at the end of each year."""
    found: dict[str, list[float]] = {gauge: [] for gauge in get_args(Gauge)}
    for belief in stock.course(schedule):
        for gauge in get_args(Gauge):
            found[gauge].append(round(network_reading(stock, gauge, belief), 4))
    return found


def conditions(stock: Stock, schedule: Schedule) -> Ints:
    """Of each segment, now and at the end of each year, in whole points."""
    levels = (belief.level.clip(0, 1) for belief in stock.course(schedule))
    return np.column_stack([(100 * (1 - level) + 1e-6).astype(np.uint8) for level in levels])


def explained(stock: Stock, schedule: Schedule) -> pd.DataFrame:
    """A row for each work, in row order.

    `waiting` is what the segment's lifecycle cost would rise by if this work, and all after it,
    came a year later, with a heavier treatment if this one no longer applied by then.
    """
    cost, parts = stock.lifecycle_cost(schedule), []
    saving = stock.lifecycle_cost(np.full_like(schedule, NONE)) - cost
    for year, belief in zip(range(stock.years), stock.course(schedule), strict=False):
        rows = np.flatnonzero(schedule[:, year] != NONE)
        kinds, before = schedule[rows, year], belief[rows]
        suits, unit_costs = stock.suits(before.advance(1.0), rows), stock.of_treatments("unit_cost")
        suits &= unit_costs >= unit_costs[kinds, None]
        delayed = np.insert(schedule[rows], year, NONE, axis=1)
        lightest = np.where(suits, unit_costs, np.inf).argmin(axis=1)
        delayed[:, year + 1] = np.where(suits.any(axis=1), lightest, kinds)
        facts = {
            "row": rows,
            "year": year,
            "kind": kinds,
            "cost": stock.price(rows, kinds, year),
            "condition": 100 * (1 - before.level.clip(0, 1)),
            "p_failed": before.chance_past(stock.failed_at),
            "waiting": stock[rows].lifecycle_cost(delayed) - cost[rows],
        }
        parts.append(pd.DataFrame(facts))
    works = pd.concat(parts).sort_values(["row", "year"], ignore_index=True)
    paid = stock.economics.present_value(works["cost"], works["year"].to_numpy())
    return works.assign(
        worth=1 + saving[works["row"]] / paid.groupby(works["row"]).transform("sum")
    )
