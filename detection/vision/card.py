"""What a set of weights is: how it was made, from what, and how well it does."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Recipe:
    backbone: str = "mobilenetv4_conv_small.e2400_r224_in1k"
    pretrained: bool = True
    size: int = 320
    epochs: int = 30
    batch: int = 16
    learning_rate: float = 1.5e-3
    seed: int = 0


@dataclass
class Card:
    classes: list[str]
    recipe: Recipe
    training_images: int
    credit: str = ""
    min_score: float = 0.25
    validation: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def beside(cls, weights: Path) -> "Card":
        fields = json.loads(weights.with_suffix(".json").read_bytes())
        return cls(**fields | {"recipe": Recipe(**fields["recipe"])})

    def save_beside(self, weights: Path) -> None:
        weights.with_suffix(".json").write_text(json.dumps(asdict(self), indent=2) + "\n")
