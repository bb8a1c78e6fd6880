"""How well findings match labels: boxes by the COCO rules, and frames as in the rail paper."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from detection.vision.boxes import Findings, Floats, Ints, overlap
from detection.vision.dataset import Dataset, Example
from detection.vision.kinds import RAIL_DAMAGE, ROAD_DAMAGE

OVERLAPS = np.linspace(0.5, 0.95, 10)
RECALLS = np.linspace(0, 1, 101)
SUBJECTS = {"cracks and potholes": ROAD_DAMAGE, "fasteners, surface defects and nuts": RAIL_DAMAGE}
BANDS = (0.05, 0.15, 0.25, 0.4, 0.55, 0.7, 1.0001)

Figures = dict[str, Any]


@dataclass(frozen=True)
class Rows:
    """A row for each box, of any number of images."""

    images: Ints
    classes: Ints
    scores: Floats
    hits: np.ndarray  # whether it is right, at each of the overlaps

    def __getitem__(self, rows: np.ndarray) -> "Rows":
        return Rows(*(getattr(self, field.name)[rows] for field in fields(self)))


class Matches:
    def __init__(self, data: Dataset, found: Sequence[Findings]) -> None:
        """Findings of a class that their photo's source did not label are left out."""
        self.data = data
        pairs = list(zip(data.examples, found, strict=True))
        self.found = [own[data.labelled_in(each.source)[own.classes]] for each, own in pairs]
        self.rows = Rows(
            np.repeat(np.arange(len(pairs)), [len(own.scores) for own in self.found]),
            np.concatenate([own.classes for own in self.found]),
            np.concatenate([own.scores for own in self.found]),
            np.concatenate([hits(*pair) for pair in zip(data.examples, self.found, strict=True)]),
        )
        kinds = range(len(data.classes))
        self.labels = np.array(
            [np.bincount(e.classes, minlength=len(kinds)) for e in data.examples]
        )
        known = (name for name, own in SUBJECTS.items() if set(own) & set(data.classes))
        self.subject = next(known, "labelled classes")  # what the headline figures are of
        self.damage = [
            k for k in kinds if data.classes[k] in SUBJECTS.get(self.subject, data.classes)
        ]

    def summary(self, min_score: float, source: str | None = None) -> Figures:
        """Average precision over all findings; the rest for those from `min_score` up."""
        images = np.array([source in (None, each.source) for each in self.data.examples])
        by_class = {
            name: self._of_class(kind, images, min_score)
            for kind, name in enumerate(self.data.classes)
            if self.labels[images, kind].any()
        }

        damage = [self.data.classes[kind] for kind in self.damage]

        def mean(key: str, names: Sequence[str] = ()) -> float:
            values = [own[key] for name, own in by_class.items() if not names or name in names]
            return round(sum(values) / max(len(values), 1), 4)

        return {
            "images": int(images.sum()),
            "map50": mean("ap50"),
            "map50_95": mean("ap50_95"),
            "damage_map50": mean("ap50", damage),
            "damage_map50_95": mean("ap50_95", damage),
            **self.at(min_score, self.damage, images),
            "classes": by_class,
        }

    def at(self, min_score: float, kinds: list[int], images: np.ndarray | None = None) -> Figures:
        """A frame is positive if it has any box of these classes."""
        images = np.ones(len(self.labels), bool) if images is None else images
        rows = self.rows
        rows = rows[np.isin(rows.classes, kinds) & images[rows.images] & (rows.scores >= min_score)]
        right, labels = rows.hits[:, 0].sum(), self.labels[images][:, kinds].sum(axis=1)
        findings = np.bincount(rows.images, minlength=len(images))[images]
        damaged, flagged = labels > 0, findings > 0
        return {
            "boxes": int(labels.sum()),
            "precision": _share(right, findings.sum()),
            "recall": _share(right, labels.sum()),
            "f1": _share(2 * right, findings.sum() + labels.sum()),
            "accuracy": _share((damaged == flagged).sum(), len(labels)),
            "frame_precision": _share(damaged[flagged].sum(), flagged.sum()),
            "true_positive_rate": _share(flagged[damaged].sum(), damaged.sum()),
            "false_positive_rate": _share(flagged[~damaged].sum(), (~damaged).sum()),
            "undamaged_frames": int((~damaged).sum()),
            "false_alarms_per_100": _share(100 * findings[~damaged].sum(), (~damaged).sum()),
        }

    def curve(self, kind: int) -> Floats:
        """Precision at each of the recalls."""
        return precisions(self._ranked(kind).hits[:, 0], self.labels[:, kind].sum())

    def reliability(self) -> list[Figures]:
        """For each band of scores, how often its findings are right."""
        band = np.digitize(self.rows.scores, BANDS)
        return [
            {
                "from": BANDS[at - 1],
                "findings": int(own.sum()),
                "score": round(float(self.rows.scores[own].mean()), 3),
                "right": round(float(self.rows.hits[own, 0].mean()), 3),
            }
            for at in range(1, len(BANDS))
            if (own := band == at).any()
        ]

    def confusion(self, min_score: float) -> list[list[int]]:
        """Rows are labels and columns findings; the last of each is "nothing"."""
        counts = np.zeros((len(self.data.classes) + 1,) * 2, int)
        for example, found in zip(self.data.examples, self.found, strict=True):
            found = found[found.scores >= min_score]
            overlaps, free = overlap(found.boxes, example.boxes), np.ones(len(example.boxes), bool)
            for kind, row in zip(found.classes, overlaps, strict=True):
                fits = np.flatnonzero(free & (row >= OVERLAPS[0]))
                label = (
                    fits[np.argmax(row[fits] + (example.classes[fits] == kind))]
                    if len(fits)
                    else None
                )
                counts[-1 if label is None else example.classes[label], kind] += 1
                free[[] if label is None else label] = False
            np.add.at(counts[:, -1], example.classes[free], 1)
        return list(counts.tolist())

    def _of_class(self, kind: int, images: np.ndarray, min_score: float) -> Figures:
        rows, count = self._ranked(kind), self.labels[images, kind].sum()
        each = [average_precision(column, count) for column in rows.hits[images[rows.images]].T]
        labelled = [self.data.labelled_in(example.source)[kind] for example in self.data.examples]
        figures = {"ap50": round(each[0], 4), "ap50_95": round(float(np.mean(each)), 4)}
        return figures | self.at(min_score, [kind], images & labelled)

    def _ranked(self, kind: int) -> Rows:
        rows = self.rows[self.rows.classes == kind]
        return rows[np.argsort(-rows.scores, kind="stable")]


def precisions(right: np.ndarray, labelled: int) -> Floats:
    """`right` is in order of falling score."""
    so_far = np.cumsum(right)
    precision = so_far / np.arange(1, len(right) + 1)
    best_from_here = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return best_from_here[np.searchsorted(so_far / labelled, RECALLS)]


def average_precision(right: np.ndarray, labelled: int) -> float:
    return float(precisions(right, labelled).mean())


def hits(example: Example, found: Findings) -> np.ndarray:
    """Whether each finding is right at each overlap. A label goes to the best finding on it."""
    overlaps = overlap(found.boxes, example.boxes) * (found.classes[:, None] == example.classes)
    right = np.zeros((len(overlaps), len(OVERLAPS)), dtype=bool)
    for column, least in enumerate(OVERLAPS):
        free = np.ones(len(example.boxes), dtype=bool)
        for row in np.flatnonzero((overlaps >= least).any(axis=1)):
            label = np.argmax(overlaps[row] * free)
            if free[label] and overlaps[row, label] >= least:
                right[row, column], free[label] = True, False
    return right


def _share(part: float, whole: float) -> float:
    return round(float(part / max(whole, 1)), 4)
