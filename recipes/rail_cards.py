"""Calibrates and scores trained rail weights, and puts them among the shipped ones.

python -m recipes.rail_cards DATA CONTEXT DEFECTS [VARIANT...]
"""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

from detection.vision.building import finish
from detection.vision.card import Card
from detection.vision.comparison import compare
from detection.vision.formats import read_splits
from detection.vision.looks import LOOKS
from detection.vision.rules import USUAL

SHIPPED = Path("detection/shipped")
CREDIT = (
    "Photos and labels: Railway Track Fault Detection, by Eunus and others, with boxes by Roboflow "
    "Universe users (CC BY 4.0); RailDefect, by sirlis (LGPL 3); sleepers, by daksh-e0zes "
    "(CC BY 4.0). Some boxes are model-labelled. Welds, braids, clamps and markings are simulated, "
    "and breaks are simulated or are damaged rail ends. The road detector's credits apply too."
)


def quietly(*progress: object) -> None:
    pass


def placed(weights: Path, name: str, looks: int) -> Path:
    (target := SHIPPED / f"{name}.safetensors").parent.mkdir(exist_ok=True)
    shutil.copyfile(weights, target)
    card = Card.beside(weights)
    card.recipe, card.credit, card.started_from = replace(card.recipe, looks=looks), CREDIT, "road"
    card.save_beside(target)
    return target


def main(data: Path, context: Path, defects: Path, *variants: Path) -> None:
    val = read_splits(data)[1]
    context, defects = placed(context, "rail_context", 1), placed(defects, "rail", len(LOOKS))
    for branches in ([context], [defects, context]):
        print(finish(branches, None, val, [], quietly)["damage_map50"])
    chosen = Card.beside(defects)
    for weights in variants:
        # Its calibration is the chosen one's, so that a threshold means the same for all.
        own = placed(weights, f"variants/rail-{Card.beside(weights).recipe.attention}", len(LOOKS))
        replace(chosen, recipe=Card.beside(own).recipe, validation={}).save_beside(own)
    arms = [defects, *sorted(SHIPPED.glob("variants/rail-*.safetensors"))]
    chosen.validation["variants"] = compare(arms, context, val, USUAL, quietly, quick=False)
    chosen.save_beside(defects)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
