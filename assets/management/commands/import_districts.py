from assets.management.importing import ImportCommand
from assets.models import Import
from core.commands import Result


class Command(ImportCommand):
    help = "Import district boundaries, and put each segment in its district."
    kind = Import.Kind.DISTRICTS
    takes = ("columns", "crs", "layer", "encoding")

    def headline(self, result: Result) -> str:
        return "{districts:,} districts; {outside:,} segments lie outside them.".format(**result)
