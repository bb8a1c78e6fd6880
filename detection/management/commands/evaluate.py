from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from core.commands import ChainageCommand, Result
from detection.vision.dataset import read_dataset
from detection.weights import required_weights

FIGURES = ("ap50", "ap50_95", "precision", "recall")


class Command(ChainageCommand):
    help = "Score a detector on the validation split of a labelled folder."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("model", choices=["road"])
        parser.add_argument("data", type=Path, help="a folder in YOLO layout, with a data.yaml")

    def run(self, options: dict[str, Any]) -> Result:
        return self.score(required_weights(options["model"]), options["data"])

    def score(self, weights: Path, folder: Path) -> Result:
        data = read_dataset(folder, "val")
        from detection.vision.evaluation import evaluate  # torch is slow to import

        return evaluate(weights, data, partial(self.report, "Validating"))

    def describe(self, result: Result) -> str:
        lines = [
            "mAP50 {map50:.3f} and mAP50-95 {map50_95:.3f} on {images:,} photos.".format(**result)
        ]
        lines.append(f"{'':20}{'boxes':>7}" + "".join(f"{name:>11}" for name in FIGURES))
        lines += [
            f"{name:20}{own['boxes']:7}" + "".join(f"{own[figure]:11.3f}" for figure in FIGURES)
            for name, own in result["classes"].items()
        ]
        return "\n".join(lines)
