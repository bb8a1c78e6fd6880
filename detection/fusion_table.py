"""The fusion table in use. It is a file beside the weights, since `detect` opens no database."""

import json
from dataclasses import asdict

from core import mirror
from detection.vision.rules import USUAL, Rule, Table

NAME = "fusion.json"


def table_in_use() -> Table:
    path = mirror.folder() / NAME
    return table_from(path.read_bytes()) if path.exists() else USUAL


def table_from(content: bytes) -> Table:
    saved = json.loads(content)
    rules = (Rule(**each | {"alongside": tuple(each["alongside"])}) for each in saved["rules"])
    return Table(tuple(rules), saved["per_image"])


def save_table(table: Table) -> None:
    mirror.write(NAME, json.dumps(asdict(table), indent=1).encode())
