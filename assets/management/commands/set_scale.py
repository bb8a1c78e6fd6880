from argparse import ArgumentParser
from typing import Any

from assets.measures import all_measures
from assets.models import Mode
from assets.services import set_scale
from core import jobs
from core.commands import ChainageCommand, Result

POINTS = {
    "best": "the reading of a new asset",
    "degraded": "the reading at which it counts as degraded",
    "failed": "the reading at which it counts as failed",
    "worst": "the reading when it is spent",
}


class Command(ChainageCommand):
    help = "Add an agency's own rating scale, or change a scale or its words."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        for name, meaning in POINTS.items():
            parser.add_argument(f"--{name}", type=float, help=meaning)
        parser.add_argument("--word", action="append", default=[], metavar="WORD=READING")
        parser.add_argument("--mode", choices=Mode.values, default="")

    def run(self, options: dict[str, Any]) -> Result:
        points = {name: options[name] for name in POINTS}
        with jobs.run_here(self.report):
            scale = set_scale(options["name"], points, options["word"], options["mode"])
        words = all_measures()[scale.name].words
        return {"name": scale.name, "words": words} | {
            name: getattr(scale, name) for name in POINTS
        }

    def describe(self, result: Result) -> str:
        points = ", ".join(f"{name} {result[name]:g}" for name in POINTS)
        words = ", ".join(f"{word}={value:g}" for word, value in result["words"].items())
        return f"{result['name']}: {points}.\nWords: {words}."
