import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import pandas as pd

from core.commands import ChainageCommand, Result
from core.errors import InputError, Rejection
from core.tables.writing import check_target, write_table
from detection import photos
from detection.tasks import FRAMES_PER_BATCH
from detection.weights import required_weights

COLUMNS = ["image", "class", "score", "x1", "y1", "x2", "y2"]


class Command(ChainageCommand):
    help = "Write the boxes found in some photos. Nothing is stored."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, help="a folder, a zip or a photo")
        parser.add_argument("--out", type=Path, required=True, help=".csv or .xlsx")
        parser.add_argument("--mode", choices=["road", "rail"], default="road")
        parser.add_argument("--min-score", type=float, help="in place of the shipped threshold")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        if not 0 <= (options["min_score"] or 0) <= 1:
            raise InputError("The least score must be from 0 to 1.")
        weights, rows, rejected = required_weights(options["mode"]), [], list[Rejection]()
        with photos.files_in(options["path"]) as found:
            from detection.vision.detector import Detector  # torch is slow to import

            detector, started = Detector(weights), time.perf_counter()
            for start in range(0, len(found), FRAMES_PER_BATCH):
                read, images = [], []
                for each in found[start : start + FRAMES_PER_BATCH]:
                    try:
                        content = each.read()
                        facts = photos.read_facts(content)
                        images.append(photos.pixels(content, detector.card.recipe.size))
                        read.append((each.name, [facts.width, facts.height] * 2))
                    except InputError as error:
                        rejected.append(Rejection(item=each.name, reason=str(error)))
                findings = detector.find(images, options["min_score"])
                for (name, size), seen in zip(read, findings, strict=True):
                    rows += [
                        (name, detector.card.classes[kind], round(float(score), 4), *box.round(1))
                        for kind, score, box in zip(
                            seen.classes, seen.scores, seen.boxes * size, strict=True
                        )
                    ]
                self.report("Detecting", min(start + FRAMES_PER_BATCH, len(found)), len(found))
        if len(rejected) == len(found):
            raise InputError(
                f"No photo can be read. {rejected[0]['item']}: {rejected[0]['reason']}"
            )
        write_table(pd.DataFrame(rows, columns=COLUMNS), options["out"])
        seconds, count = round(time.perf_counter() - started, 2), len(found) - len(rejected)
        return {"images": count, "boxes": len(rows), "seconds": seconds, "rejected": rejected}

    def describe(self, result: Result) -> str:
        return "{boxes:,} boxes in {images:,} photos, in {seconds} s.".format(**result)
