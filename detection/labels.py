"""Reviewed photos as a YOLO data set, for fine-tuning."""

import io
import zipfile
from collections.abc import Iterator

import yaml
from django.db.models import QuerySet

from core.errors import InputError
from detection.classes import CLASSES
from detection.models import Frame
from detection.showing import for_showing

VALIDATION_EVERY = 5
ABOUT = """\
Photos in which a reviewer judged at least one box. Faces are blurred.
Boxes are model-labelled, then accepted, corrected or added to in review; those that nobody
judged are as the model drew them. Each segment's photos are all in one split.
"""


def reviewed_frames(frames: QuerySet[Frame], mode: str) -> list[tuple[int, str]]:
    """Each one's id and split."""
    frames = frames.filter(reviewed=True, survey__mode=mode)
    rows = list(frames.order_by("segment", "pk").values_list("pk", "segment"))
    if not rows:
        raise InputError(f"No {mode} photo has been reviewed yet.")
    # Frames of one segment show the same defects, so a split never divides them.
    segments = list(dict.fromkeys(segment for _, segment in rows))
    held_out = set(segments[1::VALIDATION_EVERY])
    return [(pk, "val" if segment in held_out else "train") for pk, segment in rows]


def zipped(frames: list[tuple[int, str]], mode: str) -> Iterator[bytes]:
    """The zip in pieces, a photo at a time."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        layout = {
            "train": "images/train",
            "val": "images/val",
            "names": dict(enumerate(CLASSES[mode])),
        }
        archive.writestr("data.yaml", yaml.safe_dump(layout))
        archive.writestr("README.txt", ABOUT)
        for pk, split in frames:
            frame = Frame.objects.select_related("survey").get(pk=pk)
            stem = f"{split}/{'simulated' if frame.survey.simulated else 'reviewed'}_{pk}"
            archive.writestr(f"images/{stem}.jpg", for_showing(frame))
            archive.writestr(f"labels/{stem}.txt", _label(frame))
            yield pipe.drained()
    yield pipe.drained()


def _label(frame: Frame) -> str:
    classes = CLASSES[frame.survey.mode]
    return "".join(
        f"{classes.index(b.kind)} {(b.x1 + b.x2) / 2:.5f} {(b.y1 + b.y2) / 2:.5f} "
        f"{b.x2 - b.x1:.5f} {b.y2 - b.y1:.5f}\n"
        for b in frame.boxes_shown
        if b.kind in classes
    )


class _Pipe(io.BytesIO):
    """It will not tell its position, so zipfile writes straight through without going back."""

    def tell(self) -> int:
        raise OSError

    def drained(self) -> bytes:
        content = self.getvalue()
        self.seek(0)
        self.truncate()
        return content
