from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from config.demo.loading import load_demo
from config.management.commands import serve
from core.commands import Result


class Command(serve.Command):
    help = "Load Helsinki's streets and tracks with a simulated history, and serve them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-serve", action="store_true")

    def run(self, options: dict[str, Any]) -> Result:
        url = None if options["no_serve"] else self.listen(options)
        return {"url": url, "sign_ins": [asdict(each) for each in load_demo(self.report)]}

    def then(self, options: dict[str, Any]) -> None:
        if not options["no_serve"]:
            super().then(options)
