from argparse import ArgumentParser

from assets.management.importing import ImportCommand
from assets.models import Import
from core.commands import Result


class Command(ImportCommand):
    help = "Import a road or rail network, or a new edition of one."
    kind = Import.Kind.NETWORK
    takes = (
        *("mode", "columns", "units", "crs", "layer", "split", "prefix", "missing"),
        *("date", "dates", "encoding", "keep_zeros", "simulated"),
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--id", metavar="COL", help="the column of the agency's own ids")
        super().add_arguments(parser)

    def headline(self, result: Result) -> str:
        return (
            "{features:,} features make {segments:,} segments, {length_km:,.2f} km, "
            "with {ratings:,} new ratings."
        ).format(**result)
