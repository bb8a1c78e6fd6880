"""From images to scored boxes, on whatever hardware there is."""

import ctypes.util
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Protocol, TypeVar

import cv2
import numpy as np

from core.errors import InputError
from core.threads import in_threads
from detection.vision import fusion
from detection.vision.boxes import Findings, Floats, Maps, Pixels, overlap, together
from detection.vision.calibration import expit, logit
from detection.vision.card import Card, fingerprint, joined
from detection.vision.lighting import brightened, lit_columns
from detection.vision.looks import COUNTS_FROM, LOOKS, SAME_THING_IOU, Look, averaged
from detection.vision.on_cpu import OnCpu
from detection.vision.scaling import STRIDES, crop, for_detector
from detection.vision.sky import sky_rows

MOST_CANDIDATES = 1000
MOST_FINDINGS = 100
WORTH_A_LOOK = 0.05  # the detector's own score from which a box gets a second opinion
MOST_OPINIONS = 12

Item = TypeVar("Item")


class Engine(Protocol):
    batch: int

    def maps(self, images: Sequence[Pixels]) -> list[Maps]: ...

    def opinions(self, crops: Sequence[Pixels]) -> Floats: ...


class Detector:
    """One set of weights, or several branches that see the same image: rail defects and context."""

    def __init__(self, *weights: Path, engine: Callable[[Path], Engine] | None = None) -> None:
        self._branches = [(Card.beside(each), (engine or best_engine)(each)) for each in weights]
        self.card = joined([card for card, _ in self._branches])
        self.fingerprint = " ".join(map(fingerprint, weights))

    def look_once(self) -> "Detector":
        for card, _ in self._branches:
            card.recipe = replace(card.recipe, looks=1)
        return self

    def find(
        self, images: Sequence[Pixels], min_score: float | None = None, *, fused: bool = True
    ) -> list[Findings]:
        """Upright RGB images of any size. Void boxes are included; see `rules.rulings`."""
        least = self.card.min_score if min_score is None else min_score
        found = [_find(*branch, images, least, fused) for branch in self._branches]
        counts = [len(card.classes) for card, _ in self._branches]
        return [together(own, counts) for own in zip(*found, strict=True)]

    def stream(
        self,
        items: Iterable[Item],
        read: Callable[[Item], Pixels],
        min_score: float | None = None,
        *,
        fused: bool = True,
    ) -> Generator[tuple[Item, Findings | InputError]]:
        """In order, and in bounded memory. Threads read some items while others are inferred."""

        def work(some: list[Item]) -> list[tuple[Item, Findings | InputError]]:
            images, results = {}, dict[int, Findings | InputError]()
            for at, item in enumerate(some):
                try:
                    images[at] = read(item)
                except InputError as error:
                    results[at] = error
            found = self.find(list(images.values()), min_score, fused=fused)
            results.update(zip(images, found, strict=True))
            return [(item, results[at]) for at, item in enumerate(some)]

        rest = iter(items)
        batches = iter(lambda: list(islice(rest, self._branches[0][1].batch)), [])
        with closing(in_threads(work, batches)) as results:
            for some in results:
                yield from some


def _find(
    card: Card, engine: Engine, images: Sequence[Pixels], least: float, fused: bool
) -> list[Findings]:
    fused = fused and card.fused is not None
    floor = min(card.alone.least_detector_score(least), WORTH_A_LOOK if fused else 1)
    looks = LOOKS[: card.recipe.looks]
    floor = min(floor, COUNTS_FROM) if looks[1:] else floor
    seen = zip(*(_look(card, engine, images, look, floor) for look in looks), strict=True)
    results = []
    for image, found in zip(images, map(averaged, seen), strict=True):
        found = fusion.scored(_second_opinion(card, engine, image, found) if fused else found, card)
        results.append(found[found.scores >= least])
    return results


