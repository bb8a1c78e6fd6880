"""Reads labelled folders in YOLO, Pascal VOC or COCO layout."""

import json
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml

from core import archives
from core.errors import InputError
from core.tables.reading import plain, text_of
from detection.vision.dataset import Dataset, Example
from detection.vision.kinds import OTHER_NAMES, RAIL_DEFECTS, RAIL_NAMES

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png"}
SPLITS = {"train": "train", "training": "train", "test": "test"}
SPLITS |= dict.fromkeys(("val", "valid", "validation"), "val")
HELD_OUT_SHARE = 0.2
MOST_SOURCES = 12
SLACK = 0.1  # how far past the image's edge a box may reach

Labelled = tuple[Path, str, list[tuple[str, list[float]]]]  # image, split, and its named boxes


@contextmanager
def splits_in(path: Path) -> Iterator[tuple[Dataset, Dataset]]:
    """The training and validation photos of a folder or zip."""
    path.stat()
    with tempfile.TemporaryDirectory() as folder:
        if path.suffix.lower() == ".zip":
            archives.unpack(path, Path(folder))
            path = Path(folder)
        yield read_splits(path.parent if path.is_file() else path)


def read_splits(folder: Path) -> tuple[Dataset, Dataset]:
    """With no validation split, the last fifth by name is held out: neighbours are alike."""
    files = [p for p in sorted(folder.rglob("*")) if not archives.is_clutter(p.name)]
    classes, settings = list[str](), dict[str, Any]()
    manifests = [p for p in files if p.name == "data.yaml"]
    if manifest := min(manifests, key=_depth, default=None):
        if len(sets := [p.parent.name for p in manifests if _depth(p) == _depth(manifest)]) > 1:
            raise InputError(f"{folder} holds several sets. Name one of: {', '.join(sets)}.")
        classes, settings, photos = _yolo(manifest)
    else:
        images = _Images(folder, files)
        photos = [each for p in files if p.suffix == ".json" for each in _coco(p, images)]
        photos = photos or [each for p in files if p.suffix == ".xml" for each in _voc(p, images)]
    if not (photos := [each for each in photos if each[1] != "test"]):
        raise InputError(
            f"There are no labelled images in {folder}. It needs a data.yaml, VOC or COCO files."
        )
    classes = classes or sorted({_class(name) for *_, boxes in photos for name, _ in boxes})
    if "" in classes:
        raise InputError(f"A class in {folder} has no name.")
    words = RAIL_NAMES if set(classes) & set(RAIL_DEFECTS) else {}
    classes = list(dict.fromkeys(words.get(name, name) for name in classes))
    number = {name: at for at, name in enumerate(classes)}
    number |= {word: number[name] for word, name in words.items() if name in number}
    examples = _with_sources([_example(path, boxes, number) for path, _, boxes in photos], settings)
    held_out = [split == "val" for _, split, _ in photos]
    if not any(held_out):
        held_out = [at >= len(photos) * (1 - HELD_OUT_SHARE) for at in range(1, len(photos) + 1)]
    train, val = (
        Dataset(
            classes, [e for e, h in zip(examples, held_out, strict=True) if h == own], **settings
        )
        for own in (False, True)
    )
    return train, val


def _yolo(manifest: Path) -> tuple[list[str], dict[str, Any], list[Labelled]]:
    try:
        layout = yaml.safe_load(_text(manifest))
        names = [layout["names"][index] for index in range(len(layout["names"]))]
        places = {split: Path(layout[split]) for split in ("train", "val") if layout.get(split)}
        settings = {
            "unlabelled": {k: [*map(_class, v)] for k, v in layout.get("unlabelled", {}).items()},
            "overhead": list(layout.get("overhead", [])),
            "shares": {key: abs(float(v)) for key, v in layout.get("shares", {}).items()},
        }
    except (yaml.YAMLError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            f"{manifest} must give `names`, and folders for `train` and `val`."
        ) from error
    photos = []
    for split, place in places.items():
        # Some tools write "../train/images" for a folder that lies beside the manifest.
        choices = (Path(*(part for part in place.parts if part != "..")), place)
        images = next((each for each in choices if (manifest.parent / each).is_dir()), place)
        labels = Path(*("labels" if part == "images" else part for part in images.parts))
        photos += [
            (path, split, _yolo_boxes(manifest.parent / labels / f"{path.stem}.txt", names))
            for path in sorted((manifest.parent / images).glob("[!.]*"))
            if path.suffix.lower() in IMAGE_SUFFIXES
        ]
    return list(dict.fromkeys(map(_class, names))), settings, photos


def _yolo_boxes(label: Path, names: list[str]) -> list[tuple[str, list[float]]]:
    problem = f"{label} must hold lines of class (0 to {len(names) - 1}), x, y, width and height."
    lines = [line.split() for line in _text(label).splitlines()] if label.exists() else []
    try:
        rows = np.array([line for line in lines if line], float).reshape(sum(map(bool, lines)), 5)
    except ValueError as error:
        raise InputError(problem) from error
    if not np.isin(rows[:, 0], range(len(names))).all():
        raise InputError(problem)
    corners = np.hstack([rows[:, 1:3] - rows[:, 3:] / 2, rows[:, 1:3] + rows[:, 3:] / 2])
    return [(names[int(kind)], box) for kind, box in zip(rows[:, 0], corners.tolist(), strict=True)]


