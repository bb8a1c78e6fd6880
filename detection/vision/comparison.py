"""The rail paper's tables: each placement of attention, with and without fusion."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from detection.vision.boxes import together
from detection.vision.card import joined
from detection.vision.dataset import Dataset
from detection.vision.detector import Detector
from detection.vision.evaluation import LUMINANCE, Report, complexity, findings, headline
from detection.vision.network import best_device
from detection.vision.on_gpu import OnGpu
from detection.vision.rules import Table, standing
from detection.vision.scoring import Figures, Matches


def compare(
    variants: Sequence[Path],
    context: Path,
    data: Dataset,
    table: Table,
    report: Report,
    quick: bool,
) -> list[Figures]:
    """Each looks once, as in the paper, and runs through torch, which needs no conversion."""
    beside, *detectors = (
        Detector(each, engine=lambda path: OnGpu(path, best_device().type)).look_once()
        for each in (context, *variants)
    )
    steps = [0] if quick else list(LUMINANCE)
    around = {step: findings(beside, data, report, luminance=step) for step in steps}
    tables = {
        "none": Table(()),
        "per image": replace(table, per_image=True),
        "by box": replace(table, per_image=False),
    }
    results = []
    for weights, detector in zip(variants, detectors, strict=True):
        card = joined([detector.card, beside.card])
        counts = [len(detector.card.classes), len(beside.card.classes)]
        own, rows, started = data.with_classes(card.classes), [], time.perf_counter()
        seen = {step: findings(detector, data, report, luminance=step) for step in steps}
        seconds = (time.perf_counter() - started) / len(steps) / len(data.examples)
        for fusion, rules in tables.items():
            lit = []
            for step in steps:
                both = (
                    together(pair, counts) for pair in zip(seen[step], around[step], strict=True)
                )
                matches = Matches(own, [standing(each, card, rules) for each in both])
                lit.append({"step": step} | headline(matches, card.min_score))
            rows.append({"fusion": fusion, "luminance": lit} | lit[steps.index(0)])
        cost = complexity([weights]) | {"milliseconds": round(1000 * seconds, 1)}
        results.append({"attention": card.recipe.attention, "rows": rows} | cost)
    return results
