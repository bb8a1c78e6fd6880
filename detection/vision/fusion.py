"""Weighs the detector's boxes against a second opinion."""

from dataclasses import replace

import numpy as np

from detection.vision.boxes import Findings, Floats
from detection.vision.card import Card

VERDICTS = ("apt", "crack", "pothole", "other")


def verdict_for(kind: str) -> int:
    verdict = "crack" if kind.endswith("_crack") else "pothole" if kind == "pothole" else "other"
    return VERDICTS.index(verdict)


def with_opinions(found: Findings, chances: Floats, classes: list[str]) -> Findings:
    """`chances` has a row of verdicts for each of the first boxes."""
    agreement = np.full(len(found.scores), np.nan)
    for row, each in enumerate(chances):
        agreement[row] = each[verdict_for(classes[found.classes[row]])]
    return replace(found, evidence=found.evidence | {"second_opinion": agreement})


def scored(found: Findings, card: Card) -> Findings:
    """Calibrated, and in order again."""
    scores = card.alone.chance(found.evidence, found.classes)
    if card.fused and card.fused.weights.keys() <= found.evidence.keys():
        fused = card.fused.chance(found.evidence, found.classes)
        scores = np.where(np.isnan(fused), scores, fused)
    return replace(found, scores=scores)[np.argsort(-scores, kind="stable")]
