import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import pandas as pd

from core.commands import ChainageCommand, Result
from core.errors import InputError, Rejection
from core.tables.writing import check_target, write_table
from detection.footage.found import Kind, files_in, nothing_readable
from detection.footage.pictures import Picture, pictures_in
from detection.vision import fusion
from detection.vision.detector import Detector
from detection.weights import required_weights

COLUMNS = ["image", "class", "score", "x1", "y1", "x2", "y2"]


class Command(ChainageCommand):
    help = "Write the boxes found in some photos or video. Nothing is stored."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("path", type=Path, help="a folder, zip, photo or video")
        add("--out", type=Path, required=True, help=".csv or .xlsx")
        add("--mode", choices=["road", "rail"], default="road")
        add("--min-score", type=float, help="in place of the shipped threshold")
        add("--no-fusion", action="store_true", help="the detector alone, with no second opinion")
        add("--every", type=float, default=0.5, metavar="SECONDS", help="between a video's frames")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        if not 0 <= (options["min_score"] or 0) <= 1:
            raise InputError("The least score must be from 0 to 1.")
        if not options["every"] >= 0.001:
            raise InputError("A video's frames are at least 0.001 s apart.")
        weights, fused = required_weights(options["mode"]), not options["no_fusion"]
        rows, count, rejected = [], 0, list[Rejection]()
        with files_in(options["path"]) as found:
            detector, started = Detector(weights), time.perf_counter()
            card, footage = (
                detector.card,
                [each for each in found if each.kind != Kind.TRACK] or found,
            )
            pictures = pictures_in(footage, card.recipe.size, options["every"])
            for picture, seen in detector.stream(
                pictures, Picture.read, options["min_score"], fused=fused
            ):
                self.report("Detecting", picture.file + 1, len(footage))
                if isinstance(seen, InputError):
                    rejected.append(Rejection(item=picture.name, reason=str(seen)))
                    continue
                seen, count = fusion.standing(seen, card) if fused else seen, count + 1
                boxes = picture.in_pixels(seen.boxes).round(1).tolist()
                rows += [
                    (picture.name, card.classes[kind], score, *box)
                    for kind, score, box in zip(
                        seen.classes, seen.scores.round(4), boxes, strict=True
                    )
                ]
        if not count:
            raise nothing_readable(rejected)
        write_table(pd.DataFrame(rows, columns=COLUMNS), options["out"])
        seconds = round(time.perf_counter() - started, 2)
        return {"images": count, "boxes": len(rows), "seconds": seconds, "rejected": rejected}

    def describe(self, result: Result) -> str:
        return "{boxes:,} boxes in {images:,} images, in {seconds} s.".format(**result)
