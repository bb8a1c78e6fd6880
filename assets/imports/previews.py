"""The little of a file that the wizard shows: its first rows, and a sketch of its shapes."""

from typing import Any

import numpy as np
import pandas as pd
import shapely

from core.geometry import Lines
from core.tables.values import as_text

ROWS = 5
MOST_SHAPES = 5000
DETAIL = 2000  # points across the whole extent


def first_rows(table: pd.DataFrame) -> list[list[str]]:
    head = table.head(ROWS)
    columns = [as_text(head.iloc[:, at]).str[:60].tolist() for at in range(head.shape[1])]
    return [list(row) for row in zip(*columns, strict=True)]


def sketch(drawn: dict[str, Lines]) -> dict[str, Any]:
    """GeoJSON geometry by what happens to it, thinned evenly if there is too much."""
    groups = {name: shapes[~shapely.is_missing(shapes)] for name, shapes in drawn.items()}
    groups = {
        name: each[:: len(each) // MOST_SHAPES + 1] for name, each in groups.items() if len(each)
    }
    if not groups:
        return {}
    west, south, east, north = shapely.total_bounds(np.concatenate(list(groups.values())))
    tolerance = max(east - west, north - south) / DETAIL
    return {
        name: shapely.geometry.mapping(
            shapely.GeometryCollection(list(shapely.simplify(each, tolerance)))
        )
        for name, each in groups.items()
    }
