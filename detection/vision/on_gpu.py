"""Runs the networks through torch: in batches, and in half precision on CUDA."""

import threading
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
import torch

from detection.vision.boxes import Floats, Pixels
from detection.vision.saved import Maps, load_networks


class OnGpu:
    batch = 16

    def __init__(self, weights: Path, device: str = "cuda") -> None:
        self._device, self._busy = torch.device(device), threading.Lock()
        detector, opinion = load_networks(weights)
        self._maps = Maps(detector).to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._opinion = opinion and opinion.to(self._device)

    def maps(self, images: Sequence[Pixels]) -> list[tuple[Floats, Floats]]:
        found: list[tuple[Floats, Floats]] = []
        for _, alike in groupby(images, np.shape):
            outputs = self._run(self._maps, list(alike))
            found += zip(*(each.float().cpu().numpy() for each in outputs), strict=True)
        return found

    def opinions(self, crops: Sequence[Pixels]) -> Floats:
        return self._run(self._opinion, crops).float().cpu().numpy()

    def _run(self, network: Any, images: Sequence[Pixels]) -> Any:
        batch = torch.from_numpy(np.stack(images))
        half = torch.autocast(self._device.type, torch.float16, self._device.type == "cuda")
        with self._busy, torch.inference_mode(), half:
            return network(batch.to(self._device))
