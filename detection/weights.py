"""Which weights are in use: this installation's own if it has trained some, or else ours."""

from pathlib import Path

from django.conf import settings

from core.errors import InputError
from detection.vision.card import Card

SHIPPED = Path(__file__).with_name("shipped")


def own_weights(model: str) -> Path:
    return settings.HOME / "models" / f"{model}.safetensors"


def weights_in_use(model: str) -> Path | None:
    """A card is written last, so weights that have one are whole."""
    choices = (own_weights(model), SHIPPED / f"{model}.safetensors")
    return next((path for path in choices if path.with_suffix(".json").exists()), None)


def required_weights(model: str) -> Path:
    if weights := weights_in_use(model):
        return weights
    raise InputError(f"There is no {model} detector.")


def card_in_use(model: str) -> Card | None:
    weights = weights_in_use(model)
    return Card.beside(weights) if weights else None
