from typing import Any

from assets.services import undo_import
from core import jobs
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = "Take back the latest import. Run it again for the one before."

    def run(self, options: dict[str, Any]) -> Result:
        with jobs.run_here(self.report):
            record = undo_import()
        return {"kind": record.kind, "file": record.name}

    def describe(self, result: Result) -> str:
        return "Undid the {kind} import of {file}.".format(**result)
