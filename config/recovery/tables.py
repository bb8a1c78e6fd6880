"""A database's rows as Parquet, in a form that SQLite and PostgreSQL share.

Tables are described by the migrations that were applied, not by today's models. So a database can
be backed up before it is upgraded, and a backup restored by any later version.
"""

import io
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, JSONField, Model, UUIDField

ROWS_PER_PART = 50_000
BYTES_PER_PART = 32 * 2**20
ROWS_PER_FETCH = 200

Migrations = list[tuple[str, str]]
Tables = dict[str, type[Model]]


def applied_migrations() -> Migrations:
    return sorted(MigrationLoader(connection).applied_migrations)


def tables_after(migrations: Migrations) -> Tables:
    """Those that are in the database. An unmanaged model may be a table, or only a view."""
    state = MigrationLoader(None).project_state(migrations)
    present = connection.introspection.table_names()
    models = state.apps.get_models(include_auto_created=True)
    real = (each for each in models if each._meta.db_table in present and not each._meta.proxy)
    return {each._meta.db_table: each for each in real}


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees one moment. `atomic` would lock writers out of SQLite."""
    isolation = "DEFERRED" if connection.vendor == "sqlite" else "ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN {isolation}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def parts_of(model: type[Model]) -> Iterator[tuple[int, bytes]]:
    """Each with its number of rows."""
    fields = model._meta.local_concrete_fields
    every = model._base_manager.order_by("pk").values_list(*(each.attname for each in fields))
    texts = [(at, spell) for at, each in enumerate(fields) if (spell := _as_text(each))]
    rows, size = [], 0
    for found in every.iterator(ROWS_PER_FETCH):
        rows.append(row := list(found))
        for at, spell in texts:
            row[at] = None if row[at] is None and fields[at].null else spell(row[at])
        size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
        if len(rows) == ROWS_PER_PART or size > BYTES_PER_PART:
            yield len(rows), _packed(fields, rows)
            rows, size = [], 0
    if rows:
        yield len(rows), _packed(fields, rows)


def insert(model: type[Model], part: bytes) -> int:
    """In plain SQL, since saving would stamp each row with the time."""
    table, own = pq.read_table(io.BytesIO(part)), connections["default"]
    fields = {each.column: each for each in model._meta.concrete_fields}

    def prepared(field: Field, cell: Any) -> Any:
        if isinstance(field, JSONField) and cell is not None:
            return own.ops.adapt_json_value(json.loads(cell), None)
        return field.get_db_prep_save(cell, own)

    columns = [
        [prepared(fields[name], cell) for cell in table[name].to_pylist()]
        for name in table.column_names
    ]
    quote = own.ops.quote_name
    names, blanks = ", ".join(map(quote, table.column_names)), ", ".join(["%s"] * len(columns))
    with own.cursor() as cursor:
        statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})"
        cursor.executemany(statement, list(zip(*columns, strict=True)))
    return table.num_rows


@contextmanager
def rebuilt(migrations: Migrations) -> Iterator[Tables]:
    """Empty tables as these migrations leave them, to fill. All of it is one transaction."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        if applied := applied_migrations():
            _run(_drop(table) for table in [*tables_after(applied), "django_migrations"])
        executor = MigrationExecutor(connection, lambda *_: _settle())
        every = executor.migration_plan(executor.loader.graph.leaf_nodes())
        executor.migrate([], [s for s in every if (s[0].app_label, s[0].name) in migrations])
        tables, quote = tables_after(migrations), connection.ops.quote_name
        _run(f"DELETE FROM {quote(t)}" for t in tables if tables[t]._base_manager.exists())
        yield tables
        connection.check_constraints()
        _run(connection.ops.sequence_reset_sql(no_style(), list(tables.values())))


def _settle() -> None:
    """PostgreSQL alters no table that still has checks put off."""
    if connection.vendor == "postgresql":
        connection.check_constraints()


def _drop(table: str) -> str:
    return connection.SchemaEditorClass.sql_delete_table % {
        "table": connection.ops.quote_name(table)
    }


def _run(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in list(statements):
            cursor.execute(statement)


def _as_text(field: Field) -> Callable[[Any], str] | None:
    if isinstance(field, JSONField):
        return json.dumps
    return str if isinstance(getattr(field, "target_field", field), UUIDField) else None


def _packed(fields: Iterable[Field], rows: list[list[Any]]) -> bytes:
    columns = dict(zip((each.column for each in fields), zip(*rows, strict=True), strict=True))
    pq.write_table(pa.table(columns), packed := io.BytesIO(), compression="zstd")
    return packed.getvalue()
