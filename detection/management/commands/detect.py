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
from detection.fusion_table import table_in_use
from detection.vision.detector import Detector
from detection.vision.rules import standing
from detection.weights import branches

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
        add(
            "--no-fusion",
            action="store_true",
            help="the detectors alone: no second opinion, no rules",
        )
        add("--every", type=float, default=0.5, metavar="SECONDS", help="between a video's frames")

    def run(self, options: dict[str, Any]) -> Result:
        check_target(options["out"])
        if not 0 <= (options["min_score"] or 0) <= 1:
            raise InputError("The least score must be from 0 to 1.")
        if not options["every"] >= 0.001:
            raise InputError("A video's frames are at least 0.001 s apart.")
        weights, fused = branches(options["mode"]), not options["no_fusion"]
        rows, count, rejected = [], 0, list[Rejection]()
        with files_in(options["path"]) as found:
            detector, started = Detector(*weights), time.perf_counter()
            card, footage = (
                detector.card,
                [each for each in found if each.kind != Kind.TRACK] or found,
            )
            pictures = pictures_in(footage, card.recipe.size, options["every"])
            least = card.min_score if options["min_score"] is None else options["min_score"]
            table = table_in_use()
            results = detector.stream(pictures, Picture.read, table.least_score(least), fused=fused)
            for picture, seen in results:
                self.report("Detecting", picture.file + 1, len(footage))
                if isinstance(seen, InputError):
                    rejected.append(Rejection(item=picture.name, reason=str(seen)))
                    continue
                seen, count = standing(seen, card, table) if fused else seen, count + 1
                seen = seen[seen.scores >= least]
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
