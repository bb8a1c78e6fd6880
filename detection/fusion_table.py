"""The fusion table in use. It is a file beside the weights, since `detect` opens no database."""

import json
from dataclasses import asdict
from pathlib import Path

from detection.vision.rules import USUAL, Rule, Table
from detection.weights import own_folder


def table_in_use() -> Table:
    return table_from(_path().read_bytes()) if _path().exists() else USUAL


def table_from(content: bytes) -> Table:
    saved = json.loads(content)
    rules = (Rule(**each | {"alongside": tuple(each["alongside"])}) for each in saved["rules"])
    return Table(tuple(rules), saved["per_image"])


def save_table(table: Table) -> None:
    (draft := _path().with_suffix(".next")).write_text(json.dumps(asdict(table), indent=1))
    draft.replace(_path())


def _path() -> Path:
    return own_folder() / "fusion.json"
