from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from core.commands import Result
from core.errors import InputError
from detection.management.commands import evaluate
from detection.vision.card import Recipe
from detection.vision.dataset import read_dataset
from detection.weights import own_weights


class Command(evaluate.Command):
    help = (
        "Train a detector on a labelled folder, with CUDA if there is any. It resumes if stopped."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add, usual = parser.add_argument, Recipe()
        add("--out", type=Path, help="a .safetensors file; by default this installation uses it")
        add("--epochs", type=int, default=usual.epochs)
        add("--size", type=int, default=usual.size, help="pixels a side, a multiple of 32")
        add("--batch", type=int, default=usual.batch)
        add("--backbone", default=usual.backbone, help="a timm model, from huggingface.co")
        add("--from-scratch", action="store_true", help="download no ImageNet weights")
        add("--credit", default="", help="whose photos and labels these are, for the card")

    def run(self, options: dict[str, Any]) -> Result:
        recipe = Recipe(
            pretrained=not options["from_scratch"],
            **{name: options[name] for name in ("epochs", "size", "batch", "backbone")},
        )
        if min(recipe.epochs, recipe.batch - 1, recipe.size - 32) < 1 or recipe.size % 32:
            raise InputError(
                "Use at least 1 epoch, a batch of 2, and a size of 64, 96, 128 and so on."
            )
        out = options["out"] or own_weights(options["model"])
        if out.suffix != ".safetensors":
            raise InputError("The weights' name must end in .safetensors.")
        data = read_dataset(options["data"], "train")
        read_dataset(options["data"], "val")  # a fault here should not wait until the end
        out.parent.mkdir(parents=True, exist_ok=True)
        from detection.vision.training import train  # torch is slow to import

        card = train(data, recipe, out, partial(self.report, "Training"))
        card.credit, card.validation = options["credit"], self.score(out, options["data"])
        card.save_beside(out)
        return card.validation | {"out": str(out)}

    def describe(self, result: Result) -> str:
        return f"{super().describe(result)}\nWrote {result['out']} and its card."
