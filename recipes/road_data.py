"""Assembles the folder that the shipped road detector is trained on.

python -m recipes.road_data ROAD_DAMAGE RDD4D_IMAGES OUT

ROAD_DAMAGE is a YOLO folder of the RDD and Brazilian photos, with an rdd4d.tsv of more boxes.
Labelling vehicles needs `pip install transformers`, and downloads its model once.
"""

import csv
import shutil
import sys
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

from detection.vision.dataset import Example
from detection.vision.formats import read_splits
from recipes import composites, vehicles

RDD4D_PX = (640, 480)
COMPOSITES = 120
RARE = ["patch", "faded_marking", "manhole"]
# The real photos show no snow and next to no debris, so both count as labelled in them.
SOURCES = {
    "unlabelled": {
        **dict.fromkeys(("Czech", "Brazil", "India", "RDD4D", "Composite"), RARE[:]),
        "China": ["faded_marking", "manhole"],
        "Japan": ["patch"],
    },
    "overhead": ["China"],
    "shares": {"China": 0.8, "Brazil": 0.8, "RDD4D": 0.35, "Composite": 0.25},
}


def main(road_damage: Path, rdd4d: Path, out: Path) -> None:
    train, _ = read_splits(road_damage)
    classes = [*train.classes, *composites.KINDS, "vehicle"]
    for kind in ("images", "labels"):
        shutil.copytree(road_damage / kind, out / kind, copy_function=shutil.copyfile)
    for folder in out.glob("*/*"):
        folder.chmod(0o755)

    def add(name: str, image: Image.Image, rows: list[list[str]]) -> None:
        image.save(out / f"images/train/{name}.jpg", quality=85)
        lines = (" ".join([str(classes.index(kind)), *box]) + "\n" for kind, *box in rows)
        (out / f"labels/train/{name}.txt").write_text("".join(lines))

    with (road_damage / "rdd4d.tsv").open() as listing:
        for row in csv.DictReader(listing, delimiter="\t"):
            path = rdd4d / Path(row["image_path"]).name
            with Image.open(path) as image:
                image.draft("RGB", RDD4D_PX)
                small = image.resize(RDD4D_PX, Image.Resampling.LANCZOS)
            add(f"RDD4D_{path.stem}", small, [box.split(",") for box in row["boxes"].split()])

    chance = np.random.default_rng(0)
    empty: list[Example] = [e for e in train.examples if e.source == "Czech" and not len(e.boxes)]
    for at in range(COMPOSITES):
        kind, paint = list(composites.KINDS.items())[at % len(composites.KINDS)]
        road, other = (
            empty[row].pixels(512) for row in chance.choice(len(empty), 2, replace=False)
        )
        pixels, (left, top, right, bottom) = paint(road, other, chance)
        box = [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top]
        add(f"Composite_{at}", Image.fromarray(pixels), [[kind, *(f"{v:.5f}" for v in box)]])

    teacher = vehicles.Teacher()
    for photo in sorted(out.glob("images/*/*")):
        with Image.open(photo) as image:
            boxes = teacher.vehicles_in(image.convert("RGB"))
        with (out / "labels" / photo.parent.name / f"{photo.stem}.txt").open("a") as labels:
            np.savetxt(labels, boxes, f"{classes.index('vehicle')} %.5f %.5f %.5f %.5f")

    layout = {"train": "images/train", "val": "images/val", "names": classes}
    (out / "data.yaml").write_text(yaml.safe_dump(layout | SOURCES))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
