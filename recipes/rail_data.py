"""Assembles the folder that both shipped rail detectors are trained on.

python -m recipes.rail_data RAIL_IMAGES OUT

RAIL_IMAGES holds the YOLO folders named in SETS.
"""

import shutil
import sys
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from detection.vision.dataset import Example
from detection.vision.formats import read_splits
from detection.vision.kinds import RAIL_CONTEXT, RAIL_DEFECTS
from recipes import rail_composites as composites

SETS = {"Closeup": "track_closeups", "Surface": "rail_surface_400", "Track": "overhead_fasteners"}
# What defects are mistaken for. They are learnt in one stage, and not shipped.
LOOKALIKES = ["intact_fastener", "dirt"]
CLASSES = [*RAIL_DEFECTS, *RAIL_CONTEXT, *LOOKALIKES]
COMPOSITES = 16  # of each class
SOURCES = {
    "unlabelled": {"Track": ["fishplate", "joint", "intact_fastener"]},
    "shares": {"Closeup": 1.3, "Track": 0.2, "Composite": 0.25},
}


def main(images: Path, out: Path) -> None:
    def add(split: str, name: str, boxes: list[tuple[str, np.ndarray]]) -> Path:
        rows = [
            [CLASSES.index(kind), *(box[:2] + box[2:]) / 2, *box[2:] - box[:2]]
            for kind, box in boxes
            if kind in CLASSES
        ]
        for kind in ("images", "labels"):
            (out / kind / split).mkdir(parents=True, exist_ok=True)
        np.savetxt(out / f"labels/{split}/{name}.txt", rows, "%.5g")
        return out / f"images/{split}/{name}.jpg"

    def named(example: Example, classes: list[str], split: str) -> list[tuple[str, np.ndarray]]:
        boxes = [(classes[k], box) for k, box in zip(example.classes, example.boxes, strict=True)]
        # A damaged rail end is the nearest real thing to a break, but cannot validate one.
        stands_for = ("joint", "rail_break") if split == "train" else ("joint",)
        ends = [box for kind, box in boxes if kind == "damaged_rail_end"]
        return boxes + [(kind, box) for box in ends for kind in stands_for]

    grounds = {}
    for source, folder in SETS.items():
        for split, data in zip(("train", "val"), read_splits(images / folder), strict=True):
            photos = [(each, named(each, data.classes, split)) for each in data.examples]
            grounds[source, split] = photos
            for each, boxes in photos:
                shutil.copyfile(each.path, add(split, f"{source}_{each.path.stem}", boxes))

    chance = np.random.default_rng(0)
    plated = [each for each in grounds["Closeup", "train"] if "fishplate" in dict(each[1])]
    for kind, paint in (composites.ON_RAIL_HEAD | composites.ON_FISHPLATE).items():
        on_head = kind in composites.ON_RAIL_HEAD
        photos = grounds["Surface", "train"] if on_head else plated
        for at in chance.choice(len(photos), COMPOSITES, replace=False):
            photo, boxes = photos[at][0].pixels(640), photos[at][1]
            on = composites.rail_head(photo) if on_head else dict(boxes)["fishplate"]
            photo, box = paint(photo, on, chance)
            box = (box + [-0.01, -0.01, 0.01, 0.01]).clip(0, 1)
            Image.fromarray(photo).save(
                add("train", f"Composite_{kind}{at}", [*boxes, (kind, box)])
            )

    layout = {"train": "images/train", "val": "images/val", "names": CLASSES}
    (out / "data.yaml").write_text(yaml.safe_dump(layout | SOURCES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
