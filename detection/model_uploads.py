"""Tries out a model that was trained elsewhere."""

import re
import tempfile
from pathlib import Path

import numpy as np
from django.template.loader import render_to_string

from core import mirror
from core.errors import InputError
from detection import reports, weights
from detection.classes import suits
from detection.vision.card import Card
from detection.vision.detector import Detector

SIZES = range(64, 2049, 32)


def install_upload(model: str, stored_name: str, card_content: bytes) -> None:
    with tempfile.TemporaryDirectory(dir=weights.own_folder()) as folder:
        (pointer := Path(folder, f"draft{mirror.POINTER}")).write_text(stored_name)
        draft = weights.Uploaded(pointer)
        draft.with_suffix(".json").write_bytes(card_content)
        try:
            _try_out(model, draft)
        except Exception as error:  # torch, timm and safetensors each have their own
            cause = str(error).partition("\n")[0][:200]
            raise InputError(
                f"These are not weights and a card that `chainage train` wrote together. {cause}"
            ) from error
        weights.install_stored(model, stored_name, draft.with_suffix(".json"))


def _try_out(model: str, draft: Path) -> None:
    card = Card.beside(draft)
    # timm takes a name with a colon as somewhere to download from.
    if not re.fullmatch(r"[\w.-]+", card.recipe.backbone) or card.recipe.size not in SIZES:
        raise ValueError("Its backbone or size cannot be used.")
    if card.recipe.looks < 1:
        raise ValueError("It takes no look at a photo.")
    if not 0 < card.min_score < 1 or not all(re.fullmatch(r"\w{1,30}", n) for n in card.classes):
        raise ValueError("Its threshold or a class's name cannot be used.")
    if stray := [name for name in card.classes if not suits(name, model)]:
        raise ValueError(f"{stray[0]} is no class of the {model} detector.")
    card.validation = card.validation | {"mistakes": []} if "sweep" in card.validation else {}
    card.save_beside(draft)
    render_to_string("detection/_report.html", reports.context_for(model, card, card.validation))
    noise = np.random.default_rng(0).integers(0, 256, (96, 96, 3), np.uint8)
    if not len(Detector(draft).find([noise], 0)[0].scores):
        raise ValueError("It gives no scores.")