def _look(
    card: Card, engine: Engine, images: Sequence[Pixels], look: Look, floor: float
) -> list[Findings]:
    small = [look.at(for_detector(each, round(card.recipe.size * look.zoom))) for each in images]
    small = [brightened(each) for each in small] if card.recipe.track else small
    windows = [_window(each, card) for each in small]
    parts = [np.ascontiguousarray(each[at]) for each, at in zip(small, windows, strict=True)]
    results = []
    for at, maps in enumerate(engine.maps(parts)):
        found, (rows, columns) = _decode(maps, parts[at].shape[:2], floor), windows[at]
        in_pixels = found.boxes * (parts[at].shape[1::-1] * 2) + [columns.start, rows.start] * 2
        results.append(look.undone(replace(found, boxes=in_pixels / (small[at].shape[1::-1] * 2))))
    return results


def _window(image: Pixels, card: Card) -> tuple[slice, slice]:
    """The rows and columns worth looking at."""
    return np.s_[0:, lit_columns(image)] if card.recipe.track else np.s_[sky_rows(image) :, 0:]


def _second_opinion(card: Card, engine: Engine, image: Pixels, found: Findings) -> Findings:
    boxes = found.boxes[found.scores >= WORTH_A_LOOK][:MOST_OPINIONS]
    chances: Floats = np.empty((0, len(fusion.VERDICTS)))
    if len(boxes):
        chances = _softmax(engine.opinions([crop(image, box) for box in boxes]))
    return fusion.with_opinions(found, chances, card.classes)


def best_engine(weights: Path) -> Engine:
    cv2.setNumThreads(0)  # there is a thread for each core already
    if ctypes.util.find_library("cuda"):  # asking torch takes seconds
        import torch

        if torch.cuda.is_available():
            from detection.vision.on_gpu import OnGpu

            return OnGpu(weights)
    return OnCpu(weights)


def load_detector(*weights: Path) -> Detector:
    """Kept between a worker's jobs, until the model changes."""
    return _loaded(weights, tuple(each.with_suffix(".json").stat().st_mtime_ns for each in weights))


@lru_cache(maxsize=2)
def _loaded(weights: tuple[Path, ...], changed_ns: tuple[int, ...]) -> Detector:
    return Detector(*weights)


def _decode(maps: Maps, shape: tuple[int, ...], floor: float) -> Findings:
    logits, sides_of = maps
    anchor, classes = np.nonzero(logits >= logit(np.array(floor)))
    order = np.argsort(-logits[anchor, classes], kind="stable")[:MOST_CANDIDATES]
    anchor, classes = anchor[order], classes[order]
    scores, (centres, strides) = expit(logits[anchor, classes]), _anchors(*shape)
    sides = sides_of(anchor)
    bins = sides.shape[1] // 4
    reach = _softmax(sides.reshape(-1, 4, bins)) @ np.arange(bins) * strides[anchor]
    corners = np.hstack([centres[anchor] - reach[:, :2], centres[anchor] + reach[:, 2:]])
    boxes = (corners / np.tile(shape[::-1], 2)).clip(0, 1)

    free, kept = np.ones(len(boxes), bool), list[int]()
    while free.any() and len(kept) < MOST_FINDINGS:
        best = int(free.argmax())
        same = free & (classes == classes[best])
        same[same] = overlap(boxes[[best]], boxes[same])[0] > SAME_THING_IOU
        same[best] = True
        free &= ~same
        kept.append(best)
    return Findings(boxes[kept], scores[kept], classes[kept], {"detector": scores[kept]})


@lru_cache(maxsize=16)
def _anchors(height: int, width: int) -> tuple[Floats, Floats]:
    """The centre and stride of each anchor, in pixels."""
    cells = [np.indices((height // n, width // n))[::-1].reshape(2, -1).T for n in STRIDES]
    strides = np.repeat(STRIDES, [len(each) for each in cells])[:, None]
    return (np.concatenate(cells) + 0.5) * strides, strides


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
