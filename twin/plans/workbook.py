"""A plan as a formatted spreadsheet, with real numbers and dates. Text is never a formula."""

from dataclasses import fields
from typing import IO, Any

import pandas as pd
from django.conf import settings
from xlsxwriter import Workbook

from accounts.models import User
from core.errors import InputError
from core.tables.writing import SHEET_ROWS
from twin.models.plans import Plan
from twin.plans import selectors
from twin.plans.assumptions import Assumptions
from twin.plans.rules import rule_rows
from twin.plans.wording import METHOD, notes_of, warnings_of

MONEY = "money"
STYLES = {
    **dict.fromkeys(["cost", "waiting_cost", "budget", "spend", "backlog"], MONEY),
    **dict.fromkeys(["p_failed", "failed", "removes"], "0.0%"),
    **dict.fromkeys(["traffic", "length_m"], "#,##0"),
    "condition": "0.0",
    "unit_cost": "#,##0.00",
    "due": "yyyy-mm-dd",
}
WIDEST, SAMPLED = 150, 500


def write_workbook(plan: Plan, user: User | None, file: IO[bytes]) -> None:
    lines = selectors.plan_table(selectors.lines_for(user, plan))
    projects = selectors.project_table(selectors.projects_for(user, plan))
    lines.insert(6, "due", projects.set_index("project")["due"].reindex(lines["project"]).array)
    sheets = {
        "Schedule": lines,
        "Projects": projects,
        "Years": pd.DataFrame(selectors.year_rows(plan)),
    }
    if plan.tables:
        sheets["To survey"] = selectors.survey_table(plan)
        sheets["Treatments"] = pd.DataFrame(Assumptions.stored(plan.assumptions).treatments)
    if (longest := max(map(len, sheets.values()))) > SHEET_ROWS:
        raise InputError(f"{longest:,} rows are more than a spreadsheet holds. Write a .csv.")
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"title": plan.name})
        for name, table in sheets.items():
            _add_table(book, name, table)
        _add_summary(book, plan)


def _add_table(book: Workbook, name: str, table: pd.DataFrame) -> None:
    sheet, styles = (
        book.add_worksheet(name),
        [_style(book, STYLES[c]) if c in STYLES else None for c in table],
    )
    for at, column in enumerate(table):
        longest = max([len(column) + 3, *(len(str(v)) for v in table[column][:SAMPLED])])
        width = 12 if column == "due" else min(longest + 2, WIDEST)
        sheet.set_column(at, at, width)
    heading = book.add_format({"bold": True, "font_color": "white", "bg_color": "#1a5fa8"})
    sheet.write_row(0, 0, table.columns, heading)
    columns = [
        cells.astype(object).where(cells.notna(), None).tolist() for _, cells in table.items()
    ]
    firsts = (next((value for value in column if value is not None), "") for column in columns)
    writers = [_writer(sheet, first) for first in firsts]
    for row, cells in enumerate(zip(*columns, strict=True), 1):
        for at, value in enumerate(cells):
            if value is not None:
                writers[at](row, at, value, styles[at])
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _add_summary(book: Workbook, plan: Plan) -> None:
    outcome: Any = plan.outcome
    rows: list[tuple[str, Any, str]] = [
        ("Plan", plan.name, "General"),
        (
            "State",
            plan.get_state_display() + ", from simulated data" * outcome.get("simulated", False),
            "General",
        ),
        ("Made", plan.starts, STYLES["due"]),
        *((label, text, "General") for label, text in rule_rows(plan)),
        ("Lifecycle cost, before bundling", outcome["objective"], MONEY),
        ("Bound", outcome["bound"], MONEY),
        ("Gap", outcome["gap"], "0.000%"),
        *(
            (f"Lifecycle cost: {r.replace('_', ' ')}", c, MONEY)
            for r, c in sorted(outcome["baselines"].items(), key=lambda each: -each[1])
        ),
    ]
    if plan.assumptions:
        economics = Assumptions.stored(plan.assumptions).economics
        for each in fields(economics):
            style = "0.0#%" if each.metadata["unit"] == "share" else STYLES["unit_cost"]
            rows.append((each.metadata["label"], getattr(economics, each.name), style))
    rows += [("Note", text, "General") for text in (*warnings_of(plan), *notes_of(plan), METHOD)]
    sheet = book.add_worksheet("Summary")
    sheet.set_column(0, 0, 48, book.add_format({"bold": True, "valign": "top"}))
    sheet.set_column(1, 1, 100)
    for row, (label, value, style) in enumerate(rows):
        sheet.write_string(row, 0, label)
        _writer(sheet, value)(row, 1, value, _style(book, style, align="left", text_wrap=True))


def _writer(sheet: Any, value: Any) -> Any:
    """Left to guess, xlsxwriter is slower, and takes the text {=...} for a formula."""
    writers = {str: sheet.write_string, int: sheet.write_number, float: sheet.write_number}
    return writers.get(type(value), sheet.write)


def _style(book: Workbook, style: str, **more: Any) -> Any:
    return book.add_format(
        {"num_format": f'"{settings.CURRENCY}"#,##0' if style == MONEY else style, **more}
    )
