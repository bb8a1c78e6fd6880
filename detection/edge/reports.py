"""What a vehicle says of one frame: a line of JSON, then a JPEG. It is spooled and sent as is."""

import json
from dataclasses import asdict, dataclass
from typing import TypedDict

import numpy as np

from detection.vision.boxes import Findings

Fix = tuple[float, float, float]  # seconds since 1970, longitude, latitude


class Box(TypedDict):
    kind: str
    score: float
    box: list[float]
    evidence: dict[str, float]


@dataclass(frozen=True)
class Report:
    name: str
    digest: str  # of the footage, as a survey would give it, so that the frame counts once
    mode: str
    camera: str
    simulated: bool
    detector: str  # its fingerprint
    time: float
    position: tuple[float, float] | None
    heading: float | None
    path: list[Fix]  # of the frames around it, which may arrive much later
    unfit: str
    boxes: list[Box]
    urgent: list[str]  # classes

    def packed(self, photo: bytes) -> bytes:
        return json.dumps(asdict(self), separators=(",", ":")).encode() + b"\n" + photo


def as_boxes(found: Findings, classes: list[str]) -> list[Box]:
    return [
        Box(
            kind=classes[found.classes[at]],
            score=float(found.scores[at]),
            box=found.boxes[at].astype(float).round(5).tolist(),
            evidence={
                source: round(float(said[at]), 4)
                for source, said in found.evidence.items()
                if not np.isnan(said[at])
            },
        )
        for at in range(len(found.scores))
    ]


def as_findings(boxes: list[Box], classes: list[str]) -> Findings:
    boxes = [box for box in boxes if box["kind"] in classes]
    sources = dict.fromkeys(source for box in boxes for source in box["evidence"])
    return Findings(
        np.reshape([box["box"] for box in boxes], (-1, 4)),
        np.array([box["score"] for box in boxes]),
        np.array([classes.index(box["kind"]) for box in boxes], int),
        {name: np.array([box["evidence"].get(name, np.nan) for box in boxes]) for name in sources},
    )
