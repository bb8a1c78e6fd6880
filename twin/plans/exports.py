"""A plan as a file, in the format that the file's extension names."""

import io
from pathlib import Path
from typing import IO

import shapely
from django.http import FileResponse

from accounts.models import User
from core.errors import InputError
from core.tables.writing import MAP_DRIVERS, attachment, check_target, replacing, write_into
from twin.models.plans import Plan
from twin.plans import selectors
from twin.plans.workbook import write_workbook

FORMATS = (".csv", ".xlsx", ".pdf", *MAP_DRIVERS)


def check_export(path: Path) -> None:
    _check_format(path.name)
    if path.is_dir():
        raise InputError(f"{path} is a folder.")
    check_target(path.parent / "plan.csv")


def export_plan(plan: Plan, path: Path, user: User | None = None) -> None:
    check_export(path)
    with replacing(path) as file:
        _write(plan, user, path.name, file)


def download(plan: Plan, extension: str, user: User) -> FileResponse:
    _check_format(name := f"plan-{plan.pk}.{extension}")
    _write(plan, user, name, content := io.BytesIO())
    return attachment(content, name)


def _check_format(name: str) -> None:
    if Path(name).suffix.lower() not in FORMATS:
        raise InputError(f"Cannot write '{name}'. End its name with {', '.join(FORMATS)}.")


def _write(plan: Plan, user: User | None, name: str, file: IO[bytes]) -> None:
    if plan.outcome is None:
        raise InputError("This plan has not been made yet.")
    lines, suffix = selectors.lines_for(user, plan), Path(name).suffix.lower()
    if suffix == ".csv":
        write_into(file, selectors.plan_table(lines), name)
    elif suffix in MAP_DRIVERS:
        table = selectors.plan_table(lines, wkb="segment__wkb")
        table["geometry"] = shapely.from_wkb(table.pop("wkb").to_numpy())
        write_into(file, table, name)
    elif suffix == ".xlsx":
        write_workbook(plan, user, file)
    else:
        from twin.plans.report import write_report  # fpdf is slow to import, and seldom needed

        write_report(plan, user, file)
