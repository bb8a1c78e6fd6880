"""A table as a dataclass of arrays, which is indexed by row as one array would be."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]


class Columns:
    def __post_init__(self) -> None:
        """A single number stands for a column of it."""
        first = next(iter(vars(self).values()))
        for name, column in vars(self).items():
            if type(column) in (float, int, bool):
                vars(self)[name] = np.full_like(first, column, np.result_type(column, first))

    def __getitem__(self, rows: Any) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))

    def __setitem__(self, rows: Any, other: Self) -> None:
        for name, column in vars(self).items():
            column[rows] = getattr(other, name)
