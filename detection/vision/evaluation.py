"""Scores a detector on labelled photos, for its report and for its calibration."""

import base64
import re
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from safetensors.numpy import load

from core.errors import InputError
from detection.vision import faces, fusion
from detection.vision.boxes import Findings, Floats, Pixels, area, overlap
from detection.vision.calibration import Calibration, calibrate
from detection.vision.card import Card
from detection.vision.dataset import Dataset, Example
from detection.vision.detector import Detector
from detection.vision.rules import Table, standing
from detection.vision.scaling import resized
from detection.vision.scoring import Figures, Matches

LOWEST_SCORE = 0.001  # average precision needs the unlikely findings too
LUMINANCE = range(-30, 31, 10)
THRESHOLDS = np.r_[0.01, 0.025, np.arange(0.05, 0.96, 0.05)].round(3)
CALIBRATED_FROM = 0.03
FOLDS, FOLD_BLOCK = 5, 10
MISTAKES_SHOWN = 6  # of each kind
PICTURE_PX = 512

Report = Callable[[str, int, int], None]


def findings(
    detector: Detector, data: Dataset, report: Report, *, luminance: int = 0, fused: bool = True
) -> list[Findings]:
    def read(example: Example) -> Pixels:
        image = example.pixels(detector.card.recipe.size)
        return cv2.add(image, (luminance,) * 4) if luminance else image

    found, stage = [], f"Luminance {luminance:+}" if luminance else "Detecting"
    for _, own in detector.stream(data.examples, read, LOWEST_SCORE, fused=fused):
        if isinstance(own, InputError):
            raise own
        found.append(own)
        report(stage, len(found), len(data.examples))
    return found


def evaluate(
    branches: list[Path], data: Dataset, table: Table, report: Report, *, quick: bool = False
) -> Figures:
    detector = Detector(*branches)
    card, least = detector.card, detector.card.min_score
    data = data.with_classes(card.classes)
    if not any(data.labelled_in(source).any() for source in data.sources):
        raise InputError(f"The labels have none of these classes: {', '.join(card.classes)}.")

    def matches(found: list[Findings]) -> Matches:
        return Matches(data, [standing(own, card, table) for own in found])

    found = findings(detector, data, report)
    plain = matches(found)
    started = time.perf_counter()
    alone = Matches(data, findings(detector, data, report, fused=False))
    seconds = time.perf_counter() - started
    kinds = [(at, name) for at, name in enumerate(card.classes) if plain.labels[:, at].any()]
    lit = {
        step: matches(findings(detector, data, report, luminance=step)) if step else plain
        for step in ([] if quick else LUMINANCE)
    }
    return plain.summary(least) | {
        "min_score": least,
        "sources": {source: plain.summary(least, source) for source in data.sources},
        "without_fusion": headline(alone, least),
        "subject": plain.subject,
        "sweep": [_at_threshold(at, data, found, card, table) for at in THRESHOLDS.tolist()],
        "curves": {name: plain.curve(at)[::2].round(3).tolist() for at, name in kinds},
        "confusion": {"names": [*card.classes, "nothing"], "counts": plain.confusion(least)},
        "reliability": plain.reliability(),
        "luminance": [{"step": step} | headline(each, least) for step, each in lit.items()],
        **complexity(branches),
        "milliseconds": round(1000 * seconds / len(data.examples), 1),
        "mistakes": _mistakes(plain, least),
    }


def calibrated(
    card: Card, data: Dataset, found: list[Findings], table: Table
) -> tuple[Card, Figures]:
    """The card with its scores calibrated, and figures that owe nothing to that fit: each photo's
    findings are scored by a fit to other photos.
    """
    folds = np.arange(len(found)) // min(FOLD_BLOCK, len(found) // FOLDS + 1) % FOLDS
    matches = Matches(data, found)
    cards = [_fitted(card, matches, folds != fold) for fold in range(FOLDS)]
    pairs = [(own, cards[fold]) for own, fold in zip(found, folds, strict=True)]
    fused = Matches(data, [standing(fusion.scored(*pair), pair[1], table) for pair in pairs])
    check = headline(fused, card.min_score) | {"reliability": fused.reliability()}
    return _fitted(card, matches, folds >= 0), check


def _fitted(card: Card, matches: Matches, images: np.ndarray) -> Card:
    rows = matches.rows
    evidence = {
        name: np.concatenate([own.evidence[name] for own in matches.found])
        for name in matches.found[0].evidence
    }

    def fit(sources: list[str]) -> Calibration:
        use = images[rows.images] & (evidence["detector"] >= CALIBRATED_FROM)
        use &= np.isfinite([evidence[name] for name in sources]).all(axis=0)
        said = {name: evidence[name][use] for name in sources}
        return calibrate(said, rows.classes[use], rows.hits[use, 0], len(card.classes))

    return replace(card, alone=fit(["detector"]), fused=card.fused and fit(list(evidence)))


def headline(matches: Matches, min_score: float) -> Figures:
    return {key: value for key, value in matches.summary(min_score).items() if key != "classes"}


def complexity(branches: list[Path]) -> Figures:
    contents = [each.read_bytes() for each in branches]
    size = sum(map(len, contents))
    return {"parameters": sum(map(_parameters, contents)), "megabytes": round(size / 1e6, 1)}


def _at_threshold(
    least: float, data: Dataset, found: list[Findings], card: Card, table: Table
) -> Figures:
    """As in the rail paper, one threshold serves both findings and their context."""
    table = replace(table, rules=tuple(replace(rule, threshold=least) for rule in table.rules))
    matches = Matches(data, [standing(own[own.scores >= least], card, table) for own in found])
    return {"score": least} | matches.at(least, matches.damage)


def _parameters(weights: bytes) -> int:
    return sum(v.size for name, v in load(weights).items() if re.search(r"\.(weight|bias)", name))


def _mistakes(matches: Matches, min_score: float) -> list[Figures]:
    """The surest findings that touch no label, and the largest labels that no finding touches."""
    alarms, misses, names = [], [], matches.data.classes
    for example, found in zip(matches.data.examples, matches.found, strict=True):
        found = found[found.scores >= min_score]
        touching = overlap(found.boxes, example.boxes) > 0.1
        for at in np.flatnonzero(~touching.any(axis=1))[:1]:
            what = f"False alarm: {names[found.classes[at]]}, at {found.scores[at]:.0%}"
            alarms.append((found.scores[at], what, example, found.boxes[at]))
        sizes = area(example.boxes) * ~touching.any(axis=0)
        if sizes.any():
            what = f"Missed: {names[example.classes[sizes.argmax()]]}"
            misses.append((sizes.max(), what, example, example.boxes[sizes.argmax()]))
    return [
        {"what": what.replace("_", " "), "image": example.path.name, "jpeg": _picture(example, box)}
        for kind in (alarms, misses)
        for _, what, example, box in sorted(kind, key=lambda each: -each[0])[:MISTAKES_SHOWN]
    ]


def _picture(example: Example, box: Floats) -> str:
    image = example.pixels(PICTURE_PX)
    image = faces.blurred(image, faces.find_faces(image))
    sides = (np.array(image.shape[1::-1]) * PICTURE_PX / max(image.shape)).astype(int).clip(1)
    image = resized(image, *sides)
    for corners, colour in (
        *((each, (143, 211, 255)) for each in example.boxes),
        (box, (255, 214, 10)),
    ):
        start, end = (corners.reshape(2, 2) * sides).astype(int).tolist()
        cv2.rectangle(image, start, end, colour, 2)
    jpeg = cv2.imencode(".jpg", image[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return base64.b64encode(jpeg.tobytes()).decode()
