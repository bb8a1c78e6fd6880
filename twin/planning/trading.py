"""Improves a plan one swap at a time."""

import numpy as np

from twin.dynamics.belief import Floats
from twin.planning.lifecycle import Ints
from twin.planning.prices import Menu

MOST_MOVES = 3_000
EVERY = slice(None)


class Core:
    """The `size` options that rank first, beside those that their groups hold."""

    def __init__(self, menu: Menu, rank: Floats, picks: Ints, size: int) -> None:
        rank = rank.copy()
        rank[picks] = np.inf
        rivals = np.argpartition(rank, size)[:size] if size < len(rank) else np.arange(len(rank))
        self.groups = np.unique(menu.group[rivals])
        self.rows = np.union1d(rivals, picks[self.groups])
        self.group = np.searchsorted(self.groups, menu.group[self.rows])
        self.ends = np.searchsorted(self.group, np.arange(len(self.groups) + 1)).tolist()
        self.held = np.searchsorted(self.rows, picks[self.groups])
        self.all, self.left, self.total = picks, menu.left(picks), menu.value[picks].sum()
        value, usage = menu.value[self.rows], menu.usage[self.rows].T.toarray(order="C")
        self.gain = value - value[self.held[self.group]]
        self.extra = usage - usage[:, self.held[self.group]]  # by limit and option

    def climb(self, over: Floats, under: Floats) -> None:
        """Makes the best swap until none gains. Overspending costs `over`; saving earns `under`."""
        steeper = over - under

        def penalty(limits: Ints | slice, options: slice) -> Floats:
            left = self.left[limits, None]
            excess = np.maximum(
                self.extra[limits, options] - np.maximum(left, 0), np.minimum(left, 0)
            )
            return steeper[limits] @ excess

        def exact(options: slice) -> Floats:
            return self.gain[options] - under @ self.extra[:, options] - penalty(EVERY, options)

        scores = exact(EVERY)
        for _ in range(MOST_MOVES):
            if scores[best := scores.argmax()] <= 1e-6:
                return
            own = slice(self.ends[self.group[best]], self.ends[self.group[best] + 1])
            scores[own] = exact(own)  # a running score drifts
            if scores[best] <= 1e-6:
                continue
            move = self.extra[:, best].copy()
            touched = move.nonzero()[0]
            scores += penalty(touched, EVERY)
            self.left, self.total = self.left - move, self.total + self.gain[best]
            scores -= penalty(touched, EVERY)
            self.extra[:, own] -= move[:, None]
            self.gain[own] -= self.gain[best]
            self.held[self.group[best]], scores[own] = best, exact(own)

    def score(self, over: Floats) -> float:
        return self.total + np.minimum(self.left, 0) @ over

    def picks(self) -> Ints:
        picks = self.all.copy()
        picks[self.groups] = self.rows[self.held]
        return picks
