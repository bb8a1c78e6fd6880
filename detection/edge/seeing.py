"""Runs a survey's detector and fusion rules on the vehicle's frames."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from core.errors import InputError
from detection.classes import DEFECT_CLASSES, RAIL_DEFECTS
from detection.edge.reports import Box, as_boxes
from detection.edge.shots import Shot
from detection.findings import least_score
from detection.footage.quality import why_unfit
from detection.vision.boxes import Findings, Pixels
from detection.vision.detector import load_detector
from detection.vision.kinds import VEHICLE
from detection.vision.rules import Table, rulings
from detection.weights import CONTEXT_OF, SHIPPED


class Eyes:
    def __init__(self, mode: str, weights: list[Path]) -> None:
        """The shipped weights stand in for each branch that is not given."""
        shipped = [SHIPPED / f"{name}.safetensors" for name in (mode, *CONTEXT_OF.get(mode, []))]
        self._mode, self._detector = mode, load_detector(*weights, *shipped[len(weights) :])
        self.card, self.fingerprint = self._detector.card, self._detector.fingerprint

    def look(self, shots: Iterable[Shot], table: Table) -> Iterator[tuple[Shot, Findings | str]]:
        """Each shot's findings, or why it has none. `shot.image` is set if it could be read."""
        least = least_score(self.card, table)
        with closing(self._detector.stream(shots, self._read, least)) as results:
            for shot, found in results:
                yield shot, str(found) if isinstance(found, InputError) else found

    def boxes(self, found: Findings) -> list[Box]:
        return as_boxes(found, self.card.classes)

    def shows_something(self, found: Findings) -> bool:
        sure = found.classes[found.scores >= self.card.min_score]
        return any(self.card.classes[index] != VEHICLE for index in sure)

    def urgent(self, found: Findings, table: Table) -> list[str]:
        """The classes that someone may be called out for. On rail, even a void one is."""
        kinds = [self.card.classes[index] for index in found.classes]
        judged = zip(kinds, found.scores, rulings(found, self.card, table), strict=True)
        return sorted(
            {
                kind
                for kind, score, ruling in judged
                if kind in DEFECT_CLASSES
                and DEFECT_CLASSES[kind].urgent
                and score >= self.card.min_score
                and (kind in RAIL_DEFECTS or not (ruling.void or kind in self.card.unvalidated))
            }
        )

    def _read(self, shot: Shot) -> Pixels:
        shot.image = shot.pixels(self.card.recipe.size)
        if reason := why_unfit(shot.image, self._mode):
            raise InputError(reason)
        return shot.image
