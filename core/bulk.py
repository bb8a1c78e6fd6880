"""Whole tables between the database and pandas, with no model instance per row."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
from django.db import connection
from django.db.models import Model, QuerySet

ROWS_AT_ONCE = 20_000


def read_rows(rows: QuerySet[Any], *fields: str, **renamed: str) -> pd.DataFrame:
    """Columns take their type from the model's fields, even when there are no rows."""
    values = rows.values_list(*fields, *renamed.values())
    selected = values.query.chain().get_compiler(connection=connection)
    selected.setup_query()
    names = [*fields, *renamed]
    types = {
        name: _dtype(column.output_field)
        for name, (column, _, _) in zip(names, selected.select, strict=True)
    }
    records, parts = values.iterator(ROWS_AT_ONCE), list[pd.DataFrame]()
    while (some := list(islice(records, ROWS_AT_ONCE))) or not parts:
        part = pd.DataFrame(some, columns=names, dtype=object)
        parts.append(part.astype(types))
    return pd.concat(parts, ignore_index=True)


def write_rows(model: type[Model], rows: pd.DataFrame, *, replacing: Sequence[str] = ()) -> None:
    """Insert rows named by database column, updating those that match on `replacing`."""
    quote = connection.ops.quote_name
    columns = [quote(name) for name in rows.columns]
    sql = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) "
        f"VALUES ({', '.join(['%s'] * len(columns))})"
    )
    if replacing:
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
        sql += f" ON CONFLICT ({', '.join(map(quote, replacing))}) DO UPDATE SET {updates}"
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows.iloc[start : start + ROWS_AT_ONCE]
            records: Any = zip(*(_values(some[name]) for name in some), strict=True)
            cursor.executemany(sql, records)


def _dtype(field: Any) -> str:
    kind = field.get_internal_type()
    if kind in ("DateField", "DateTimeField"):
        return "datetime64[s]" if kind == "DateField" else "datetime64[us, UTC]"
    if kind in ("FloatField", "DecimalField"):
        return "float64"
    if kind in ("CharField", "TextField"):
        return "str"
    if kind == "ForeignKey" or kind.endswith(("IntegerField", "AutoField")):
        return "Int64"
    return "bool" if kind == "BooleanField" else "object"


def _values(column: pd.Series) -> list[Any]:
    if pd.api.types.is_datetime64_any_dtype(column):
        codes, moments = column.factorize()
        if column.dt.tz is None:
            spelled = [str(day) for day in moments.date]
        else:
            spelled = [str(each) for each in moments.tz_convert(None).to_pydatetime()]
        return np.array([*spelled, None], dtype=object)[codes].tolist()
    return column.to_numpy(dtype=object, na_value=None).tolist()
