from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from core.commands import as_sentences
from core.database import is_disk_full
from core.errors import InputError


class Command(migrate.Command):
    help = "Back up, then bring the database up to date. Every other command does this by itself."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)  # type: ignore[arg-type]
        parser.add_argument("--no-backup", dest="backup", action="store_false")

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with as_sentences():
            if options["backup"] and settings.UPGRADE_BACKUPS != "off" and not only_looks:
                self._back_up_if_behind()
            super().handle(*args, **options)

    def _back_up_if_behind(self) -> None:
        executor = MigrationExecutor(connection)
        pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if not (pending and executor.loader.applied_migrations):
            return
        from config.recovery.backups import before_upgrade

        self.stderr.write("Backing up before the upgrade.", style_func=str)
        try:
            path, kept_in = before_upgrade(lambda *progress: None)
        except OSError as error:
            cause = "the disk is full" if is_disk_full(error) else error
            raise InputError(
                f"Nothing was upgraded, since the backup failed: {cause}. Set "
                "CHAINAGE_UPGRADE_BACKUPS to another folder, or to off if you have a backup."
            ) from error
        self.stderr.write(f"Wrote {path}. Its passphrase is in {kept_in}.", style_func=str)
