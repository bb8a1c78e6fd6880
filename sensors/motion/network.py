"""The CNN-BiGRU for streams, and its file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from core.errors import InputError
from core.geometry import Floats
from detection.vision.bigru import Design
from sensors.motion.card import Card, Recipe
from sensors.motion.signals import WINDOW

WINDOWS_AT_ONCE = 1024


class StreamBiGru(Design):
    """Takes upward acceleration in m/s2, shaped (batch, 64)."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__((2, WINDOW), recipe.kernel, recipe.hidden)

    def forward(self, windows: Tensor) -> Tensor:
        windows = windows - windows.mean(1, keepdim=True)
        # Its shape, whatever the vehicle's springs, and its sharpness, in real units.
        shape = windows / (windows.std(1, keepdim=True) + 0.2)
        jerk = windows.diff(dim=1, prepend=windows[:, :1]).asinh()
        return self.logits(torch.stack([shape, jerk], 1))


class Committee(nn.ModuleList):
    """A few hundred events leave one network's verdicts to chance, so several share them."""

    def __init__(self, members: Sequence[StreamBiGru]) -> None:
        super().__init__(members)
        self.eval()

    @torch.inference_mode()
    def chances(self, windows: Floats) -> Floats:
        """Of each verdict, for each window."""
        parts = torch.from_numpy(windows.astype(np.float32)).split(WINDOWS_AT_ONCE)
        mean = [torch.stack([one(part).softmax(1) for one in self]).mean(0) for part in parts]
        return torch.cat(mean).double().numpy()

    def save(self, path: Path) -> None:
        save_file({name: value.contiguous() for name, value in self.state_dict().items()}, path)

    @classmethod
    def load(cls, path: Path) -> "Committee":
        recipe = Card.beside(path).recipe
        self = cls([StreamBiGru(recipe) for _ in range(recipe.members)])
        try:
            self.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            raise InputError(f"{path.name} is damaged, or does not go with its card.") from error
        return self
