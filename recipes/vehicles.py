"""Model-labelled vehicles: no road-damage set marks them, yet they hide the road."""

import numpy as np
import torch
from PIL import Image
from torchvision.ops import nms
from transformers import pipeline

from detection.vision.network import reduced_precision

TEACHER = "facebook/detr-resnet-50"
KINDS = {"car", "truck", "bus", "motorcycle"}
SURE, SAME_IOU = 0.85, 0.6
SIZE = {"shortest_edge": 448, "longest_edge": 640}
LEAST_SIDES = (0.1, 0.08)  # of the photo: a smaller one is beyond the road that is judged
BONNET_WIDTH, BONNET_TOP = 0.6, 0.6


class Teacher:
    def __init__(self) -> None:
        self._find = pipeline("object-detection", TEACHER, device="cpu")
        self._find.image_processor.size = SIZE

    def vehicles_in(self, image: Image.Image) -> np.ndarray:
        """Rows of centre x, centre y, width and height, as fractions. Not the camera's own car."""
        with reduced_precision(torch.device("cpu")):
            found = [each for each in self._find(image, threshold=SURE) if each["label"] in KINDS]
        corners = torch.tensor([list(each["box"].values()) for each in found]).float().view(-1, 4)
        kept = nms(corners, torch.tensor([each["score"] for each in found]), SAME_IOU)
        low, high = np.hsplit((corners[kept].numpy() / (image.size * 2)).clip(0, 1), 2)
        near = (high - low >= LEAST_SIDES).all(axis=1)
        bonnet = (high[:, 0] - low[:, 0] > BONNET_WIDTH) & (low[:, 1] > BONNET_TOP)
        return np.hstack([(low + high) / 2, high - low])[near & ~bonnet]
