from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from core.commands import Result
from detection.management.commands import evaluate
from sensors import recordings
from sensors.management.motion import MOTION, add_rate, figures_in_words, offer_motion
from sensors.motion.labelled import EVENTS_HELD_OUT, TRIPS_HELD_OUT, Outcomes
from sensors.motion.signals import RATE_HZ


class Command(evaluate.Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        offer_motion(parser, "model")
        group = parser.add_argument_group("for motion, which writes no report")
        add_rate(group)
        purpose = "score every event and trip, not just those that training holds out"
        group.add_argument("--all", action="store_true", help=purpose)

    def run(self, options: dict[str, Any]) -> Result:
        if options["model"] != MOTION:
            return super().run(options)
        data = recordings.read_labelled(options["data"], options["rate"] or RATE_HZ)
        if not options["all"]:
            data = data.split(EVENTS_HELD_OUT, TRIPS_HELD_OUT)[1]
        named = {"": None, "shipped": recordings.SHIPPED}
        judge, card = recordings.model(named.get(options["weights"], Path(options["weights"])))
        figures = Outcomes.of(judge, data).figures(card.min_score, card.slow_min_score)
        return {"model": MOTION, **figures}

    def describe(self, result: Result) -> str:
        is_motion = result.get("model") == MOTION
        return figures_in_words(result) if is_motion else super().describe(result)
