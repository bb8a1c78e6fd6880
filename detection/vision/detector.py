"""Runs saved weights."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torchvision.ops import batched_nms, box_convert

from detection.vision.boxes import Findings, Pixels
from detection.vision.card import Card
from detection.vision.network import Yolo, best_device

SAME_THING_IOU = 0.5
MOST_CANDIDATES = 3000
MOST_FINDINGS = 100


class Detector:
    def __init__(self, weights: Path) -> None:
        self.card, self.device = Card.beside(weights), best_device()
        self._model = Yolo(self.card.recipe.backbone, len(self.card.classes))
        self._model.load_state_dict(load_file(weights))
        self._model.eval().to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._busy = threading.Lock()

    def find(self, images: Sequence[Pixels], min_score: float | None = None) -> list[Findings]:
        """Upright RGB images of any size. They are stretched to a square, as in training."""
        if not images:
            return []
        size = self.card.recipe.size
        squares = [
            cv2.resize(image, (size, size), interpolation=cv2.INTER_AREA) for image in images
        ]
        with self._busy, torch.inference_mode():
            predictions, _ = self._model(torch.from_numpy(np.stack(squares)).to(self.device))
        least = self.card.min_score if min_score is None else min_score
        return [_best(each.T, least, size) for each in predictions.cpu()]


@cache
def load_detector(weights: Path) -> Detector:
    return Detector(weights)


def _best(anchors: Tensor, min_score: float, size: int) -> Findings:
    anchor, classes = torch.nonzero(anchors[:, 4:] >= min_score, as_tuple=True)
    scores = anchors[anchor, 4 + classes]
    scores, top = scores.topk(min(len(scores), MOST_CANDIDATES))
    boxes, classes = box_convert(anchors[anchor[top], :4], "cxcywh", "xyxy"), classes[top]
    keep = batched_nms(boxes, scores, classes, SAME_THING_IOU)[:MOST_FINDINGS]
    return Findings(
        (boxes[keep] / size).clamp(0, 1).numpy(), scores[keep].numpy(), classes[keep].numpy()
    )
