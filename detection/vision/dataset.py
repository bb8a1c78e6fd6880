"""Labelled photos, whatever format they came in."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from core.errors import InputError
from detection.vision.boxes import Floats, Ints, Pixels, overlap
from detection.vision.kinds import IS_ALSO


@dataclass(frozen=True)
class Example:
    path: Path
    boxes: Floats  # fractions of the image
    classes: Ints
    source: str = ""

    def pixels(self, at_least_px: int) -> Pixels:
        try:
            with Image.open(self.path) as image:
                image.draft("RGB", (at_least_px, at_least_px))
                ImageOps.exif_transpose(image, in_place=True)
                return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
        except (OSError, Image.DecompressionBombError) as error:
            raise InputError(f"{self.path} is not a readable image.") from error


@dataclass(frozen=True)
class Dataset:
    classes: list[str]
    examples: list[Example]
    unlabelled: dict[str, list[str]] = field(default_factory=dict)  # classes, by source
    overhead: list[str] = field(default_factory=list)  # sources whose camera points down
    shares: dict[str, float] = field(default_factory=dict)  # how often a source is shown

    @property
    def sources(self) -> list[str]:
        return sorted({example.source for example in self.examples})

    def labelled_in(self, source: str) -> np.ndarray:
        return ~np.isin(self.classes, self.unlabelled.get(source, []))

    def with_classes(self, classes: list[str]) -> "Dataset":
        """Renumbered. Other classes' boxes are dropped, and new classes are labelled nowhere."""
        names = [n if n in classes else IS_ALSO.get(n, n) for n in self.classes]
        number = np.array([classes.index(n) if n in classes else -1 for n in names], int)
        kept = [number[example.classes] >= 0 for example in self.examples]
        examples = [
            replace(each, boxes=each.boxes[keep], classes=number[each.classes[keep]])
            for each, keep in zip(self.examples, kept, strict=True)
        ]
        for kind, also in IS_ALSO.items():
            if kind in classes and also in classes:
                examples = [_also(e, classes.index(kind), classes.index(also)) for e in examples]
                names += [also] * (kind in names)
        new = [name for name in classes if name not in names]
        unlabelled = {name: [*self.unlabelled.get(name, []), *new] for name in self.sources}
        return replace(self, classes=classes, examples=examples, unlabelled=unlabelled)


def _also(example: Example, kind: int, also: int) -> Example:
    own, known = (example.boxes[example.classes == each] for each in (kind, also))
    more = own[~(overlap(own, known) > 0.5).any(axis=1)]
    classes = np.append(example.classes, np.full(len(more), also))
    return replace(example, boxes=np.vstack([example.boxes, more]), classes=classes)
