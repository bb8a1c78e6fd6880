"""The two networks of a model, in one safetensors file."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load, save_file
from torch import Tensor, nn

from core.errors import InputError
from detection.vision.bigru import CnnBiGru
from detection.vision.card import Card
from detection.vision.network import Yolo

OPINION = "opinion."
MOST_HALF = torch.finfo(torch.float16).max


class Scores(nn.Module):
    """Class logits, a row an anchor, and then each scale's features."""

    def __init__(self, model: Yolo) -> None:
        super().__init__()
        self.model = model

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        scales = self.model.scales(images)
        return by_anchor(self.model.head.cv3, scales), *scales


def by_anchor(branch: nn.ModuleList, scales: list[Tensor]) -> Tensor:
    maps = [layer(features).flatten(2) for layer, features in zip(branch, scales, strict=True)]
    return torch.cat(maps, 2).transpose(1, 2)


def save_networks(path: Path, detector: nn.Module, opinion: nn.Module | None = None) -> None:
    """In half precision, which halves the file and leaves the boxes as they were."""
    state = detector.state_dict() | (opinion.state_dict(prefix=OPINION) if opinion else {})
    tensors = {
        name: (v.half() if v.is_floating_point() and v.abs().max() < MOST_HALF else v)
        for name, v in state.items()
    }
    save_file({name: value.cpu().contiguous() for name, value in tensors.items()}, path)


def load_networks(path: Path) -> tuple[Yolo, CnnBiGru | None]:
    try:
        return _loaded(path)
    except (SafetensorError, RuntimeError) as error:
        raise InputError(f"{path.name} is damaged, or does not go with its card.") from error


def _loaded(path: Path) -> tuple[Yolo, CnnBiGru | None]:
    card, state = Card.beside(path), load(path.read_bytes())
    own = {k.removeprefix(OPINION): state.pop(k) for k in list(state) if k.startswith(OPINION)}
    detector, opinion = Yolo(card.recipe, len(card.classes)), CnnBiGru() if own else None
    detector.load_state_dict(state)
    if opinion:
        opinion.eval().load_state_dict(own)
    return detector.eval(), opinion
