"""Whole tables between the database and pandas, with no model instance per row."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import F, Model, QuerySet, TextField
from django.db.models.expressions import RawSQL
from django.db.models.functions import Cast

from core.tables.values import per_value

ROWS_AT_ONCE = 50_000
ROWS_PER_STATEMENT = 100
ROWS_WORTH_ANALYSING = 20_000
DATE, TIME = "datetime64[s]", "datetime64[us, UTC]"


def among(ids: Iterable[int]) -> RawSQL:
    """For an `__in` filter of any size. One parameter is far quicker than one for each id."""
    numbers = list(map(int, ids))
    if connection.vendor == "sqlite":
        return RawSQL("SELECT value FROM json_each(%s)", [json.dumps(numbers)])
    return RawSQL("SELECT unnest(%s::bigint[])", [numbers])


def read_rows(rows: QuerySet[Any], *fields: str, **renamed: str) -> pd.DataFrame:
    """Columns take their type from the model's fields, even when there are no rows."""
    paths = {name: name for name in fields} | renamed
    types = {
        name: _dtype(F(path).resolve_expression(rows.all().query).output_field)
        for name, path in paths.items()
    }
    # As text, each distinct date is parsed once, and not once a row.
    selected = [Cast(p, TextField()) if types[n] == DATE else p for n, p in paths.items()]
    parts = []
    with connection.cursor() as cursor, suppress(EmptyResultSet):
        cursor.execute(*rows.values_list(*selected).query.sql_with_params())
        while records := cursor.fetchmany(ROWS_AT_ONCE):
            parts.append(_typed(records, types))
    if not parts:
        return _no_rows(*types.items()).copy()
    return pd.concat(parts, ignore_index=True) if parts[1:] else parts[0]


def _typed(records: Sequence[Sequence[Any]], types: dict[str, str]) -> pd.DataFrame:
    cells = np.array(records, dtype=object).reshape(len(records), len(types))
    return pd.DataFrame({n: _column(cells[:, at], types[n]) for at, n in enumerate(types)})


@lru_cache(maxsize=256)
def _no_rows(*types: tuple[str, str]) -> pd.DataFrame:
    """Most segments have no records of most kinds, and typing a table outlasts its query."""
    return _typed([], dict(types))


def write_rows(model: type[Model], rows: pd.DataFrame, *, replacing: Sequence[str] = ()) -> None:
    """Insert rows named by database column, updating those that match on `replacing`."""
    if not replacing:
        rows = rows.dropna(axis="columns", how="all")
    if connection.vendor == "postgresql" and not replacing:
        _copy(model, rows)
        return
    quote = connection.ops.quote_name
    columns = [quote(name) for name in rows.columns]
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(columns)}) VALUES "
    one_row, ending = f"({', '.join(['%s'] * len(columns))})", ""
    if replacing:
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
        ending = f" ON CONFLICT ({', '.join(map(quote, replacing))}) DO UPDATE SET {updates}"
    with connection.cursor() as cursor:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows.iloc[start : start + ROWS_AT_ONCE]
            cells = np.column_stack([_values(some[name]) for name in some])
            whole = len(cells) - len(cells) % ROWS_PER_STATEMENT
            for part, count in ((cells[:whole], ROWS_PER_STATEMENT), (cells[whole:], 1)):
                statement = insert + ", ".join([one_row] * count) + ending
                cursor.executemany(statement, part.reshape(-1, count * len(columns)).tolist())


def update_rows(model: type[Model], rows: pd.DataFrame) -> None:
    """Set the columns given, in the rows with each `id`."""
    quote, names = connection.ops.quote_name, [name for name in rows if name != "id"]
    changes = ", ".join(f"{quote(name)} = %s" for name in names)
    cells = np.column_stack([_values(rows[name]) for name in (*names, "id")])
    with connection.cursor() as cursor:
        statement = f"UPDATE {quote(model._meta.db_table)} SET {changes} WHERE id = %s"
        cursor.executemany(statement, cells.tolist())


def save_all(model: type[Model], rows: Sequence[Any]) -> None:
    """Insert or update instances, a few statements for them all."""
    fields = [field.name for field in model._meta.concrete_fields if not field.primary_key]
    model._default_manager.bulk_create(
        rows, update_conflicts=True, update_fields=fields, unique_fields=["id"]
    )


def _copy(model: type[Model], rows: pd.DataFrame) -> None:
    if rows.empty:
        return
    quote = connection.ops.quote_name
    table, columns = quote(model._meta.db_table), ", ".join(map(quote, rows.columns))
    # Unlike INSERT, COPY does not take 3.0 for a whole number.
    whole = {field.column for field in model._meta.concrete_fields if _dtype(field) == "Int64"}
    rows = rows.astype(dict.fromkeys(whole.intersection(rows), "Int64"))
    with connection.cursor() as cursor, connection.wrap_database_errors:
        with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for start in range(0, len(rows), ROWS_AT_ONCE):
                some = rows.iloc[start : start + ROWS_AT_ONCE]
                for row in zip(*(_values(some[name]).tolist() for name in some), strict=True):
                    copy.write_row(row)
        if len(rows) >= ROWS_WORTH_ANALYSING:  # the next queries come before autovacuum does
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {table}")


def _dtype(field: Any) -> str:
    kind = field.get_internal_type()
    if kind in ("DateField", "DateTimeField"):
        return DATE if kind == "DateField" else TIME
    if kind in ("FloatField", "DecimalField"):
        return "float64"
    if kind in ("CharField", "TextField"):
        return "str"
    if kind == "ForeignKey" or kind.endswith(("IntegerField", "AutoField")):
        return "Int64"
    return "bool" if kind == "BooleanField" else "object"


def _column(cells: np.ndarray, dtype: str) -> pd.Series:
    if dtype == DATE:
        return per_value(pd.Series(cells, dtype=object), lambda days: days.astype(DATE))
    if dtype == TIME:
        return pd.Series(pd.to_datetime(cells, utc=True)).astype(TIME)
    if dtype == "Int64":  # by way of floats, which is quicker, and exact for any id of ours
        return pd.Series(cells.astype(float)).astype(dtype)
    return pd.Series(cells, dtype=object).astype(dtype)


def _values(column: pd.Series) -> np.ndarray:
    if not pd.api.types.is_datetime64_any_dtype(column):
        return column.to_numpy(dtype=object, na_value=None)
    codes, moments = column.factorize()
    each = moments.date if column.dt.tz is None else moments.tz_convert(None).to_pydatetime()
    return np.array([*map(str, each), None], dtype=object)[codes]
