"""An evaluation as HTML, for the Models page or as a file of its own."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

from detection.vision.card import Card
from detection.weights import MODELS

COLOURS = ("#1a5fa8", "#e08600", "#009e73", "#a81832", "#8c6bb1", "#56a5d8", "#3b2314", "#b3306f")


def context_for(model: str, card: Card, figures: dict[str, Any]) -> dict[str, Any]:
    sweep, confusion = figures.get("sweep", []), figures.get("confusion", {})
    recall_curves = {
        name: [(at / (len(curve) - 1), precision) for at, precision in enumerate(curve)]
        for name, curve in figures.get("curves", {}).items()
    }
    roc = [(row["false_positive_rate"], row["true_positive_rate"]) for row in sweep]
    by_score = {key: [(r["score"], r[key]) for r in sweep] for key in ("precision", "recall", "f1")}
    reliability = figures.get("cross_validated", figures).get("reliability", [])
    return {
        "model": model,
        "title": f"{MODELS[model]} detector",
        "subject": figures.get("subject", "damage"),
        "card": card,
        "figures": figures,
        "charts": [
            _chart("Precision and recall", "Recall", "Precision", recall_curves),
            _chart(
                "ROC, by frame",
                "False-positive rate",
                "True-positive rate",
                {"damage": [(1, 1), *roc, (0, 0)]},
            ),
            _chart("Threshold sweep", "Least score", "", by_score),
        ],
        "reliability": reliability,
        "confusion": list(
            zip(confusion.get("names", []), confusion.get("counts", []), strict=True)
        ),
    }


def write_report(path: Path, model: str, card: Card, figures: dict[str, Any]) -> None:
    style = (settings.ROOT / "static/site.css").read_text()
    page = render_to_string(
        "detection/report_file.html", context_for(model, card, figures) | {"style": style}
    )
    path.write_text(page, "utf-8")


def _chart(title: str, across: str, up: str, lines: dict[str, Any]) -> dict[str, Any]:
    drawn = [
        {"name": name, "colour": COLOURS[at % len(COLOURS)], "points": _points(points)}
        for at, (name, points) in enumerate(lines.items())
    ]
    return {"title": title, "across": across, "up": up, "lines": drawn}


def _points(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{240 * x:.1f},{180 * (1 - y):.1f}" for x, y in points)
