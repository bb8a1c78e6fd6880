from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from config.recovery.backups import PASSPHRASE, back_up
from config.recovery.passphrases import given_passphrase
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = (
        "Write the database, files, keys and models to one encrypted file. The server may go on "
        f"running. The passphrase is {PASSPHRASE}, or is asked for."
    )
    finishes_jobs = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True)

    def run(self, options: dict[str, Any]) -> Result:
        return back_up(options["out"], given_passphrase(twice=True), self.report)

    def describe(self, result: Result) -> str:
        return "Backed up {rows:,} rows and {files:,} files to {out}.".format(**result)
