from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from core.commands import ChainageCommand, Result
from core.errors import InputError
from detection import labels
from detection.models import Frame


class Command(ChainageCommand):
    help = "Write the reviewed photos as a YOLO data set, which `train` takes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, required=True, help="a .zip")
        parser.add_argument("--mode", choices=["road", "rail"], default="road")

    def run(self, options: dict[str, Any]) -> Result:
        out, mode = options["out"], options["mode"]
        if out.suffix.lower() != ".zip":
            raise InputError(f"Cannot write '{out.name}'. End its name with .zip.")
        frames, draft = (
            labels.reviewed_frames(Frame.objects.all(), mode),
            out.with_suffix(".partial"),
        )
        with draft.open("wb") as file:
            for done, piece in enumerate(labels.zipped(frames, mode)):
                file.write(piece)
                self.report("Blurring faces", done, len(frames))
        draft.replace(out)
        return {"images": len(frames), "out": str(out)}

    def describe(self, result: Result) -> str:
        return "Wrote {images:,} photos and their labels to {out}.".format(**result)
