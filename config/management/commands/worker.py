import logging
import os
import sys
import threading
import time
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import connection

from config.celery import app
from config.pipeline import REGULARLY
from config.serving import QUEUES
from core.commands import ChainageCommand, Result

log = logging.getLogger(__name__)


class Command(ChainageCommand):
    help = "Run a Celery worker."
    finishes_jobs = False  # they are sent again, to the workers of their own queue

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queue", action="append", choices=QUEUES, help="by default, all")
        parser.add_argument("--gpu", type=int, help="the one to use; run a vision worker for each")
        parser.add_argument("--until-input-ends", action="store_true", help=SUPPRESS)

    def run(self, options: dict[str, Any]) -> Result:
        return {"queues": options["queue"] or list(QUEUES)}

    def describe(self, result: Result) -> str:
        return f"Working on: {', '.join(result['queues'])}."

    def then(self, options: dict[str, Any]) -> None:
        logging.captureWarnings(True)  # so that the log holds nothing but JSON
        if options["gpu"] is not None:
            os.environ["CUDA_VISIBLE_DEVICES"] = str(options["gpu"])
        for chore in REGULARLY:  # apart, so that a slow mail server holds up nothing else
            threading.Thread(target=_keep_doing, args=[chore], daemon=True).start()
        if options["until_input_ends"]:
            threading.Thread(target=_exit_when_input_ends, daemon=True).start()
        # The solo pool never forks, which CUDA cannot survive, and loads each model once.
        quiet = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
        queues = options["queue"] or QUEUES
        app.Worker(pool="solo", queues=queues, quiet=True, loglevel="ERROR", **quiet).start()


def _keep_doing(chore: Callable[[], object]) -> None:
    while True:
        try:
            chore()
        except Exception:
            log.exception("Cannot run %s", chore.__name__)
            connection.close()  # in case it is broken; opening one costs more than most chores
        time.sleep(settings.JOB_LEASE_S / 6)


def _exit_when_input_ends() -> None:
    """At once: a job that is cut off is taken up again from its last batch."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
