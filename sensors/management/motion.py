"""What `detect`, `train` and `evaluate` share, in adding motion to the detectors' commands."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from core.commands import Result
from sensors.motion.signals import LEAST_RATE_HZ, RATE_HZ

MOTION = "motion"
MOST_RATE_HZ = 100_000
SCORED = {"events": "events, each cut to 64 samples", "trips": "whole trips"}


def offer_motion(parser: ArgumentParser, argument: str) -> None:
    action = next(each for each in parser._actions if each.dest == argument)
    action.choices = [*(action.choices or ()), MOTION]


def add_rate(parser: Any) -> None:
    purpose = f"readings a second, in files that have no time; by default {RATE_HZ}"
    parser.add_argument("--rate", type=_rate, metavar="HZ", help=purpose)


def figures_in_words(result: Result) -> str:
    lines = [
        "On {count:,} {what}, with {potholes:,} potholes: F1 {f1:.2f}, "
        "precision {precision:.2f}, recall {recall:.2f}.".format(what=what, **result[name])
        for name, what in SCORED.items()
        if name in result
    ]
    return "\n".join(lines + ([f"Wrote {result['out']}."] if "out" in result else []))


def _rate(text: str) -> float:
    if not LEAST_RATE_HZ <= (rate := float(text)) <= MOST_RATE_HZ:
        raise ArgumentTypeError(f"it must be from {LEAST_RATE_HZ} to {MOST_RATE_HZ:,}")
    return rate
