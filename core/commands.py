"""What every command shares: a ready database, progress, `--json`, and errors as sentences."""

import json
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils.module_loading import import_string
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from core import jobs, keys, locks
from core.database import DISK_FULL, is_disk_full
from core.errors import InputError
from core.outages import outage

REJECTIONS_SHOWN = 20

Result = dict[str, Any]


@contextmanager
def as_sentences() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        advice = f" Use {error.option}." if error.option else ""
        raise CommandError(f"{error}{advice}") from error
    except jobs.JobFailedError as error:
        raise CommandError(str(error)) from error
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else str(error)
        raise CommandError(DISK_FULL if is_disk_full(error) else cause) from error
    except KeyboardInterrupt:
        raise CommandError("Stopped.", returncode=130) from None
    except Exception as error:
        if sentence := outage(error):
            cause = "" if sentence == DISK_FULL else " " + str(error).partition("\n")[0]
            raise CommandError(sentence + cause) from error
        raise


class ChainageCommand(BaseCommand):
    requires_system_checks: list[str] = []
    uses_database = True
    finishes_jobs = True

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        self.suppressed_base_arguments = {
            *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
            *("--no-color", "--force-color"),
        }
        parser: ArgumentParser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        return parser

    def run(self, options: dict[str, Any]) -> Result:
        raise NotImplementedError

    def describe(self, result: Result) -> str:
        raise NotImplementedError

    def needs_installation(self) -> bool:
        return self.uses_database or getattr(settings, "MANY_MACHINES", False)  # not in a vehicle

    def check_keys(self, options: dict[str, Any]) -> None:
        keys.check_ours()

    def then(self, options: dict[str, Any]) -> None:
        """Anything that goes on after the result is printed, such as serving."""

    def handle(self, *args: Any, **options: Any) -> None:
        self._stages: dict[str, TaskID] = {}
        self._progress = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            redirect_stdout=False,
        )
        with as_sentences():
            result = self._run_with_progress(options)
            self.stdout.write(json.dumps(result) if options["json"] else self._in_words(result))
            self.stdout.flush()
            self.then(options)

    def report(self, stage: str, done: int, total: int) -> None:
        if stage not in self._stages:
            self._progress.start()
            self._stages[stage] = self._progress.add_task(stage)
        self._progress.update(self._stages[stage], completed=done, total=total)

    def pause_progress(self) -> None:
        if self._stages:
            self._progress.stop()
            for stage in self._stages.values():
                self._progress.remove_task(stage)
            self._stages.clear()

    def _run_with_progress(self, options: dict[str, Any]) -> Result:
        try:
            if self.needs_installation():
                bring_up_to_date()
                self.check_keys(options)
            if self.uses_database and self.finishes_jobs:
                jobs.finish_abandoned(self.report)
            if not self.uses_database:
                return self.run(options)
            with import_string(settings.COMMAND_WITNESS)(self, options):
                return self.run(options)
        finally:
            self.pause_progress()

    def _in_words(self, result: Result) -> str:
        rejected = result.get("rejected", [])
        lines = [self.describe(result)]
        if rejected:
            lines.append(f"Not used ({len(rejected):,}):")
        lines += [f"  {each['item']}: {each['reason']}" for each in rejected[:REJECTIONS_SHOWN]]
        if len(rejected) > REJECTIONS_SHOWN:
            lines.append("  ...and more. --json lists them all.")
        return "\n".join(lines)


def bring_up_to_date() -> None:
    """`migrate` backs up first."""
    with locks.exclusive("migrate"):
        executor = MigrationExecutor(connection)
        check_known(executor.loader.applied_migrations, executor.loader, "The database")
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def check_known(applied: Iterable[tuple[str, str]], loader: MigrationLoader, what: str) -> None:
    if unknown := sorted(set(applied) - loader.disk_migrations.keys()):
        raise InputError(
            f"{what} is from a newer version of Chainage (it has {'.'.join(unknown[0])}). "
            "Install that version."
        )
