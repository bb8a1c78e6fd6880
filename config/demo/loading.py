"""Puts the demo through the same imports, survey and planner as an agency's own data."""

import tempfile
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from django.utils import timezone

from accounts.models import User
from accounts.roles import Role
from accounts.services import SignIn, add_user, renew_sign_in
from assets.imports.options import Options
from assets.models import Import, Mode, Segment
from assets.services import import_file
from config.demo import history, photos
from config.demo.helsinki import NETWORK
from core import jobs
from core.bulk import read_rows
from core.errors import InputError
from core.geometry import points_along
from detection.services import survey_path
from twin.models.plans import Plan
from twin.plans.services import start_plan

SEED = 7
PIECE_M = 160
TRAIN_SPEED_KMH = 50
SURVEYED_SEGMENTS = 36
PHOTO_SPACING_M = 20
BUDGET = Decimal(450_000)
DISTRICT_BORDER_LAT = 60.1705
# Each kind of damage shows in a photo with this chance, times the segment's degradation.
DAMAGE_RATES = {
    "longitudinal_crack": 0.8,
    "transverse_crack": 0.5,
    "alligator_crack": 0.4,
    "pothole": 0.2,
}


def load_demo(report: jobs.Report) -> list[SignIn]:
    """Loads it once. Every call gives each role a new sign-in."""
    if Segment.objects.filter(simulated=False).exists():
        raise InputError("This data folder holds a real network. Set CHAINAGE_HOME to another.")
    if not Plan.objects.filter(outcome__isnull=False).exists():
        with tempfile.TemporaryDirectory() as folder:
            _load(Path(folder), report)
    return [_sign_in(role) for role in Role.values]


def _load(folder: Path, report: jobs.Report) -> None:
    chance = np.random.default_rng(SEED)

    def take_in(kind: str, name: str, table: pd.DataFrame, options: Options) -> None:
        table.to_csv(path := folder / f"{name}.csv", index=False)
        import_file(kind, path, options)

    with jobs.run_here(report):
        for mode, lines in pd.read_csv(NETWORK).groupby("mode"):
            north = (
                shapely.get_y(shapely.centroid(shapely.from_wkt(lines["wkt"])))
                > DISTRICT_BORDER_LAT
            )
            ids = [f"{'T' if mode == Mode.RAIL else 'R'}{at + 1}" for at in range(len(lines))]
            lines = lines.assign(id=ids, district=np.where(north, "North", "South"))
            if mode == Mode.RAIL:
                lines["speed"] = TRAIN_SPEED_KMH
            options = Options(mode=mode, split=PIECE_M, simulated=True)
            take_in(Import.Kind.NETWORK, f"helsinki-{mode}", lines, options)
        segments = read_rows(Segment.objects.order_by("pk"), "code", "mode", "length_m", "wkb")
        inspections, works, levels = history.simulate(segments, timezone.localdate(), chance)
        take_in(Import.Kind.CONDITION, "simulated-inspections", inspections, Options())
        take_in(Import.Kind.WORK, "simulated-works", works, Options())

        roads = segments.assign(level=levels).query("mode == 'road' and length_m > 80")
        now = timezone.now().replace(minute=0, second=0, microsecond=0)
        gauge = history.strains(roads["code"].iloc[0], now, np.random.default_rng(SEED))
        take_in(Import.Kind.SENSOR, "simulated-strains", gauge, Options())
        drive = folder / "Simulated survey of the centre"
        _photograph(roads.sample(SURVEYED_SEGMENTS, random_state=chance), drive, chance, report)
        survey_path(drive, Mode.ROAD, report, simulated=True)
    with jobs.run_here(report):
        start_plan(5, BUDGET, "Five-year plan (simulated)")


def _photograph(
    roads: pd.DataFrame, folder: Path, chance: np.random.Generator, report: jobs.Report
) -> None:
    folder.mkdir()
    clock = timezone.now().replace(hour=8, minute=0, second=0, microsecond=0) - timedelta(days=2)
    for done, road in enumerate(roads.itertuples(), 1):
        offsets = np.arange(PHOTO_SPACING_M / 2, road.length_m - 5, PHOTO_SPACING_M)
        clock += timedelta(minutes=3)
        for lon, lat in points_along(shapely.from_wkb(road.wkb), offsets):
            damage = [
                kind for kind, rate in DAMAGE_RATES.items() if chance.random() < rate * road.level
            ]
            clock += timedelta(seconds=2)
            jpeg = photos.geotagged(photos.draw_road(damage, chance), lon, lat, clock)
            (folder / f"simulated-{clock:%H%M%S}.jpg").write_bytes(jpeg)
        report("Drawing photos", done, len(roads))


def _sign_in(role: str) -> SignIn:
    user = User.objects.filter(username=f"demo-{role}").first()
    return renew_sign_in(user) if user else add_user(f"demo-{role}", role)
