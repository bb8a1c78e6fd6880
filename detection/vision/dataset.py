"""Labelled photos in YOLO layout: data.yaml, images/SPLIT and labels/SPLIT."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from PIL import Image, ImageOps

from core.errors import InputError
from detection.vision.boxes import Floats, Ints

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png"}


@dataclass(frozen=True)
class Example:
    path: Path
    boxes: Floats  # fractions of the image
    classes: Ints

    def image(self) -> Image.Image:
        try:
            with Image.open(self.path) as image:
                return ImageOps.exif_transpose(image).convert("RGB")
        except OSError as error:
            raise InputError(f"{self.path} is not a readable image.") from error


@dataclass(frozen=True)
class Dataset:
    classes: list[str]
    examples: list[Example]


def read_dataset(folder: Path, split: str) -> Dataset:
    manifest = folder / "data.yaml"
    try:
        layout = yaml.safe_load(manifest.read_bytes())
        names, images = layout["names"], Path(layout[split])
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        raise InputError(f"{manifest} must exist, and give `names` and `{split}`.") from error
    classes = [names[index] for index in range(len(names))]
    labels = Path(*("labels" if part == "images" else part for part in images.parts))
    examples = [
        _read_example(path, folder / labels / f"{path.stem}.txt", len(classes))
        for path in sorted((folder / images).glob("*"))
        if path.suffix.lower() in IMAGE_SUFFIXES
    ]
    if not examples:
        raise InputError(f"There are no images in {folder / images}.")
    return Dataset(classes, examples)


def _read_example(image: Path, label: Path, classes: int) -> Example:
    problem = f"{label} must hold lines of class (0 to {classes - 1}), x, y, width and height."
    try:
        words = label.read_text("utf-8-sig").split() if label.exists() else []
        rows = np.array(words, dtype=np.float32).reshape(-1, 5)
    except ValueError as error:
        raise InputError(problem) from error
    if not np.isin(rows[:, 0], range(classes)).all():
        raise InputError(problem)
    centre, half = rows[:, 1:3], rows[:, 3:5] / 2
    return Example(image, np.hstack([centre - half, centre + half]), rows[:, 0].astype(np.int64))
