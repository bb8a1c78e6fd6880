from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from assets.models import Segment
from assets.registry import registered
from core.commands import ChainageCommand, Result
from core.tables.writing import check_target, write_table


class Command(ChainageCommand):
    help = "Write segments, records, frames, defects or coverage to a file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", choices=list(registered().exports))
        formats = ".csv, .xlsx, .geojson, .gpkg, or .zip for a shapefile"
        parser.add_argument("--out", type=Path, required=True, help=formats)

    def run(self, options: dict[str, Any]) -> Result:
        export, out = registered().exports[options["what"]], options["out"]
        check_target(out, mapped=bool(export.bounds))
        table = export.table(export.rows(Segment.objects.current()))
        write_table(table, out)
        return {"rows": len(table), "out": str(out)}

    def describe(self, result: Result) -> str:
        return "Wrote {rows:,} rows to {out}.".format(**result)
