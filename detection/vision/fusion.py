"""Weighs the detector's boxes against a second opinion, and against each other."""

from dataclasses import dataclass, replace

import numpy as np

from detection.vision.boxes import Findings, Floats, area, shared_area
from detection.vision.card import Card

VERDICTS = ("apt", "crack", "pothole", "other")
ON_SHARE = 0.5  # of a box inside another, for it to be on it


@dataclass(frozen=True)
class Void:
    finding: str
    on: str


VOIDS = (Void("pothole", on="manhole"),)
UNVALIDATED = "its class has not been validated"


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


def voided(found: Findings, card: Card) -> list[str]:
    """For each box, the rule that voids it, or an empty string."""
    kinds, rules = np.array(card.classes)[found.classes], [""] * len(found.scores)
    for rule in VOIDS:
        context = (kinds == rule.on) & (found.scores >= card.min_score)
        if rule.on in card.unvalidated or not context.any():
            continue
        # A void that is wrong hides a hazard, so the context has to be the likelier of the two.
        likelier = found.scores[context] >= found.scores[:, None]
        inside = (shared_area(found.boxes, found.boxes[context]) * likelier).max(axis=1)
        for row in np.flatnonzero(
            (kinds == rule.finding) & (inside > ON_SHARE * area(found.boxes))
        ):
            rules[row] = f"it is on a {rule.on}"
    return rules


def standing(found: Findings, card: Card) -> Findings:
    return found[np.array(voided(found, card), dtype=str) == ""]
