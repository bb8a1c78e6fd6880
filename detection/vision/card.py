"""What a set of weights is: how it was made, from what, and how well it does."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from core.errors import InputError
from detection.vision.calibration import Calibration

ATTENTIONS, LOSSES = ("none", "I", "II"), ("stock", "paper")


@dataclass(frozen=True)
class Recipe:
    backbone: str = "mobilenetv4_conv_small.e2400_r224_in1k"
    pretrained: bool = True
    attention: str = "none"
    loss: str = "stock"
    focal: float = 0  # the paper loss's gamma
    frozen: str = "stem"
    size: int = 416  # photos are scaled to the area of a square this wide
    epochs: int = 10
    batch: int = 6
    learning_rate: float = 1.5e-3
    seed: int = 0
    looks: int = 1  # at each photo, up to 4; see `looks.py`
    track: bool = False  # photos are of track: dim ones are brightened, and none has sky to skip


@dataclass
class Card:
    classes: list[str]
    recipe: Recipe
    training_images: int
    training_boxes: dict[str, int] = field(default_factory=dict)
    credit: str = ""
    started_from: str = ""
    min_score: float = 0.25
    unvalidated: list[str] = field(default_factory=list)  # classes never checked on real photos
    alone: Calibration = field(default_factory=Calibration)
    fused: Calibration | None = None  # none if there is no second opinion
    validation: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def beside(cls, weights: Path) -> "Card":
        path = weights.with_suffix(".json")
        parts = {"recipe": Recipe, "alone": Calibration, "fused": Calibration}
        try:
            own = json.loads(path.read_bytes())
            return cls(
                **own | {key: make(**own[key]) for key, make in parts.items() if own.get(key)}
            )
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(f"{path.name} is not a detector's card.") from error

    def save_beside(self, weights: Path) -> None:
        weights.with_suffix(".json").write_text(json.dumps(asdict(self), indent=1) + "\n")


def joined(cards: list[Card]) -> Card:
    """The first branch's card, with every branch's classes."""
    classes = [name for card in cards for name in card.classes]
    return replace(cards[0], classes=classes, unvalidated=[n for c in cards for n in c.unvalidated])


def fingerprint(weights: Path) -> str:
    with weights.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:12]
