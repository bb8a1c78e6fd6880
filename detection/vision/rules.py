"""The fusion table: what a finding's surroundings, and other sources, mean for it."""

from dataclasses import dataclass

import numpy as np

from detection.vision.boxes import Findings, Floats
from detection.vision.calibration import expit, logit
from detection.vision.card import Card
from detection.vision.kinds import RAIL_DEFECTS

ANY_RAIL_DEFECT = "any_rail_defect"
ALONGSIDE_REACH = 0.15
UNVALIDATED = "its class has not been validated"
EFFECTS = {
    "needs": "needs",
    "needs_lower": "needs, and scores no more than",
    "void": "is void with",
    "void_if_likelier": "is void with a likelier",
    "review": "goes to review with",
    "flag": "is already known with",
    "support": "is supported by",
}


@dataclass(frozen=True)
class Rule:
    finding: str
    effect: str
    context: str  # a class or, for "support", a source such as "jolt"
    reach: float = 0  # from the finding's centre to the context: in frames, or metres for a source
    threshold: float = 0.25
    alongside: tuple[str, ...] = ()  # the context counts only with one of these by it
    weight: float = 1  # log odds that a sure source adds

    def covers(self, kind: str) -> bool:
        return kind == self.finding or (self.finding == ANY_RAIL_DEFECT and kind in RAIL_DEFECTS)


@dataclass(frozen=True)
class Table:
    rules: tuple[Rule, ...]
    per_image: bool = (
        False  # the rail paper's mode: context anywhere counts, and a review is a void
    )

    def least_score(self, wanted: float) -> float:
        """How faint a box the rules may have to see, to judge those from `wanted` up."""
        return min([wanted, *(rule.threshold for rule in self.rules if rule.effect != "support")])


USUAL = Table(
    (
        Rule("surface_defect", "review", "weld", 0.02),
        Rule("missing_nut", "needs", "fishplate", 0.05),
        Rule("missing_nut", "void", "clamp", 0.3),
        Rule("fishplate_failure", "needs_lower", "fishplate", 0.05),
        Rule("rail_break", "review", "joint", 0.05, alongside=("fishplate", "braid")),
        Rule(ANY_RAIL_DEFECT, "flag", "marking", 0.2),
        # A void that is wrong hides a hazard, so the manhole has to be the likelier.
        Rule("pothole", "void_if_likelier", "manhole"),
        Rule("pothole", "support", "jolt", 15, threshold=0.5),
    )
)


@dataclass
class Ruling:
    score: float
    void: str = ""  # why it does not count
    rule: str = ""  # what else the rules found
    doubted: bool = False  # it counts, but a person should look soon

    def note(self, text: str, *, doubt: bool = False) -> None:
        self.rule, self.doubted = "; ".join(filter(None, (self.rule, text))), self.doubted or doubt


def rulings(found: Findings, card: Card, table: Table) -> list[Ruling]:
    kinds = np.array(card.classes)[found.classes]
    results = [Ruling(score) for score in found.scores.tolist()]
    for rule in table.rules:
        rows = np.flatnonzero([rule.covers(kind) for kind in kinds])
        if rule.effect == "support" or not len(rows):
            continue
        context = (kinds == rule.context) & (found.scores >= rule.threshold)
        trusted = rule.context in card.classes and rule.context not in card.unvalidated
        sure = context & trusted
        if rule.alongside:
            beside = np.isin(kinds, rule.alongside) & (found.scores >= rule.threshold)
            beside = _near(found.boxes, found.boxes, ALONGSIDE_REACH, table) & beside
            context &= beside.any(axis=1)
            sure &= (beside & ~np.isin(kinds, card.unvalidated)).any(axis=1)
        near = _near(found.boxes[rows], found.boxes, rule.reach, table) & context
        if rule.effect == "void_if_likelier":
            near &= found.scores >= found.scores[rows, None]
        for row, own in zip(rows, near, strict=True):
            best = float(found.scores[own].max()) if own.any() else None
            certain = bool((own & sure).any()) if own.any() else trusted
            _apply(rule, results[row], best, certain, table.per_image)
    return results


def standing(found: Findings, card: Card, table: Table) -> Findings:
    """What the rules leave, with the scores that they give, best first."""
    judged = rulings(found, card, table)
    scores = np.array([each.score for each in judged])
    kept = np.flatnonzero([not each.void for each in judged])
    rescored = Findings(found.boxes, scores, found.classes, found.evidence)
    return rescored[kept[np.argsort(-scores[kept], kind="stable")]]


def supported(score: float, rule: Rule, said: float) -> float:
    """Silence takes nothing away: a wheel can miss a pothole."""
    return float(expit(logit(np.array(score)) + rule.weight * said))


def _apply(rule: Rule, ruling: Ruling, best: float | None, certain: bool, per_image: bool) -> None:
    """`best` is the score of the context, if there is any."""
    name = rule.context.replace("_", " ")
    if rule.effect in ("needs", "needs_lower"):
        if not certain:
            ruling.note(f"it needs a {name}, and that class has not been validated", doubt=True)
        elif best is None:
            ruling.void = ruling.void or f"it needs a {name}, and has none"
        else:
            ruling.note(f"it has the {name} that it needs")
            if rule.effect == "needs_lower":
                ruling.score = best if per_image else min(ruling.score, best)
    elif best is None:
        return
    elif rule.effect == "flag":
        ruling.note(f"a {name} beside it suggests that it is already known")
    else:
        having = f" with a {' or '.join(rule.alongside)}" if rule.alongside else ""
        where = f"it is {'on' if rule.reach < ALONGSIDE_REACH else 'by'} a {name}{having}"
        if certain and (rule.effect != "review" or per_image):
            ruling.void = ruling.void or where
        else:
            ruling.note(where if certain else f"{where}, though that is unvalidated", doubt=True)


def _near(boxes: Floats, context: Floats, reach: float, table: Table) -> np.ndarray:
    centres = (boxes[:, None, :2] + boxes[:, None, 2:]) / 2
    outside = np.maximum(context[:, :2] - centres, centres - context[:, 2:]).clip(0)
    return (np.linalg.norm(outside, axis=2) <= reach) | table.per_image
