"""Small made-up inputs, and the way to the real ones."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from config.demo import photos
from core.geometry import WGS84

SHARED = Path(__file__).parents[2] / "shared"
NETWORKS = SHARED / "data/networks-and-histories/networks"
needs_shared = pytest.mark.skipif(not SHARED.exists(), reason="needs the data in ../shared")

ORIGIN = (24.9, 60.2)
NOW = datetime.now(UTC).replace(hour=0, minute=1, second=0, microsecond=0)


def days_ago(days):
    return (NOW - timedelta(days=days)).date().isoformat()


def spot(east_m, north_m):
    lon, lat, _ = WGS84.fwd(*ORIGIN, 0, north_m)
    return list(WGS84.fwd(lon, lat, 90, east_m)[:2])


def feature(*corners_m, **properties):
    line = {"type": "LineString", "coordinates": [spot(*corner) for corner in corners_m]}
    return {"type": "Feature", "properties": properties, "geometry": line if corners_m else None}


def geojson(path, features):
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def town_features():
    """High Street runs east in two segments; Mill Lane crosses it; Back Row has no rating."""
    rated = {"inspected": days_ago(365 * 4)}
    high = {"name": "High Street", "route": "A1", "district": "West"}
    return [
        feature((0, 0), (400, 0), id="001", pci=78, **high, **rated, **{"from": 0, "to": 0.4}),
        feature((400, 0), (1000, 0), id="002", pci=58, **high, **rated, **{"from": 0.4, "to": 1}),
        feature(
            (200, -200), (200, 200), id="003", name="Mill Lane", district="East", pci=20, **rated
        ),
        feature((0, 300), (300, 300), id="004", name="Back Row", district="East"),
    ]


def photo(east_m, north_m, damage=(), *, seconds=0, days=1, seed=None):
    chance = np.random.default_rng(
        [abs(int(east_m)), abs(int(north_m)), days] if seed is None else seed
    )
    taken_at = NOW - timedelta(days=days) + timedelta(seconds=seconds)
    return photos.geotagged(
        photos.draw_road(list(damage), chance), *spot(east_m, north_m), taken_at
    )


def drive(folder, easts_m, damage=(), *, north_m=0, days=1):
    folder.mkdir(exist_ok=True)
    for at, east_m in enumerate(easts_m):
        content = photo(east_m, north_m, damage, seconds=2 * at, days=days)
        (folder / f"{east_m:04}.jpg").write_bytes(content)
    return folder


def read_csv(path):
    return pd.read_csv(path, dtype={"segment": str, "id": str})


def write_squares(folder):
    """Labelled pictures of a white square on black, in YOLO layout."""
    chance = np.random.default_rng(0)
    for split in ("train", "val"):
        for kind in ("images", "labels"):
            (folder / kind / split).mkdir(parents=True)
        for at in range(8):
            x, y = chance.integers(4, 30, 2)
            pixels = np.zeros((64, 64, 3), np.uint8)
            pixels[y : y + 28, x : x + 28] = 255
            Image.fromarray(pixels).save(folder / f"images/{split}/{split}{at}.png")
            label = f"0 {(x + 14) / 64} {(y + 14) / 64} {28 / 64} {28 / 64}"
            (folder / f"labels/{split}/{split}{at}.txt").write_text(label)
    (folder / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [square]")
    return folder
