from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import shapely

from assets.imports import kinds
from assets.imports.options import Options
from assets.imports.shapes import in_degrees
from assets.models import Import, Mode, Segment
from core.commands import ChainageCommand, Result
from core.errors import InputError
from core.tables.writing import MAP_DRIVERS, check_target, write_table
from mining.analysis import queries, totals


class Command(ChainageCommand):
    help = "Write totals, hotspots, homogeneous stretches or associations to a file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("what", choices=list(queries.ANALYSES))
        formats = ".csv, .xlsx, .geojson, .gpkg, or .zip for a shapefile"
        parser.add_argument("--out", type=Path, required=True, help=formats)
        own: dict[str, dict[str, Any]] = {
            "mode": {"choices": Mode.values},
            "by": {"choices": [*totals.LEVELS, queries.EVERY]},
            "area": {"type": Path, "help": "totals: a map file of polygons"},
            "every": {"action": "store_true"},
        }
        for name, field in queries.QuerySerializer().fields.items():
            settings: dict[str, Any] = {"help": field.help_text} | own.get(name, {})
            parser.add_argument(f"--{name.replace('_', '-')}", **settings)
        parser.add_argument("--crs", default="", help="of --area, if its file does not say")

    def run(self, options: dict[str, Any]) -> Result:
        what, out = options["what"], options["out"]
        check_target(out, mapped=what not in queries.UNMAPPED)
        area = options["area"] and _polygons(options["area"], options["crs"])
        query = queries.Query.checked(options | {"area": area})
        mapped = out.suffix.lower() in MAP_DRIVERS
        table = queries.as_file(what, query, Segment.objects.current(), mapped=mapped)
        write_table(table, out)
        return {"rows": len(table), "out": str(out)}

    def describe(self, result: Result) -> str:
        return "Wrote {rows:,} rows to {out}.".format(**result)


def _polygons(path: Path, crs: str) -> str:
    source = kinds.read(Import.Kind.DISTRICTS, path, Options(crs=crs))
    shapes = [] if source.shapes is None else shapely.get_parts(in_degrees(source, crs))
    if not (areas := [each for each in shapes if isinstance(each, shapely.Polygon)]):
        raise InputError(f"{path.name} has no polygon.")
    return shapely.to_wkt(shapely.force_2d(shapely.MultiPolygon(areas)), rounding_precision=-1)
