"""Runs the networks through torch: in batches, and in half precision on CUDA."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from detection.vision.boxes import Floats, Maps, Pixels
from detection.vision.saved import by_anchor, load_networks


class OnGpu:
    batch = 16

    def __init__(self, weights: Path, device: str = "cuda") -> None:
        self._device, self._busy = torch.device(device), threading.Lock()
        detector, opinion = load_networks(weights)
        self._detector = detector.to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._opinion = opinion and opinion.to(self._device)

    def maps(self, images: Sequence[Pixels]) -> list[Maps]:
        found: dict[int, Maps] = {}
        for shape in {image.shape for image in images}:
            alike = [at for at, image in enumerate(images) if image.shape == shape]
            outputs = self._run(self._both_branches, [images[at] for at in alike])
            for at, scores, sides in zip(alike, *outputs, strict=True):
                found[at] = scores, sides.__getitem__
        return [found[at] for at in range(len(images))]

    def opinions(self, crops: Sequence[Pixels]) -> Floats:
        opinion = self._opinion
        assert opinion
        return self._run(lambda batch: [opinion(batch)], crops)[0]

    def _both_branches(self, batch: Tensor) -> list[Tensor]:
        scales, head = self._detector.scales(batch), self._detector.head
        return [by_anchor(branch, scales) for branch in (head.cv3, head.cv2)]

    def _run(
        self, network: Callable[[Tensor], list[Tensor]], images: Sequence[Pixels]
    ) -> list[Floats]:
        batch = torch.from_numpy(np.stack(images))
        half = torch.autocast(self._device.type, torch.float16, self._device.type == "cuda")
        with self._busy, torch.inference_mode(), half:
            return [each.float().cpu().numpy() for each in network(batch.to(self._device))]
