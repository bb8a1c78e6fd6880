from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from accounts.audit.reading import AuditFilter, audit_table
from accounts.models import AuditEntry
from core.commands import ChainageCommand, Result
from core.tables.writing import check_target, write_table


class Command(ChainageCommand):
    help = "Write the audit trail: who changed or exported what."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True, help=".csv or .xlsx")
        parser.add_argument("--who")
        parser.add_argument("--kind", choices=AuditEntry.Kind.values)
        parser.add_argument("--since", type=date.fromisoformat, metavar="DATE")
        parser.add_argument("--until", type=date.fromisoformat, metavar="DATE")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        table = audit_table(AuditFilter(options).qs)
        write_table(table, options["out"])
        return {"entries": len(table), "out": str(options["out"])}

    def describe(self, result: Result) -> str:
        return f"Wrote {result['entries']:,} entries to {result['out']}."
