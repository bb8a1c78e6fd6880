"""What the import commands share: their options, and showing a change before making it."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rest_framework import serializers
from rich.prompt import Confirm

from assets import services
from assets.imports.options import Options, OptionsSerializer
from core import jobs
from core.commands import ChainageCommand, Result

EXAMPLES_SHOWN = 8
PAIRS = {"columns": ("--column", "FIELD=COL"), "units": ("--unit", "FIELD=UNIT")}


class ImportCommand(ChainageCommand):
    kind: str
    takes: tuple[str, ...]

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        add_options(parser, self.takes)
        parser.add_argument(
            "--dry-run", action="store_true", help="show the changes, and make none"
        )
        parser.add_argument(
            "--yes", action="store_true", help="do not ask before changing anything"
        )

    def run(self, options: dict[str, Any]) -> Result:
        def approve(summary: Result) -> bool:
            self.report("Reading", 1, 1)
            if options["dry_run"] or not (summary["changed"] or summary.get("removed")):
                return not options["dry_run"]
            self.pause_progress()
            self.stderr.write(changes_in_words(summary), style_func=str)
            asks = sys.stdin.isatty() and not options["yes"] and not options["json"]
            return Confirm.ask("Apply these changes?") if asks else True

        self.report("Reading", 0, 1)
        with jobs.run_here(self.report):
            kind = options.get("kind") or self.kind
            return services.import_file(
                kind, options["file"], options_given(options, self.takes), approve
            )

    def describe(self, result: Result) -> str:
        ending = [] if result["applied"] else ["Nothing was changed."]
        return "\n".join(
            [self.headline(result), changes_in_words(result, not result["applied"]), *ending]
        )

    def headline(self, result: Result) -> str:
        raise NotImplementedError


def add_options(parser: Any, names: Sequence[str]) -> None:
    for name, field in OptionsSerializer().fields.items():
        if name not in names:
            continue
        flag, how = f"--{name.replace('_', '-')}", dict[str, Any]()
        if name in PAIRS:
            flag, how = (
                PAIRS[name][0],
                {"action": "append", "type": _pair, "metavar": PAIRS[name][1]},
            )
        elif isinstance(field, serializers.BooleanField):
            how = {"action": "store_true"}
        elif isinstance(field, serializers.ChoiceField):
            how = {"choices": list(field.choices)}
        parser.add_argument(flag, dest=name, help=str(field.help_text), **how)


def options_given(options: dict[str, Any], names: Sequence[str]) -> Options:
    given = {name: options[name] for name in names if options[name] is not None}
    given |= {name: dict(given.get(name, ())) for name in PAIRS}
    if options.get("id"):
        given["columns"]["id"] = options["id"]
    return Options.checked(given)


def changes_in_words(summary: Result, with_examples: bool = True) -> str:
    names = [name for name in ("added", "changed", "removed", "unchanged") if name in summary]
    lines = [", ".join(f"{summary[name]:,} {name}" for name in names) + "."]
    for name, examples in summary.get("examples", {}).items():
        if examples and with_examples:
            more = ", ..." * (summary[name] > EXAMPLES_SHOWN)
            lines.append(f"  {name}: {', '.join(examples[:EXAMPLES_SHOWN])}{more}")
    if summary.get("kept"):
        lines.append(
            f"{summary['kept']:,} not in this file are kept; --missing retire removes them."
        )
    return "\n".join(lines)


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise ArgumentTypeError(f"'{text}' should be two names with = between them")
    return name.strip().lower(), value.strip()
