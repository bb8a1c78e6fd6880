"""Makes a whole model: the detector, its second opinion, its calibration and its card."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from detection.vision import evaluation
from detection.vision.bigru import CnnBiGru
from detection.vision.bigru_training import crops_for, train_opinion
from detection.vision.calibration import Calibration
from detection.vision.card import Card
from detection.vision.dataset import Dataset
from detection.vision.detector import Detector
from detection.vision.evaluation import Report
from detection.vision.rules import USUAL, Table
from detection.vision.saved import load_networks, save_networks
from detection.vision.scoring import Figures

LEAST_CROPS = 200  # with fewer, the second opinion stays as it was
OPINION_EPOCHS = 12


def second_opinion(
    weights: Path, data: Dataset, earlier: CnnBiGru | None, report: Report
) -> CnnBiGru | None:
    crops, verdicts = crops_for(Detector(weights), data, report)
    if len(crops) < LEAST_CROPS or verdicts.all():
        return earlier
    return train_opinion(crops, verdicts, OPINION_EPOCHS, report, earlier)


def finish(
    branches: list[Path],
    opinion: CnnBiGru | None,
    val: Dataset,
    validated: list[str],
    report: Report,
) -> Figures:
    """Add the second opinion, then calibrate and score on `val`. Gives the evaluation.

    The first branch is the new one. `validated` lists the classes that its starting weights had
    real validation photos for.
    """
    weights = branches[0]
    save_networks(weights, load_networks(weights)[0], opinion)
    card = Card.beside(weights)
    own = val.with_classes(card.classes)
    labelled = {own.classes[k] for k in np.concatenate([each.classes for each in own.examples])}
    card.unvalidated = [name for name in card.classes if name not in labelled.union(validated)]
    replace(card, alone=Calibration(), fused=Calibration() if opinion else None).save_beside(
        weights
    )

    # Calibration is of one branch, so rules that need another are left out of its check.
    detector, table = Detector(weights), Table(()) if branches[1:] else USUAL
    card, check = evaluation.calibrated(
        detector.card, own, evaluation.findings(detector, own, report), table
    )
    card.save_beside(weights)
    figures = evaluation.evaluate(branches, val, USUAL, report) | {"cross_validated": check}
    card.validation = figures | {"mistakes": []}  # a card may be passed on; its photos may not
    card.save_beside(weights)
    return figures
