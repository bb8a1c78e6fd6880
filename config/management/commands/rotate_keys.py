from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from core import keys
from core.commands import ChainageCommand, Result
from core.errors import InputError
from core.rotation import Rotation, Step, start_afresh

COPY = "Copy the keys to every machine"
TOLD = {
    Step.ADDED: f"Step 1 of 3: added a key. {COPY}, and run this again.",
    Step.IN_USE: f"Step 2 of 3: new files are under the new key. {COPY}, and run this again.",
    Step.FINISHED: "Encrypted {files:,} files under the new key, and destroyed the old one.",
    "replaced": "Made a new key. Files from before cannot be read.",
}


class Command(ChainageCommand):
    help = (
        "Encrypt every stored file under a new key. The server may go on running, and if this is "
        "cut off, running it again carries on."
    )
    finishes_jobs = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--shared",
            action="store_true",
            help="with DATABASE_URL: every machine reads this same folder of keys, not a copy",
        )
        parser.add_argument(
            "--lost", action="store_true", help="give up the files whose key is lost for good"
        )

    def check_keys(self, options: dict[str, Any]) -> None:
        if not options["lost"]:
            super().check_keys(options)

    def run(self, options: dict[str, Any]) -> Result:
        if options["lost"]:
            return self._replace_lost()
        rotation, at_once = Rotation(self.report), options["shared"] or not settings.MANY_MACHINES
        while (step := rotation.advance()) != Step.FINISHED and at_once:
            pass
        return {"step": step, "files": rotation.resealed, "rejected": rotation.unreadable}

    def describe(self, result: Result) -> str:
        return TOLD[result["step"]].format(**result)

    def _replace_lost(self) -> Result:
        try:
            keys.check_ours()
        except InputError:
            start_afresh()
            return {"step": "replaced", "files": 0, "rejected": []}
        raise InputError("The keys are not lost: those that are here fit this database.")
