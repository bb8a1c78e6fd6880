"""From blurred choices to whole works that fit: settle most groups, then trade among the rest."""

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Flags, Ints
from twin.planning.prices import BLURS, REACH, Market, Menu
from twin.planning.trading import Core

FEW_UNDECIDED, HELD_BACK = 150, 0.4
CORE_EACH_LIMIT, LEAST_CORE, MOST_CORE = 80, 1_200, 4_000
TRIES_A_CORE, MOST_TRIES, MOST_SQUEEZES = 2, 30, 14
GOOD_ENOUGH = 1e-4


def whole_choices(menu: Menu, market: Market, prices: Floats, floors: Flags, tries: int) -> Ints:
    """An option for each group, whose first must be to do nothing. It overspends no limit."""
    chance, ceiling = np.random.default_rng(0), menu.ceiling(prices)
    regret, size = (
        menu.regrets(prices)[0],
        np.clip(CORE_EACH_LIMIT * len(prices), LEAST_CORE, MOST_CORE),
    )
    pressure, strict = prices + 0.2 * market.usual, market.highest * np.where(floors, 10, 1e6)
    reachable = prices < market.highest
    best, best_score = _drawn(menu, market, prices, chance), -np.inf
    for nth in range(MOST_TRIES):
        broken = (menu.left(best) < 0) & reachable & bool(nth)
        if not broken.any() and (nth >= tries or best_score >= (1 - GOOD_ENOUGH) * ceiling):
            break
        if nth % TRIES_A_CORE == 0:
            # Options that trail little for their size settle the bulk, and small ones the rest.
            scale = menu.stake[menu.group] ** (1, 0.5, 0)[nth // TRIES_A_CORE % 3]
            rank = regret / scale
            if broken.any():
                tilted = menu.regrets(prices + broken * pressure * chance.lognormal())[0] / scale
                rank = np.minimum(rank.argsort().argsort(), tilted.argsort().argsort()).astype(
                    float
                )
            afresh = nth // TRIES_A_CORE % 2 and not broken.any() and len(menu.stake) < size
            core = Core(menu, rank, _drawn(menu, market, prices, chance) if afresh else best, size)
        _squeeze(core, prices, 0.01 * pressure * chance.lognormal(0, 0.7, len(prices)), strict)
        if (score := core.score(strict)) > best_score:
            best, best_score = core.picks(), score
    picks = _shed(menu, best, floors)
    for _ in range(2):
        core = Core(menu, _promise(menu, regret, picks, floors), picks, 4 * size)
        core.climb(strict, np.zeros(len(prices)))
        picks = _shed(menu, core.picks(), floors)
    return picks


def _squeeze(core: Core, prices: Floats, weight: Floats, strict: Floats) -> None:
    """Limits give way at first, which lets chains of moves through that no one move would make."""
    for step in range(MOST_SQUEEZES):
        core.climb(np.minimum(prices + weight, strict), np.maximum(prices - weight, 0))
        if step >= 2 and (core.left >= 0).all():
            break
        weight = weight * np.where((core.left < 0) | (step < 2), 4, 1)
    core.climb(strict, np.zeros(len(prices)))


def _drawn(menu: Menu, market: Market, prices: Floats, chance: np.random.Generator) -> Ints:
    """Draws each group's option by its chances. Some are held back, to make up the error."""
    blur, picks = BLURS[-1], []
    trails = menu.regrets(prices)[0] / menu.stake[menu.group]
    rest, rows, settled = menu.narrowed(trails < 2 * REACH * blur)
    picks.append(settled)
    while len(rest.stake):
        chances = rest.chances(prices, blur)[0]
        draws = np.arange(len(rest.stake)) + chance.uniform(1e-6, 1 - 1e-6, len(rest.stake))
        kept = np.zeros(len(chances), bool)
        kept[np.searchsorted(chances.cumsum(), draws)] = True
        undecided = np.maximum.reduceat(chances, rest.starts) < 0.99
        if many := undecided.sum() > FEW_UNDECIDED:
            kept |= (undecided & (chance.random(len(undecided)) < HELD_BACK))[rest.group]
        rest, inner, settled = rest.narrowed(kept)
        picks.append(rows[settled])
        rows, prices = rows[inner], market.descend(rest, prices, blur) if many else prices
    return np.sort(np.concatenate(picks))


def _promise(menu: Menu, regret: Floats, picks: Ints, floors: Flags) -> Floats:
    """Ranks first the options that gain and are small enough for what is left, or help a floor."""
    held, left = picks[menu.group], menu.left(picks)
    outlay, help_ = menu.usage @ ~floors, -(menu.usage @ (floors & (left < 0)))
    fills = (menu.value > menu.value[held]) & (outlay - outlay[held] <= left[~floors].sum())
    return regret + regret.max() * ~(fills | (help_ > help_[held]))


def _shed(menu: Menu, picks: Ints, floors: Flags) -> Ints:
    """Drops the work that gives least for its money from any limit that is overspent."""
    picks = picks.copy()
    for limit in np.flatnonzero((menu.left(picks) < 0) & ~floors):
        costs = menu.usage[picks][:, [limit]].toarray()[:, 0]
        paid = np.flatnonzero(costs)
        order = paid[np.argsort(menu.value[picks[paid]] / costs[paid])]
        dropped = order[costs[order].cumsum() - costs[order] < costs.sum() - menu.limits[limit]]
        picks[dropped] = menu.starts[dropped]
    return picks
