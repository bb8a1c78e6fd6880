from argparse import ArgumentParser
from typing import Any

from core.commands import Result
from core.errors import InputError
from detection import weights
from detection.management.commands import train
from sensors import recordings
from sensors.management.motion import MOTION, add_rate, figures_in_words, offer_motion
from sensors.motion.card import Recipe
from sensors.motion.signals import RATE_HZ


class Command(train.Command):
    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        offer_motion(parser, "model")
        group = parser.add_argument_group(
            "for motion, which starts afresh, besides --out and --credit"
        )
        add_rate(group)
        group.add_argument("--steps", type=int, default=Recipe.steps, help="for each network")

    def run(self, options: dict[str, Any]) -> Result:
        if options["model"] != MOTION:
            return super().run(options)
        out = options["out"] or weights.draft_weights(MOTION)
        if out.suffix != ".safetensors" or not out.parent.is_dir():
            raise InputError("The weights' name must end in .safetensors, in a folder that exists.")
        if options["steps"] < 10:
            raise InputError("Use at least 10 steps.")
        data = recordings.read_labelled(options["data"], options["rate"] or RATE_HZ)
        from sensors.motion import training  # torch is slow to import

        committee, card = training.train(data, Recipe(steps=options["steps"]), self.report)
        card.credit = options["credit"]
        committee.save(out)
        card.save_beside(out)
        if not options["out"]:
            out = weights.move_in(out, recordings.own_weights().name)
        return card.validation | {"model": MOTION, "out": str(out)}

    def describe(self, result: Result) -> str:
        is_motion = result.get("model") == MOTION
        return figures_in_words(result) if is_motion else super().describe(result)
