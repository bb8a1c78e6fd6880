"""What money, wear and failure are taken to be worth."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np


def _assumed(default: float, label: str, unit: str, most: float) -> Any:
    return field(default=default, metadata={"label": label, "unit": unit, "most": most})


@dataclass(frozen=True)
class Economics:
    discount_rate: float = _assumed(0.035, "Discount rate, after inflation", "share", 0.3)
    inflation: float = _assumed(0, "Inflation of unit costs, a year", "share", 0.5)
    road_user_cost: float = _assumed(
        0.06, "Cost to users of a spent road, a vehicle-km", "money", 1e3
    )
    rail_user_cost: float = _assumed(5, "Cost to users of spent track, a train-km", "money", 1e5)
    failure_cost: float = _assumed(
        0.06, "Cost of a year spent failed, against rebuilding", "share", 10
    )
    residual_value: float = _assumed(1, "Value of a new asset, against rebuilding", "share", 10)
    road_repair_cost: float = _assumed(500, "A safety repair to a road", "money", 1e8)
    rail_repair_cost: float = _assumed(5000, "A safety repair to track", "money", 1e8)
    project_cost: float = _assumed(5000, "Worth giving up to have one project fewer", "money", 1e8)
    bundling_limit: float = _assumed(0.01, "Most of the saving given up to bundling", "share", 0.5)

    def discount(self, year: Any) -> Any:
        return (1 + self.discount_rate) ** -np.asarray(year, dtype=float)

    def inflate(self, year: Any) -> Any:
        return (1 + self.inflation) ** np.asarray(year, dtype=float)

    def present_value(self, amount: Any, year: Any) -> Any:
        """Of an amount in that year's money."""
        years = np.arange(np.max(year, initial=0) + 1)
        return amount * (self.discount(years) / self.inflate(years))[year]
