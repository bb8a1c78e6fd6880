from argparse import ArgumentParser
from typing import Any

from config import gis
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = "Make read-only PostGIS views of the network, for QGIS and ArcGIS."

    def add_arguments(self, parser: ArgumentParser) -> None:
        purpose = "a PostgreSQL role that may read them, whatever their district"
        parser.add_argument("--reader", action="append", default=[], metavar="ROLE", help=purpose)

    def run(self, options: dict[str, Any]) -> Result:
        gis.set_up(options["reader"])
        return {"views": [f"{gis.SCHEMA}.{name}" for name in gis.VIEWS]}

    def describe(self, result: Result) -> str:
        return f"Made {', '.join(result['views'])}."
