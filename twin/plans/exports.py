"""A plan as a file, in the format that the file's extension names."""

import io
import tempfile
from pathlib import Path

import shapely
from django.http import FileResponse

from accounts.models import User
from core.errors import InputError
from core.tables.writing import MAP_DRIVERS, check_target, write_table
from twin.models.plans import Plan
from twin.plans import selectors
from twin.plans.workbook import write_workbook

FORMATS = (".csv", ".xlsx", ".pdf", *MAP_DRIVERS)


def check_export(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"Cannot write '{path.name}'. End its name with {', '.join(FORMATS)}.")
    if path.is_dir():
        raise InputError(f"{path} is a folder.")
    check_target(path.parent / "plan.csv")


def export_plan(plan: Plan, path: Path, user: User | None = None) -> None:
    """An existing file is replaced only once the new one is whole."""
    check_export(path)
    if plan.outcome is None:
        raise InputError("This plan has not been made yet.")
    lines, suffix = selectors.lines_for(user, plan), path.suffix.lower()
    if suffix == ".csv":
        write_table(selectors.plan_table(lines), path)
    elif suffix in MAP_DRIVERS:
        table = selectors.plan_table(lines, wkb="segment__wkb")
        table["geometry"] = shapely.from_wkb(table.pop("wkb").to_numpy())
        write_table(table, path)
    else:
        from twin.plans.report import write_report  # fpdf is slow to import, and seldom needed

        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            write = write_workbook if suffix == ".xlsx" else write_report
            write(plan, user, draft := Path(folder, path.name))
            draft.replace(path)


def download(plan: Plan, extension: str, user: User) -> FileResponse:
    with tempfile.TemporaryDirectory() as folder:
        export_plan(plan, path := Path(folder, f"plan-{plan.pk}.{extension}"), user)
        content = io.BytesIO(path.read_bytes())
    return FileResponse(
        content, as_attachment=True, filename=path.name, headers={"Cache-Control": "no-store"}
    )
