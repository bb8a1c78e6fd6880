from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command

from accounts.audit.commands import record
from config.recovery import restoring
from config.recovery.backups import PASSPHRASE
from config.recovery.passphrases import given_passphrase
from core import mirror
from core.commands import ChainageCommand, Result


class Command(ChainageCommand):
    help = (
        "Put a backup into an installation that has no data and is not running. "
        f"The passphrase is {PASSPHRASE}, or is asked for."
    )
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--check", action="store_true", help="only see that it is whole")
        parser.add_argument(
            "--no-upgrade",
            action="store_true",
            help="leave the database as the version that was backed up had it",
        )

    def needs_installation(self) -> bool:
        return False

    def run(self, options: dict[str, Any]) -> Result:
        options["file"].stat()
        read = restoring.inspect if options["check"] else restoring.restore
        about = read(options["file"], given_passphrase(twice=False), self.report)
        if not options["check"] and not options["no_upgrade"]:
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True, backup=False)
            mirror.after_restore()
            record(self, options)
        return {name: value for name, value in about.items() if name != "migrations"}

    def describe(self, result: Result) -> str:
        if "rows" in result:
            return "Restored {rows:,} rows and {files:,} files, as at {made_at}.".format(**result)
        return "The backup is whole. It was made at {made_at}, by version {version}.".format(
            **result
        )
