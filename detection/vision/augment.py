"""Training views: mosaics of road, zoomed, cropped, mirrored and relit, with boxes kept in step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from detection.vision.boxes import Floats, Ints, Pixels, area
from detection.vision.dataset import Dataset, Example
from detection.vision.lighting import brightened, lit_columns
from detection.vision.scaling import resized

LEAST_SHARE_IN_VIEW = 0.2
LEAST_SIDE_PX = 3
LEAST_TILE_SHARE = 0.12
LOG_ZOOM, LOG_STRETCH = (-0.35, 0.2), 0.1
HAND_HELD_ZOOM, TILT_DEGREES = (-0.9, 0.15), 12  # track is photographed from anywhere
BLANK = 114
GENTLE_SHARE = 0.35  # of the zoom and tilt
MOST_WAITING = 4
WITH_SKY = 0.1  # so that wires and branches are learnt not to be cracks
ABOVE_ROAD = 0.06
CUT_MIX = 0.1
TURNED = {"longitudinal_crack": "transverse_crack", "transverse_crack": "longitudinal_crack"}


@dataclass(frozen=True)
class View:
    pixels: Pixels
    boxes: Floats  # in pixels
    classes: Ints
    labelled: np.ndarray  # for each pixel, a row of Views.labelled

    def cropped(self, left: int, top: int, width: int, height: int) -> "View":
        whole = self.boxes - [left, top, left, top]
        seen = whole.clip(0, [width, height, width, height])
        keep = (area(seen) > LEAST_SHARE_IN_VIEW * area(whole)) & (
            (seen[:, 2:] - seen[:, :2]).min(axis=1) > LEAST_SIDE_PX
        )
        window = np.s_[top : top + height, left : left + width]
        return View(self.pixels[window], seen[keep], self.classes[keep], self.labelled[window])

    def under(self, tile: "View", left: int, top: int) -> "View":
        """Paste a tile on top. A box shrinks to what still shows of it, or goes."""
        height, width = tile.pixels.shape[:2]
        pixels, labelled = self.pixels.copy(), self.labelled.copy()
        pixels[top : top + height, left : left + width] = tile.pixels
        labelled[top : top + height, left : left + width] = tile.labelled
        low, high = np.array([left, top]), np.array([left + width, top + height])
        start, end = self.boxes[:, :2], self.boxes[:, 2:]
        hidden = (np.minimum(end, high) - np.maximum(start, low)).clip(0)
        keep = hidden.prod(axis=1) < (1 - LEAST_SHARE_IN_VIEW) * area(self.boxes)
        spanned = ((low <= start) & (end <= high))[:, ::-1]
        trimmed = np.hstack(
            [
                np.where(spanned & (low <= start) & (start < high), high, start),
                np.where(spanned & (low < end) & (end <= high), low, end),
            ]
        )
        boxes = np.vstack([trimmed[keep], tile.boxes + [left, top, left, top]])
        return View(pixels, boxes, np.append(self.classes[keep], tile.classes), labelled)

    def rotated(self, degrees: float) -> "View":
        """Each box is taken to hold an ellipse, since its corners would overstate the new one."""
        size = self.pixels.shape[1::-1]
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
        centres = (self.boxes[:, :2] + self.boxes[:, 2:]) / 2 @ turn[:, :2].T + turn[:, 2]
        halves = np.sqrt((self.boxes[:, 2:] - self.boxes[:, :2]) ** 2 @ turn[:, :2].T ** 2) / 2
        pixels = cv2.warpAffine(self.pixels, turn, size, borderValue=(BLANK,) * 3)
        boxes = np.hstack([centres - halves, centres + halves])
        return replace(self, pixels=pixels, boxes=boxes).cropped(0, 0, *size)

    def mirrored(self) -> "View":
        boxes = self.boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [self.pixels.shape[1], 0] * 2
        return replace(self, pixels=cv2.flip(self.pixels, 1), boxes=boxes)

    def transposed(self, turned: Ints) -> "View":
        boxes, classes = self.boxes[:, [1, 0, 3, 2]], turned[self.classes]
        return View(cv2.transpose(self.pixels), boxes, classes, self.labelled.T)


class Views:
    """Half of a windscreen frame is sky, so mostly the rows that hold labels are packed."""

    def __init__(self, data: Dataset, size: int, track: bool = False) -> None:
        self.data, self.size, self.track = data, size, track
        self.sources = data.sources
        self.labelled = np.array([data.labelled_in(source) for source in self.sources])
        self.road_from = {source: self._road_from(source) for source in self.sources}
        turned = [TURNED[n] if TURNED.get(n) in data.classes else n for n in data.classes]
        self.turned = np.array([data.classes.index(name) for name in turned])

    def mosaics(self, chance: np.random.Generator, *, gentle: bool = False) -> Iterator[View]:
        """`gentle` views are close to what the detector will meet, for the end of training."""
        tiles, size = self._tiles(chance, GENTLE_SHARE if gentle else 1), self.size
        waiting: list[View] = []

        def for_slot(width: int, height: int) -> View:
            """Long cracks are learnt only if they are seen whole, so large tiles wait for room."""
            while len(waiting) < MOST_WAITING:
                waiting.append(next(tiles))
            shapes = np.array([each.pixels.shape[1::-1] for each in waiting])
            fits = np.minimum(1, [width, height] / shapes).prod(axis=1)
            best = 0 if width == height == size else fits.argmax()
            mostly = fits[best] > 0.6 or width == height == size
            return _window(waiting.pop(best) if mostly else waiting[best], width, height, chance)

        while True:
            view = View(
                np.full((size, size, 3), BLANK, np.uint8),
                np.empty((0, 4)),
                np.empty(0, int),
                np.zeros((size, size), np.int16),
            )
            top = 0
            while top < size * (1 - LEAST_TILE_SHARE):
                left, shelf = 0, size - top
                while left < size * (1 - LEAST_TILE_SHARE):
                    tile = for_slot(size - left, shelf)
                    view = view.under(tile, left, top)
                    shelf = shelf if left else tile.pixels.shape[0]
                    left += tile.pixels.shape[1]
                top += shelf
            if chance.random() < CUT_MIX and not gentle:
                width, height = chance.integers(size // 4, size // 2, 2)
                left, top = chance.integers(0, [size - width, size - height])
                view = view.under(_window(next(tiles), width, height, chance), left, top)
            yield view

    def _tiles(self, chance: np.random.Generator, strength: float) -> Iterator[View]:
        weight, count = self._sampling_weights(), len(self.data.examples)
        while True:
            # Drawn systematically, so that each photo gets its fair share.
            marks = (np.arange(count) + chance.random()) / count * weight.sum()
            for row in chance.permutation(np.searchsorted(weight.cumsum(), marks)):
                yield self._tile(self.data.examples[row], chance, strength)

    def _tile(self, example: Example, chance: np.random.Generator, strength: float) -> View:
        image = example.pixels(self.size)
        image = brightened(image) if self.track else image
        lit = lit_columns(image) if self.track else slice(0, image.shape[1])
        hand_held = self.track and lit.stop - lit.start == image.shape[1]
        zoom = np.exp(
            strength
            * (
                chance.uniform(*(HAND_HELD_ZOOM if hand_held else LOG_ZOOM))
                + LOG_STRETCH * chance.uniform(-1, 1, 2)
            )
        )
        sides = np.array(image.shape[1::-1])
        width, height = np.ceil(sides * zoom * self.size / np.sqrt(sides.prod())).astype(int)
        pixels = resized(image, width, height)
        source = np.full((height, width), self.sources.index(example.source), np.int16)
        boxes = example.boxes * [width, height, width, height]
        tile = View(_relight(pixels, chance), boxes, example.classes, source)
        if hand_held:
            tile = _recoloured(tile.rotated(strength * chance.normal(0, TILT_DEGREES)), chance)
        elif self.track:
            left, right = (each * width // image.shape[1] for each in (lit.start, lit.stop))
            tile = tile.cropped(left, 0, right - left, height)
        if self.track or example.source in self.data.overhead:
            if chance.random() < 0.5:
                tile = tile.transposed(self.turned).mirrored().transposed(self.turned)
            if chance.random() < 0.25 * strength:
                tile = tile.transposed(self.turned)
        elif chance.random() > WITH_SKY:
            highest = example.boxes[:, 1].min(initial=self.road_from[example.source])
            top = max(int(height * (highest - ABOVE_ROAD)), 0)
            tile = tile.cropped(0, top, width, height - top)
        return tile.mirrored() if chance.random() < 0.5 else tile

    def _road_from(self, source: str) -> float:
        tops = np.concatenate([e.boxes[:, 1] for e in self.data.examples if e.source == source])
        return float(np.quantile(tops, 0.15)) if len(tops) else 0

    def _sampling_weights(self) -> Floats:
        """Show photos of rare classes more often, and empty ones less."""
        examples, classes = self.data.examples, range(len(self.data.classes))
        holds = np.array([np.isin(classes, example.classes) for example in examples])
        boost = np.sqrt(0.2 / holds.mean(axis=0).clip(1e-3)).clip(1)
        share = [self.data.shares.get(example.source, 1) for example in examples]
        return (holds * boost).max(axis=1).clip(0.5) * share


def _window(tile: View, width: int, height: int, chance: np.random.Generator) -> View:
    """At most so large a part of the tile, around one of its boxes if it has any."""
    whole = np.array(tile.pixels.shape[1::-1])
    sides = np.minimum(whole, [width, height])
    corner = chance.uniform(0, whole - sides)
    if len(tile.boxes):
        centre = chance.choice(tile.boxes).reshape(2, 2).mean(axis=0)
        corner = (centre - sides * chance.uniform(0.2, 0.8, 2)).clip(0, whole - sides)
    return tile.cropped(*corner.astype(int), *sides)


def _recoloured(tile: View, chance: np.random.Generator) -> View:
    """So that a clip is known by its shape, whatever its paint or rust."""
    kept = chance.uniform(0, 1.4)
    mix = kept * np.eye(3) + (1 - kept) / 3 + chance.normal(0, 0.03, (3, 3))
    return replace(tile, pixels=cv2.transform(tile.pixels, mix))


def _relight(image: np.ndarray, chance: np.random.Generator) -> Pixels:
    gain = chance.uniform(0.7, 1.3) * chance.uniform(0.95, 1.05, 3)
    curve = (np.arange(256)[:, None] / 255) ** chance.uniform(0.75, 1.33) * gain * 255
    curve += chance.uniform(-15, 15)
    return np.asarray(cv2.LUT(image, curve.clip(0, 255).astype(np.uint8)[None]), dtype=np.uint8)
