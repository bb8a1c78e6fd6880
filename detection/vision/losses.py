"""The two training losses. Both skip a class wherever the photo's source did not label it.

The exception is an anchor that stands for a labelled object: a pothole is no manhole, whoever
labelled it.
"""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import one_hot
from ultralytics.utils.loss import v8DetectionLoss
from ultralytics.utils.metrics import bbox_iou
from ultralytics.utils.tal import make_anchors

from detection.vision.network import Yolo
from detection.vision.scaling import STRIDES

STOCK_GAINS = SimpleNamespace(box=7.5, cls=1.0, dfl=1.5)

# The paper leaves these to be chosen.
LOCATION_GAIN, CONFIDENCE_GAIN, CLASS_GAIN = 5.0, 5.0, 1.0
GRID = 7  # cells a side, as in the first YOLO. On a finer grid the centre drowns out the size.
NO_OBJECT_WEIGHT = 0.5
KAPPA = 4.0  # on the offset of the centres, as a share of the true box's diagonal
SMOOTHING = 0.05


@dataclass(frozen=True)
class Targets:
    boxes: Tensor  # rows of view, class, centre x, centre y, width, height, as fractions
    labelled: Tensor  # (view, row, column, class), at the finest stride

    def labelled_by_anchor(self) -> Tensor:
        steps = [stride // STRIDES[0] for stride in STRIDES]
        levels = [self.labelled[:, n // 2 :: n, n // 2 :: n].flatten(1, 2) for n in steps]
        return torch.cat(levels, 1).float()


class StockLoss:
    """Ultralytics' own: CIoU, distribution focal loss and binary cross-entropy."""

    def __init__(self, model: Yolo) -> None:
        self.parts = v8DetectionLoss(
            SimpleNamespace(parameters=model.parameters, args=STOCK_GAINS, model=[model.head])
        )

        self.parts.assigner.register_forward_hook(self._unmask_assigned)

    def _unmask_assigned(self, assigner: Any, given: Any, made: tuple[Tensor, ...]) -> None:
        self.parts.class_weights[made[3].bool()] = 1

    def __call__(self, outputs: dict[str, Any], targets: Targets) -> Tensor:
        self.parts.class_weights = targets.labelled_by_anchor()
        view, kind, boxes = targets.boxes.split([1, 1, 4], 1)
        terms, _ = self.parts(outputs, {"batch_idx": view, "cls": kind, "bboxes": boxes})
        return terms.sum()


class PaperLoss(StockLoss):
    """The road paper's, on the anchors that YOLO11 assigns."""

    def __init__(self, model: Yolo, class_weights: Tensor, focal: float) -> None:
        super().__init__(model)
        self.class_weights, self.focal = class_weights.to(self.parts.device), focal

    def __call__(self, outputs: dict[str, Any], targets: Targets) -> Tensor:
        labelled = self.parts.class_weights = targets.labelled_by_anchor()
        logits = outputs["scores"].transpose(1, 2)
        points, strides = make_anchors(outputs["feats"], self.parts.stride)
        boxes = self.parts.bbox_decode(points, outputs["boxes"].mT.contiguous()) * strides
        size = logits.new_tensor(outputs["feats"][0].shape[:1:-1]) * STRIDES[0]
        padded = self.parts.preprocess(targets.boxes, len(logits), size.repeat(2))
        kinds, truths, _, assigned, _ = self.parts.assigner(
            logits.detach().sigmoid(),
            boxes.detach(),
            points * strides,
            *padded.split([1, 4], 2),
            padded[..., 1:].sum(2, keepdim=True) > 0,
        )
        assigned = assigned.bool()
        found, truth, kind = boxes[assigned], truths[assigned], kinds[assigned].long()
        own = one_hot(kind, logits.shape[2]).float()
        wanted = torch.zeros_like(logits)
        wanted[assigned] = own * weighted_iou(found.detach(), truth)[:, None]
        total = (
            LOCATION_GAIN * location_loss(found, truth, size)
            + CONFIDENCE_GAIN * confidence_loss(logits.sigmoid(), wanted, assigned, labelled)
            + CLASS_GAIN * class_loss(logits[assigned], kind, self.class_weights, self.focal)
        )
        return total * len(logits) / max(len(kind), 1)


def location_loss(found: Tensor, truth: Tensor, size_px: Tensor) -> Tensor:
    """Squared error of the centre, in cells, and of the roots of the sides, in image sizes."""
    roots = [((b[:, 2:] - b[:, :2]) / size_px).clamp(min=1e-6).sqrt() for b in (found, truth)]
    return (_offset(found, truth) / size_px * GRID).square().sum() + (
        roots[0] - roots[1]
    ).square().sum()


def weighted_iou(found: Tensor, truth: Tensor) -> Tensor:
    diagonal_squared = (truth[:, 2:] - truth[:, :2]).square().sum(1)
    offset_squared = _offset(found, truth).square().sum(1) / diagonal_squared
    return bbox_iou(found, truth, xywh=False)[:, 0] * torch.exp(-KAPPA * offset_squared)


def confidence_loss(scores: Tensor, wanted: Tensor, assigned: Tensor, labelled: Tensor) -> Tensor:
    weight = torch.where(assigned, 1.0, NO_OBJECT_WEIGHT)[..., None] * labelled
    return (weight * (scores - wanted).square()).sum()


def class_loss(logits: Tensor, kinds: Tensor, class_weights: Tensor, focal: float = 0) -> Tensor:
    """Weighted cross-entropy with smoothed labels."""
    own, log_chance = one_hot(kinds, logits.shape[1]), logits.log_softmax(1)
    smoothed = own * (1 - SMOOTHING) + (1 - own) * SMOOTHING / max(logits.shape[1] - 1, 1)
    focus = (1 - log_chance.exp()).clamp(min=1e-6) ** focal
    return -(class_weights * focus * smoothed * log_chance).sum()


def _offset(found: Tensor, truth: Tensor) -> Tensor:
    return (found[:, :2] + found[:, 2:] - truth[:, :2] - truth[:, 2:]) / 2
