from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from detection.vision import fusion
from detection.vision.boxes import Findings
from detection.vision.calibration import calibrate, expit, logit
from detection.vision.card import Card, Recipe
from detection.vision.dataset import Dataset, Example
from detection.vision.scoring import Matches, average_precision

BOX, OTHER = [0.1, 0.1, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]


def found(*rows):
    boxes, scores, kinds = zip(*rows, strict=True) if rows else ([], [], [])
    return Findings(np.reshape(boxes, (-1, 4)), np.array(scores), np.array(kinds, int))


def labelled(*kinds, source=""):
    return Example(Path(), np.reshape([BOX] * len(kinds), (-1, 4)), np.array(kinds, int), source)


def test_average_precision_matches_a_worked_example():
    # Recall reaches 0.25 at precision 1, then 0.75 at 3/4, and never more.
    expected = (26 * 1 + 50 * 0.75) / 101
    assert average_precision(np.array([1, 0, 1, 1, 0]), labelled=4) == pytest.approx(expected)


def test_boxes_and_frames_are_counted_as_in_a_worked_example():
    examples = [labelled(0), labelled(0), labelled(), labelled(), labelled(source="x")]
    data = Dataset(["pothole", "manhole"], examples, {"x": ["manhole"]})
    matches = Matches(
        data,
        [
            found((BOX, 0.9, 0), (BOX, 0.8, 0)),  # right, then a repeat
            found((BOX, 0.7, 1)),  # the wrong class
            found((BOX, 0.6, 0), (OTHER, 0.6, 0)),  # two false alarms
            found((BOX, 0.1, 0)),  # under the threshold
            found((BOX, 0.9, 1)),  # its source labels no manholes
        ],
    )
    figures = matches.summary(0.5)
    expected = {"precision": 1 / 4, "recall": 1 / 2, "f1": 1 / 3, "accuracy": 3 / 5}
    expected |= {"false_positive_rate": 1 / 3, "false_alarms_per_100": 200 / 3, "map50": 51 / 101}
    assert {key: figures[key] for key in expected} == pytest.approx(expected, abs=1e-4)
    assert matches.confusion(0.5) == [[1, 1, 0], [0, 0, 0], [3, 0, 0]]
    assert matches.summary(0.5, "x")["images"] == 1


@pytest.mark.parametrize("seed", range(5))
def test_calibration_makes_0_8_right_80_percent_of_the_time(seed):
    chance = np.random.default_rng(seed)
    kinds, said = chance.integers(0, 2, 20_000), chance.uniform(0.02, 0.98, (3, 20_000))
    right = chance.random(20_000) < expit(1.5 * logit(said[0]) + 0.5 * logit(said[1]) - kinds)
    evidence = dict(zip(("detector", "second_opinion", "noise"), said, strict=True))
    fit = calibrate(evidence, kinds, right, 2)
    assert list(fit.weights.values()) == pytest.approx([1.5, 0.5, 0], abs=0.08)
    scores = fit.chance(evidence, kinds)
    for level in (0.2, 0.5, 0.8):
        assert right[np.abs(scores - level) < 0.05].mean() == pytest.approx(level, abs=0.04)


def test_the_second_opinion_moves_scores_by_its_verdict_on_the_boxs_class():
    classes = ["transverse_crack", "pothole"]
    card = Card(classes, Recipe(), 0)
    card.fused = replace(card.alone, weights={"detector": 1, "second_opinion": 1})
    boxes = found((BOX, 0.6, 1), (OTHER, 0.5, 0), (OTHER, 0.3, 1))
    boxes = replace(boxes, evidence={"detector": boxes.scores})
    a_crack = np.array([[0.05, 0.8, 0.1, 0.05]] * 2)
    fused = fusion.scored(fusion.with_opinions(boxes, a_crack, classes), card)
    assert fused.scores == pytest.approx([0.8, 0.3, 1 / 7])  # the third had no second opinion
    assert fused.classes.tolist() == [0, 1, 1]
