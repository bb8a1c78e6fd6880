"""The detectors that this installation has, and which of them is in use."""

import io
import json
from pathlib import Path, PosixPath
from typing import Any

from django.utils import timezone

from core import files, mirror
from core.errors import InputError
from detection.vision.card import ATTENTIONS, Card, fingerprint

SHIPPED = Path(__file__).with_name("shipped")
MODELS = {"road": "Road", "rail": "Rail defect", "rail_context": "Rail context"}
CONTEXT_OF = {"rail": ["rail_context"]}


class Uploaded(PosixPath):
    """Weights that stay encrypted. The file names a stored one, and reading it gives that."""

    def open(self, *arguments: Any, **named: Any) -> Any:
        if self.suffix != mirror.POINTER:  # such as its card
            return super().open(*arguments, **named)
        return io.BytesIO(files.read(Path(self).read_text()))


def own_folder() -> Path:
    return mirror.folder()


def draft_weights(model: str) -> Path:
    return own_folder() / f"{mirror.DRAFT}{model}.safetensors"


def new_weights(model: str) -> Path:
    return own_folder() / f"{model}-{timezone.localtime():%Y%m%d-%H%M%S}.safetensors"


def all_weights(model: str) -> dict[str, Path]:
    """By name. A card is put in place last, so weights that have one are whole."""
    paths = {"shipped": SHIPPED / f"{model}.safetensors"}
    here = own_folder()
    own = [*here.glob(f"{model}-*.safetensors"), *Uploaded(here).glob(f"{model}-*{mirror.POINTER}")]
    paths |= {path.stem: path for path in sorted(own)}
    return {name: path for name, path in paths.items() if path.with_suffix(".json").exists()}


def weights_in_use(model: str) -> Path | None:
    choices, active = all_weights(model), own_folder() / f"{model}.active"
    return choices.get(active.read_text() if active.exists() else "", choices.get("shipped"))


def required_weights(model: str, name: str = "") -> Path:
    """The weights with this name or path, or else those in use."""
    if name and Path(name).suffix == ".safetensors":
        for path in (Path(name), Path(name).with_suffix(".json")):
            path.stat()
        return Path(name)
    if weights := all_weights(model).get(name) if name else weights_in_use(model):
        return weights
    known = ", ".join(all_weights(model))
    raise InputError(
        f"There is no {model} detector{f' {name}. Choose from: {known}' * bool(known)}."
    )


def branches(model: str, weights: Path | None = None) -> list[Path]:
    """The weights that look at each image together: these, or those in use, and their context."""
    return [weights or required_weights(model), *map(required_weights, CONTEXT_OF.get(model, []))]


def variants(model: str, weights: Path) -> list[Path]:
    """These weights, and shipped ones with each other placement of attention, if there are any."""
    shipped = [*SHIPPED.glob(f"variants/{model}-*.safetensors")]
    if not shipped:
        return []
    choices = (*shipped, SHIPPED / f"{model}.safetensors", weights)
    by_attention = {Card.beside(each).recipe.attention: each for each in choices}
    return [by_attention[each] for each in ATTENTIONS if each in by_attention]


def card_in_use(model: str) -> Card | None:
    weights = weights_in_use(model)
    return Card.beside(weights) if weights else None


def install(model: str, draft: Path) -> Path:
    """Move finished weights in among the choices."""
    from detection.vision.on_cpu import converted_folder

    weights = new_weights(model)
    if (converted := converted_folder(draft)).exists():
        converted.replace(weights.with_name(converted.name.replace(draft.stem, weights.stem, 1)))
    return move_in(draft, weights.name)


def install_stored(model: str, stored_name: str, card: Path) -> None:
    weights = new_weights(model)
    mirror.write(weights.with_suffix(mirror.POINTER).name, stored_name.encode())
    mirror.write(weights.with_suffix(".json").name, card.read_bytes())


def move_in(draft: Path, name: str) -> Path:
    """Weights and then their card, for every machine."""
    weights = mirror.write(name, draft.read_bytes())
    mirror.write(weights.with_suffix(".json").name, draft.with_suffix(".json").read_bytes())
    draft.unlink()
    draft.with_suffix(".json").unlink()
    return weights


def activate(model: str, name: str) -> None:
    """Workers take it up with their next survey."""
    mirror.write(f"{model}.active", name.encode())


def save_evaluation(weights: Path, figures: dict[str, Any]) -> None:
    """Encrypted, since it holds photos."""
    pointer = _evaluation_pointer(weights)
    earlier = pointer.read_text() if pointer.exists() else ""
    mirror.write(pointer.name, files.store(json.dumps(figures).encode()).encode())
    if earlier:
        files.delete(earlier)


def latest_evaluation(weights: Path) -> dict[str, Any]:
    """The last one made here, or else the card's own."""
    if (pointer := _evaluation_pointer(weights)).exists():
        return dict(json.loads(files.read(pointer.read_text())))
    return Card.beside(weights).validation


def _evaluation_pointer(weights: Path) -> Path:
    return own_folder() / f"{fingerprint(weights)}.evaluation"
