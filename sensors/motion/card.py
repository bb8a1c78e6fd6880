"""What a set of motion weights is: how it was made, from what, and how well it does."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from core.errors import InputError


@dataclass(frozen=True)
class Recipe:
    members: int = 5
    hidden: int = 32
    kernel: int = 5
    steps: int = 600
    batch: int = 64
    learning_rate: float = 3e-3
    seed: int = 0


@dataclass
class Card:
    recipe: Recipe = field(default_factory=Recipe)
    credit: str = ""
    trained_on: dict[str, int] = field(default_factory=dict)
    classes: list[str] = field(default_factory=lambda: ["pothole", "other"])  # that had examples
    min_score: float = 0.5  # for a pothole
    slow_min_score: float = 0.5  # the same, in a recording too slow to show its shape
    cross_validation: dict[str, Any] = field(default_factory=dict)
    validation: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def beside(cls, weights: Path) -> "Card":
        path = weights.with_suffix(".json")
        try:
            own = json.loads(path.read_bytes())
            return cls(**own | {"recipe": Recipe(**own["recipe"])})
        except (ValueError, TypeError, KeyError) as error:
            raise InputError(f"{path.name} is not a motion model's card.") from error

    def save_beside(self, weights: Path) -> None:
        weights.with_suffix(".json").write_text(json.dumps(asdict(self), indent=1) + "\n")
