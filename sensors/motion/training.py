"""Fits the stream network, and chooses its thresholds by cross-validation."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy.ndimage import uniform_filter1d
from torch.nn.functional import cross_entropy

from core.errors import InputError
from core.geometry import Floats, Ints
from detection.vision.fusion import VERDICTS
from sensors.motion.card import Card, Recipe
from sensors.motion.events import POTHOLE
from sensors.motion.labelled import EVENTS_HELD_OUT, TRIPS_HELD_OUT, Cut, Labelled, Outcomes
from sensors.motion.network import Committee, StreamBiGru
from sensors.motion.signals import WINDOW

FOLDS = 4
THRESHOLDS = np.arange(0.2, 0.81, 0.05).round(2)
SMOOTHING, WEIGHT_DECAY = 0.1, 0.05
POTHOLE_SHARE, SLOW_SHARE = 0.27, 0.2  # of a batch
SHIFT, STRETCH, GAIN, NOISE, ROAD_NOISE = 16, 0.3, 0.4, 0.15, 0.7
THINNED = 0.1  # the share of windows that stand in for loggers of 10 to 25 Hz

Report = Callable[[str, int, int], None]


class Sampler:
    """Windows of the cuts as other vehicles, at other speeds and on other roads, would give."""

    def __init__(self, cuts: Sequence[Cut], seed: int) -> None:
        self.chance = np.random.default_rng(seed)
        self.signal = np.concatenate([cut.upward for cut in cuts])
        self.lengths = np.array([len(cut.upward) for cut in cuts])
        self.peaks, self.verdicts, self.slow = (
            np.array([getattr(cut, name) for cut in cuts]) for name in ("peak", "verdict", "slow")
        )
        groups = 2 * self.slow + (self.verdicts == POTHOLE)
        shares = np.outer([1 - SLOW_SHARE, SLOW_SHARE], [1 - POTHOLE_SHARE, POTHOLE_SHARE]).ravel()
        weights = shares[groups] / np.bincount(groups)[groups]
        self.weights = weights / weights.sum()
        self.quiet = np.flatnonzero((self.verdicts == 0) & ~self.slow)

    def batch(self, size: int) -> tuple[Floats, Ints]:
        draw, rows = self.chance, self.chance.choice(len(self.peaks), size, p=self.weights)
        fast = ~self.slow[rows]
        centres = self.peaks[rows] + draw.uniform(-SHIFT, SHIFT, size)
        anywhere = (self.verdicts[rows] == 0) & fast & (draw.random(size) < 0.5)
        centres = np.where(anywhere, draw.random(size) * self.lengths[rows], centres)
        pace = np.exp(draw.uniform(-STRETCH, STRETCH, size))
        # With no shape to go by, a slow recording's one clue is the size of the jolt.
        gain = np.exp(draw.uniform(-GAIN, GAIN, size) * np.where(fast, 1, 0.25))
        windows = self._windows(rows, centres, pace) * gain[:, None]
        noise = draw.normal(size=windows.shape) * draw.uniform(0, NOISE, (size, 1))
        if len(self.quiet):
            roads = draw.choice(self.quiet, size)
            road = self._windows(roads, draw.random(size) * self.lengths[roads], np.ones(size))
            noise += road * draw.uniform(-ROAD_NOISE, ROAD_NOISE, (size, 1))
        windows += noise * fast[:, None]
        for row in np.flatnonzero(fast & (draw.random(size) < THINNED)):
            kept = np.arange(draw.integers(2), WINDOW, draw.integers(2, 6))
            windows[row] = np.interp(np.arange(WINDOW), kept, windows[row, kept])
        return windows, self.verdicts[rows]

    def _windows(self, rows: Ints, centres: Floats, pace: Floats) -> Floats:
        last, offsets = self.lengths[rows] - 1, np.arange(WINDOW) - (WINDOW - 1) / 2
        half = np.minimum(offsets[-1] * pace, last / 2)
        at = centres.clip(half, last - half)[:, None] + offsets * pace[:, None]
        at = at.clip(0, last[:, None]) + (self.lengths.cumsum() - self.lengths)[rows, None]
        before = at.astype(int)
        after = np.minimum(before + 1, len(self.signal) - 1)
        return self.signal[before] + (at - before) * (self.signal[after] - self.signal[before])


def fit(cuts: Sequence[Cut], recipe: Recipe) -> StreamBiGru:
    torch.manual_seed(recipe.seed)
    model, sampler, rate = StreamBiGru(recipe), Sampler(cuts, recipe.seed), recipe.learning_rate
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, recipe.steps, pct_start=0.15)
    for _ in range(recipe.steps):
        windows, verdicts = map(torch.from_numpy, sampler.batch(recipe.batch))
        optimiser.zero_grad()
        cross_entropy(model(windows.float()), verdicts, label_smoothing=SMOOTHING).backward()
        optimiser.step()
        schedule.step()
    return model


def train(data: Labelled, recipe: Recipe, report: Report) -> tuple[Committee, Card]:
    """What is held out is used for the card's `validation`, and for nothing else."""
    data, held_out = data.split(EVENTS_HELD_OUT, TRIPS_HELD_OUT)
    cuts, fits = data.cuts(), FOLDS + recipe.members
    counts = Counter(VERDICTS[cut.verdict] for cut in cuts)
    if min(counts["pothole"], len(cuts) - counts["pothole"]) < 2 * FOLDS:
        raise InputError(f"Training takes at least {3 * FOLDS} potholes, and as many other events.")
    tried = Outcomes([], [])
    for fold in range(FOLDS):
        report("Training", fold, fits)
        rest, left_out = data.split(*[slice(fold, None, FOLDS)] * 2)
        one = Committee([fit(rest.cuts() or cuts, recipe)])
        outcomes = Outcomes.of(one.chances, left_out)
        tried = Outcomes(tried.events + outcomes.events, tried.trips + outcomes.trips)
    members = []
    for at in range(recipe.members):
        members.append(fit(cuts, replace(recipe, seed=recipe.seed + at)))
        report("Training", FOLDS + at + 1, fits)

    card = Card(recipe, trained_on=dict(counts), classes=[k for k in VERDICTS[1:] if counts[k]])
    if tried.events:
        card.min_score = _best(tried.on_events)
    if tried.trips:
        card.slow_min_score = _best(tried.on_trips)
        card.min_score = card.min_score if tried.events else card.slow_min_score
    committee, least = Committee(members), (card.min_score, card.slow_min_score)
    card.cross_validation = tried.figures(*least)
    card.validation = Outcomes.of(committee.chances, held_out).figures(*least)
    return committee, card


def _best(figures: Callable[[float], dict[str, float]]) -> float:
    """F1 on so few is ragged, so a threshold is judged together with its neighbours."""
    scores = uniform_filter1d([figures(least)["f1"] for least in THRESHOLDS], 5, mode="nearest")
    return float(THRESHOLDS[scores.argmax()])