def _coco(file: Path, images: "_Images") -> Iterator[Labelled]:
    try:
        content = json.loads(_text(file))
        if not isinstance(content, dict) or "annotations" not in content:
            return
        names, marks = (
            {each["id"]: each["name"] for each in content["categories"]},
            defaultdict(list),
        )
        for mark in content["annotations"]:
            marks[mark["image_id"]].append(mark)
        for image in content["images"]:
            size, boxes = [float(image["width"]), float(image["height"])] * 2, []
            for mark in marks[image["id"]]:
                x, y, width, height = map(float, mark["bbox"])
                corners = zip((x, y, x + width, y + height), size, strict=True)
                boxes.append((names[mark["category_id"]], [at / side for at, side in corners]))
            yield images.named(image["file_name"], file), images.split_of(file), boxes
    except (ValueError, LookupError, TypeError, ZeroDivisionError) as error:
        raise InputError(f"{file} is not COCO: {type(error).__name__}: {error}.") from error


def _voc(file: Path, images: "_Images") -> Iterator[Labelled]:
    try:
        root = ElementTree.fromstring(file.read_bytes().lstrip())
        if root.tag != "annotation":
            return
        size = [float(root.findtext(f"size/{side}", "")) for side in ("width", "height")] * 2
        boxes = []
        for mark in root.findall("object"):
            corners = (mark.findtext(f"bndbox/{n}", "") for n in ("xmin", "ymin", "xmax", "ymax"))
            box = [float(at) / side for at, side in zip(corners, size, strict=True)]
            boxes.append((mark.findtext("name", ""), box))
    except (ElementTree.ParseError, ValueError, LookupError, ZeroDivisionError) as error:
        raise InputError(f"{file} needs a size, and a name and bndbox for each object.") from error
    image = images.named(file.name, file, root.findtext("filename", ""))
    yield image, images.listed.get(file.stem) or images.split_of(file), boxes


class _Images:
    """Finds the image that a label file names, and the split that it is in."""

    def __init__(self, folder: Path, files: list[Path]) -> None:
        self._folder, self._by_stem = folder, defaultdict[str, list[Path]](list)
        for path in files:
            if path.suffix.lower() in IMAGE_SUFFIXES:
                self._by_stem[path.stem].append(path)
        lists = [p for p in files if "ImageSets" in p.parts and p.stem in SPLITS and p.is_file()]
        self.listed = {stem: SPLITS[p.stem] for p in lists for stem in _text(p).split()}

    def named(self, name: str, label: Path, otherwise: str = "") -> Path:
        stems = [PureWindowsPath(each).stem for each in (name, otherwise)]
        found = self._by_stem[stems[0]] or self._by_stem[stems[1]]
        if len(found) > 1:
            whole = [
                p for p in found if p.as_posix().endswith(f"/{PureWindowsPath(name).as_posix()}")
            ]
            found = [p for p in whole or found if self.split_of(p) == self.split_of(label)] or whole
        if len(found) != 1:
            raise InputError(f"{label} names {stems[0]}, but {len(found)} images fit that name.")
        return found[0]

    def split_of(self, path: Path) -> str:
        words = re.findall("[a-z]+", str(path.relative_to(self._folder).with_suffix("")).lower())
        return next((SPLITS[word] for word in words if word in SPLITS), "train")


def _example(path: Path, boxes: list[tuple[str, list[float]]], number: dict[str, int]) -> Example:
    corners = np.reshape([box for _, box in boxes], (-1, 4)).astype(float)
    if not (np.abs(corners - 0.5) <= 0.5 + SLACK).all():
        raise InputError(f"A box of {path} is outside it. YOLO's boxes are fractions, not pixels.")
    kinds = np.array([number[_class(name)] for name, _ in boxes], int)
    real = (corners[:, 2:] > corners[:, :2]).all(axis=1)
    return Example(path, corners[real].clip(0, 1), kinds[real])


def _with_sources(examples: list[Example], settings: dict[str, Any]) -> list[Example]:
    """A photo's source is the start of its name: Czech for Czech_000001.jpg."""
    starts = [re.split(r"[\W_]", e.path.name)[0].rstrip("0123456789") for e in examples]
    common = {name for name, count in Counter(starts).most_common(MOST_SOURCES) if count > 1}
    known = common.union(*settings.values()) - {""}
    return [
        replace(example, source=start if start in known else "other")
        for example, start in zip(examples, starts, strict=True)
    ]


def _class(name: object) -> str:
    return OTHER_NAMES.get(plain(name), "" if name is None else plain(name))


def _text(path: Path) -> str:
    return text_of(path.read_bytes())


def _depth(path: Path) -> int:
    return len(path.parts)
