from argparse import ArgumentParser
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from core.commands import Result
from core.errors import InputError
from detection import weights
from detection.classes import suits
from detection.management.commands import evaluate
from detection.vision.card import ATTENTIONS, LOSSES, Card, Recipe
from detection.vision.formats import splits_in

FINE_TUNING_RATE = 4e-4
SETTINGS = (
    "backbone",
    "attention",
    "loss",
    "focal",
    "frozen",
    "size",
    "epochs",
    "batch",
    "learning_rate",
)


class Command(evaluate.Command):
    help = "Fine-tune a detector on a labelled folder, with CUDA if there is any. It resumes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_data_arguments(parser)
        add, usual, start = parser.add_argument, Recipe(), parser.add_mutually_exclusive_group()
        add("--out", type=Path, help="a .safetensors file; by default this installation uses it")
        add("--credit", default="", help="whose photos and labels these are, for the card")
        start.add_argument(
            "--from", default="shipped", help="weights to start from, by name or file"
        )
        start.add_argument("--backbone", help="start from this timm model's ImageNet weights")
        start.add_argument("--from-scratch", action="store_true", help="start from nothing")
        add("--epochs", type=int, default=usual.epochs)
        add("--size", type=int, help="pixels a side, a multiple of 32")
        add("--batch", type=int, default=usual.batch)
        add("--learning-rate", type=float)
        add(
            "--attention",
            choices=ATTENTIONS,
            help="CBAM: in place of SPPF (I), or on each scale (II)",
        )
        add("--loss", choices=LOSSES, help="ultralytics' own, or the road paper's")
        add("--focal", type=float, help="gamma, for the paper's loss")
        add("--frozen", choices=["stem", "backbone"])
        add("--no-fusion", action="store_true", help="train no second opinion; only road has one")

    def run(self, options: dict[str, Any]) -> Result:
        fresh = options["backbone"] or options["from_scratch"]
        start = None if fresh else weights.required_weights(options["model"], options["from"])
        earlier = Card.beside(start) if start else None
        recipe = _recipe(options, earlier)
        out = options["out"] or weights.draft_weights(options["model"])
        if out.suffix != ".safetensors" or (start and out.resolve() == start.resolve()):
            raise InputError("The weights' name must end in .safetensors, and be a new one.")
        with splits_in(options["data"]) as (data, val):
            names = dict.fromkeys([*(earlier.classes if earlier else []), *data.classes])
            data = data.with_classes([name for name in names if suits(name, options["model"])])
            if not any(len(each.boxes) for each in data.examples):
                raise InputError(f"The training split has no labelled box for {options['model']}.")
            out.parent.mkdir(parents=True, exist_ok=True)
            from detection.vision import building, saved, training  # torch is slow to import

            # Loaded first, since a fault in the starting weights should not wait until the end.
            earlier_opinion = saved.load_networks(start)[1] if start else None
            card = training.train(data, recipe, out, partial(self.report, "Training"), start)
            card.credit = f"{options['credit']} {earlier.credit if earlier else ''}".strip()
            card.started_from = Path(options["from"]).stem if start else ""
            card.save_beside(out)
            fused = options["model"] == "road" and not options["no_fusion"]
            opinion = (
                building.second_opinion(out, data, earlier_opinion, self.report) if fused else None
            )
            validated = (
                [n for n in earlier.classes if n not in earlier.unvalidated] if earlier else []
            )
            branches = weights.branches(options["model"], out)
            figures = building.finish(branches, opinion, val, validated, self.report)
        training.checkpoint_of(out).unlink()
        if not options["out"]:
            out = weights.install(options["model"], out)
            weights.activate(options["model"], out.stem)
        return self.without_pictures(self.keep(out, figures, options["data"])) | {"out": str(out)}


def _recipe(options: dict[str, Any], earlier: Card | None) -> Recipe:
    recipe = Recipe(pretrained=not options["from_scratch"])
    if earlier:
        recipe = replace(earlier.recipe, learning_rate=FINE_TUNING_RATE, frozen=recipe.frozen)
    recipe = replace(recipe, **{n: options[n] for n in SETTINGS if options[n] is not None})
    recipe = replace(recipe, track=options["model"] != "road")
    if min(recipe.epochs, recipe.batch - 1, recipe.size - 32) < 1 or recipe.size % 32:
        raise InputError("Use at least 1 epoch, a batch of 2, and a size of 64, 96, 128 and so on.")
    if not (0 < recipe.learning_rate < 1 and 0 <= recipe.focal <= 10):
        raise InputError("The learning rate is between 0 and 1, and the focal gamma from 0 to 10.")
    return recipe
