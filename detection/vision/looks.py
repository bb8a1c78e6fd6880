"""Several looks at one image, averaged. It steadies a detector that learnt from few photos."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from detection.vision.boxes import Findings, Pixels, overlap, together

SAME_THING_IOU = 0.4
COUNTS_FROM = 0.02  # the least score from one look that is added to the others'


@dataclass(frozen=True)
class Look:
    zoom: float = 1
    across: int = 1  # -1 to mirror
    down: int = 1

    def at(self, image: Pixels) -> Pixels:
        return np.ascontiguousarray(image[:: self.down, :: self.across])

    def undone(self, found: Findings) -> Findings:
        ends = 0.5 + (found.boxes.reshape(-1, 2, 2) - 0.5) * [self.across, self.down]
        return replace(found, boxes=np.sort(ends, axis=1).reshape(-1, 4))


LOOKS = (Look(), Look(1.18, down=-1), Look(across=-1), Look(1.18, across=-1))


def averaged(looks: Sequence[Findings]) -> Findings:
    """A look that missed something counts as 0 in its score."""
    if len(looks) == 1:
        return looks[0]
    found = together(looks, [0] * len(looks))
    same = overlap(found.boxes, found.boxes) > SAME_THING_IOU
    same = (same & (found.classes[:, None] == found.classes)) | np.eye(len(same), dtype=bool)
    free, groups = np.ones(len(same), bool), []
    while free.any():
        groups.append(np.flatnonzero(free & same[free.argmax()]))
        free[groups[-1]] = False
    boxes = [np.average(found.boxes[rows], 0, found.scores[rows]) for rows in groups]
    scores = np.array([found.scores[rows[: len(looks)]].sum() / len(looks) for rows in groups])
    classes = found.classes[[rows[0] for rows in groups]]
    merged = Findings(np.reshape(boxes, (-1, 4)), scores, classes, {"detector": scores})
    return merged[np.argsort(-scores, kind="stable")]
