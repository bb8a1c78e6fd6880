"""From 1080p JPEGs on disk to boxes, against ultralytics.

python -m benchmarks.detection DATA

DATA is a labelled folder. Its validation photos are enlarged to 1920 x 1080 for the timing, and
used as they are for the accuracy.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
import numpy as np
import torch
from PIL import Image

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from ultralytics import YOLO  # noqa: E402
from ultralytics.nn.tasks import DetectionModel  # noqa: E402

from detection.footage.found import files_in  # noqa: E402
from detection.footage.pictures import Picture, pictures_in  # noqa: E402
from detection.vision import evaluation  # noqa: E402
from detection.vision.boxes import Findings  # noqa: E402
from detection.vision.dataset import Dataset  # noqa: E402
from detection.vision.detector import Detector  # noqa: E402
from detection.vision.formats import read_splits  # noqa: E402
from detection.vision.looks import SAME_THING_IOU  # noqa: E402
from detection.vision.network import Yolo  # noqa: E402
from detection.vision.saved import load_networks  # noqa: E402
from detection.vision.scaling import for_detector  # noqa: E402
from detection.vision.scoring import Matches  # noqa: E402
from detection.weights import SHIPPED  # noqa: E402

WEIGHTS = SHIPPED / "road.safetensors"
PHOTOS, ROUNDS = 110, 3


class Scales(torch.nn.Module):
    """Our backbone and neck, as the first layer of an ultralytics model."""

    def __init__(self, model: Yolo) -> None:
        super().__init__()
        self.inner = model

    def forward(self, images: torch.Tensor) -> list[torch.Tensor]:
        return self.inner.scales(images.permute(0, 2, 3, 1) * 255)


def as_ultralytics(classes: list[str], folder: Path) -> YOLO:
    ours, model = load_networks(WEIGHTS)[0], DetectionModel("yolo11n.yaml", nc=len(classes))
    model.model, model.save = torch.nn.Sequential(Scales(ours), ours.head), []
    for at, layer in enumerate(model.model):
        layer.i, layer.f = at, -1
    model.names = dict(enumerate(classes))
    wrapper = YOLO("yolo11n.yaml")
    wrapper.model = model.eval()
    model.task, model.args, model.pt_path = (
        "detect",
        {"imgsz": 640, "data": ""},
        str(folder / "ours.pt"),
    )
    return wrapper


def accuracy(model: YOLO, val: Dataset, size: int) -> float:
    found = []
    for example in val.examples:
        shape = for_detector(example.pixels(size), size).shape[:2]
        options = {"imgsz": shape, "conf": evaluation.LOWEST_SCORE, "iou": SAME_THING_IOU}
        boxes = model.predict(example.path, **options)[0].boxes.numpy()
        found.append(Findings(boxes.xyxyn, boxes.conf, boxes.cls.astype(int)))
    return float(Matches(val, found).summary(1)["damage_map50"])


def main(data: Path) -> None:
    detector, threads = Detector(WEIGHTS), torch.get_num_threads()
    size, classes = detector.card.recipe.size, detector.card.classes
    val = read_splits(data)[1].with_classes(classes)
    with tempfile.TemporaryDirectory() as name:
        (photos := Path(name, "photos")).mkdir()
        for each in val.examples[:: len(val.examples) // PHOTOS + 1]:
            large = Image.fromarray(each.pixels(1080)).resize((1920, 1080))
            large.save(photos / f"{each.path.stem}.jpg", quality=90)
        shape = for_detector(np.zeros((1080, 1920, 3), np.uint8), size).shape[:2]
        stock = as_ultralytics(classes, Path(name))
        exported = as_ultralytics(classes, Path(name)).export(format="openvino", imgsz=shape)

        def ours(fused: bool) -> Callable[[], int]:
            def run() -> int:
                with files_in(photos) as found:
                    pictures = pictures_in(found, size, 1)
                    return sum(1 for _ in detector.stream(pictures, Picture.read, fused=fused))

            return run

        def theirs(model: YOLO, **options: Any) -> Callable[[], int]:
            return lambda: sum(1 for _ in model.predict(photos, stream=True, **options))

        runs = {
            "ours": ours(True),
            "ours, `--no-fusion`": ours(False),
            "ultralytics `predict`, our weights": theirs(stock, imgsz=shape),
            "its OpenVINO export, our weights": theirs(YOLO(exported, "detect"), imgsz=shape),
            "stock YOLO11n at 640, untrained": theirs(YOLO("yolo11n.yaml"), imgsz=640),
        }
        rates = dict.fromkeys(runs, 0.0)
        for _ in range(ROUNDS):
            for label, run in runs.items():
                torch.set_num_threads(threads)  # ultralytics would leave a core idle
                started = time.perf_counter()
                rates[label] = max(rates[label], run() / (time.perf_counter() - started))
    fused, alone, *_ = rates.values()
    print("| | photos a second | ours over it | `--no-fusion` over it |\n|---|--:|--:|--:|")
    for label, rate in rates.items():
        print(f"| {label} | {rate:.1f} | {fused / rate:.2f}x | {alone / rate:.2f}x |")
    found = evaluation.findings(detector, val, lambda *progress: None, fused=False)
    print(f"mAP50: ours {Matches(val, found).summary(1)['damage_map50']:.3f}", end=", ")
    print(f"`predict` {accuracy(stock, val, size):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
