"""The dated records of one measure, with the inputs that held at each."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np

from twin.dynamics.columns import Columns, Flags, Floats, Ints


class Source(IntEnum):
    """In the order that records of one day are applied."""

    WORK = 0
    INSPECTION = 1
    CAMERA = 2


@dataclass(frozen=True)
class Records(Columns):
    """Sorted by segment, time and source. A segment's first is a reading, or its rebuilding."""

    segment: Ints
    year: Floats
    source: Ints
    value: Floats  # a level, or for work the share of degradation that it leaves
    noise: Floats  # a camera's standard deviation, or an inspection's as a multiple of the usual
    family: Ints  # an index into `Series.families`
    structural: Any = 1.0  # g1
    context: Any = 1.0  # g2
    distress: Any = 0.0  # what g3 has beyond D
    structural_unknown: Any = 1.0
    context_unknown: Any = 1.0

    @property
    def inspected(self) -> Flags:
        return self.source == Source.INSPECTION

    @property
    def opens(self) -> Flags:
        return np.diff(self.segment, prepend=-1) != 0

    @property
    def closes(self) -> Flags:
        return np.diff(self.segment, append=-1) != 0

    def latest(self, marked: Flags) -> Ints:
        """For each row, its segment's last marked row up to it, or -1."""
        rows = np.maximum.accumulate(np.where(marked, np.arange(len(marked)), -1))
        return np.where(self.segment[rows] == self.segment, rows, -1)

    def previous(self, marked: Flags) -> Ints:
        """The same, but strictly before it."""
        return np.where(self.opens, -1, np.roll(self.latest(marked), 1))

    def mended(self, by: float) -> Flags:
        """Inspections that improve too much on the one before for it to be noise."""
        before = self.previous(self.inspected)
        allowed = by * np.maximum(self.noise, self.noise[before])
        return self.inspected & (before >= 0) & (self.value[before] - self.value > allowed)

    def spells(self, mended_by: float) -> Ints:
        """Numbers the runs of records with no work in them, recorded or not."""
        return np.cumsum(self.opens | (self.source == Source.WORK) | self.mended(mended_by))

    def follows(self, mended_by: float) -> Flags:
        """Inspections with no work since the inspection before."""
        before, spells = self.previous(self.inspected), self.spells(mended_by)
        return self.inspected & (before >= 0) & (spells[before] == spells)


@dataclass(frozen=True)
class Series:
    """Everything recorded of one measure on one mode."""

    mode: str
    measure: str
    records: Records
    families: list[tuple[str, str]]  # surface and class
    ceiling: float = 1.0
    whole: bool = False  # whether it is read in whole numbers

    @property
    def family_names(self) -> list[str]:
        return [" / ".join(family) for family in self.families]
