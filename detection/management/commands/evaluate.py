from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import timezone

from core.commands import ChainageCommand, Result
from core.errors import InputError
from detection import reports, weights
from detection.fusion_table import table_in_use
from detection.vision.card import Card
from detection.vision.evaluation import evaluate
from detection.vision.formats import splits_in

FIGURES = ("ap50", "ap50_95", "precision", "recall", "f1")
BY_FRAME = {
    "mAP50": "damage_map50",
    "accuracy": "accuracy",
    "precision": "frame_precision",
    "recall": "true_positive_rate",
    "false pos.": "false_positive_rate",
}


def _model(name: str) -> str:
    return name.lower().replace("-", "_").removesuffix("_defects")


class Command(ChainageCommand):
    help = "Score a detector on the validation split of a labelled folder, and write a report."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        self.add_data_arguments(parser)
        add = parser.add_argument
        add("--out", type=Path, default=Path("evaluation.html"), help="the report")
        add("--weights", default="", help="a name from the Models page, or a .safetensors file")
        add("--quick", action="store_true", help="leave out the luminance sweep")

    def add_data_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("model", type=_model, choices=list(weights.MODELS))
        parser.add_argument("data", type=Path, help="a folder or zip in YOLO, VOC or COCO layout")

    def run(self, options: dict[str, Any]) -> Result:
        out, path = options["out"], weights.required_weights(options["model"], options["weights"])
        if out.suffix.lower() != ".html" or not out.parent.is_dir():
            raise InputError("The report's name must end in .html, in a folder that exists.")
        with splits_in(options["data"]) as (_, val):
            branches, table = weights.branches(options["model"], path), table_in_use()
            figures = evaluate(branches, val, table, self.report, quick=options["quick"])
            if others := weights.variants(options["model"], path):
                from detection.vision.comparison import compare  # torch is slow to import

                figures["variants"] = compare(
                    others, branches[1], val, table, self.report, options["quick"]
                )
        figures = self.keep(path, figures, options["data"])
        reports.write_report(out, options["model"], Card.beside(path), figures)
        return self.without_pictures(figures) | {"out": str(out)}

    def keep(self, path: Path, figures: Result, data: Path) -> Result:
        figures |= {"data": data.resolve().name, "date": timezone.localdate().isoformat()}
        weights.save_evaluation(path, figures)
        return figures

    def without_pictures(self, figures: Result) -> Result:
        return figures | {"mistakes": [f"{m['image']}: {m['what']}" for m in figures["mistakes"]]}

    def describe(self, result: Result) -> str:
        lines = [
            "On {images:,} photos: mAP50 {damage_map50:.3f} for {subject}; "
            "mAP50 {map50:.3f} and mAP50-95 {map50_95:.3f} for all classes.".format(**result)
        ]
        lines.append(f"{'':20}{'boxes':>7}" + "".join(f"{name:>11}" for name in FIGURES))
        lines += [
            f"{name:20}{own['boxes']:7}" + "".join(f"{own[figure]:11.3f}" for figure in FIGURES)
            for name, own in result["classes"].items()
        ]
        if "variants" in result:
            lines.append(f"\n{'attention':11}{'fusion':11}" + "".join(f"{n:>11}" for n in BY_FRAME))
            lines += [
                f"{variant['attention']:11}{row['fusion']:11}"
                + "".join(f"{row[figure]:11.3f}" for figure in BY_FRAME.values())
                for variant in result["variants"]
                for row in variant["rows"]
            ]
        return "\n".join([*lines, f"Wrote {result['out']}."])
