from argparse import ArgumentParser

from assets.imports.records import KINDS
from assets.management.importing import ImportCommand
from assets.models import Import
from core.commands import Result


class Command(ImportCommand):
    help = "Import dated records: condition, work, traffic, weather or sensor."
    takes = (
        "columns",
        "units",
        "mode",
        "segment",
        "date",
        "start",
        "dates",
        "encoding",
        "keep_zeros",
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=[*KINDS, Import.Kind.SENSOR.value])
        super().add_arguments(parser)

    def headline(self, result: Result) -> str:
        return f"{result['rows']:,} rows read."
