"""Lists what could be done to each segment over the years, and what each course would save."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from twin.dynamics.belief import Belief, Floats
from twin.planning.lifecycle import NONE, Flags, Gauge, Ints, Schedule, Stock
from twin.planning.limits import Limits

KINDS = 128  # a work's code is 1 + KINDS * year + treatment, and 0 is no work


@dataclass
class Strategies:
    """A row each. Both figures are against doing only the pinned work."""

    segment: Ints
    works: Ints  # codes, in order of year
    saving: Floats  # in lifecycle cost
    gain: Floats  # towards a target, if there is one

    @classmethod
    def following(
        cls, stock: Stock, schedule: Schedule, gauge: Gauge | None = None
    ) -> "Strategies":
        """One for each segment, from a schedule that leaves out the pinned work."""
        everything, (rows, years) = np.arange(len(stock)), np.nonzero(schedule != NONE)
        nth = np.arange(len(rows)) - np.searchsorted(rows, rows)
        works = np.zeros((len(stock), nth.max(initial=0) + 1), np.int16)
        works[rows, nth] = 1 + KINDS * years + schedule[rows, years]
        both = np.maximum(schedule, stock.pinned)
        saving = stock.lifecycle_cost(stock.pinned) - stock.lifecycle_cost(both)
        gain = np.zeros(len(stock))
        if gauge:
            for sign, each in ((1, both), (-1, stock.pinned)):
                *_, last = stock.course(each)
                gain += sign * stock.merit(gauge, stock.years, last, everything)
        return cls(everything, works, saving, gain)

    @classmethod
    def joined(cls, parts: Sequence["Strategies"], in_order: bool = True) -> "Strategies":
        width = max(part.works.shape[1] for part in parts)
        whole = cls(
            np.concatenate([part.segment for part in parts], dtype=np.int32),
            np.vstack([np.pad(p.works, [(0, 0), (0, width - p.works.shape[1])]) for p in parts]),
            np.concatenate([part.saving for part in parts]),
            np.concatenate([part.gain for part in parts], dtype=np.float32),
        )
        return whole[np.argsort(whole.segment, kind="stable")] if in_order else whole

    def __len__(self) -> int:
        return len(self.segment)

    def __getitem__(self, rows: Ints) -> Self:
        return type(self)(*(_take(getattr(self, each.name), rows) for each in fields(self)))

    def each_work(self) -> tuple[Ints, Ints, Ints]:
        """The row, year and treatment of every work."""
        places = np.flatnonzero(self.works)
        codes = self.works.ravel()[places] - 1
        return places // self.works.shape[1], codes // KINDS, codes % KINDS

    def schedule(self, stock: Stock) -> Schedule:
        """For strategies of which no two share a segment."""
        schedule, (rows, years, kinds) = np.full_like(stock.pinned, NONE), self.each_work()
        schedule[self.segment[rows], years] = kinds
        return schedule

    def usage(self, stock: Stock, limits: Limits) -> csr_array:
        rows, years, kinds = self.each_work()
        segments, counts = self.segment[rows], np.bincount(rows, minlength=len(self))
        return limits.usage(counts, segments, years, stock.price(segments, kinds, years))


@dataclass
class _Paths(Strategies):
    """Strategies that may yet grow, as they stand in the year that the sweep has reached."""

    belief: Belief
    rest: Floats  # the cost from here on
    merit: Floats
    priced: Floats  # the cost of its works, at the price of money
    count: Ints
    free_from: Ints


def list_strategies(stock: Stock, limits: Limits, rates: Floats, gauge: Gauge | None) -> Strategies:
    """Doing nothing, every allowed work and pair of works, and promising longer sequences.

    It sweeps through the years. Of the sequences that end in one treatment in one year, only the
    best at `rates`, the price of money, grows further. With no floor or target to reach, a work
    that costs more than it saves ends no strategy.
    """
    everything, thrifty = np.arange(len(stock)), not gauge and not limits.floors.any()
    intervals = stock.of_treatments("interval")
    first = stock.treated(stock.belief, stock.pinned[:, 0])
    width = -(-stock.years // intervals[stock.allowed.any(axis=0)].min(initial=stock.years))
    nothing = Strategies(
        everything, np.zeros((len(stock), width), np.int16), *np.zeros((2, len(stock)))
    )
    found = [nothing]
    paths = _Paths(
        **vars(nothing),
        belief=stock.belief,
        rest=stock.cost_from(0, first, everything),
        merit=stock.merit(gauge, 0, first, everything) if gauge else np.zeros(len(stock)),
        priced=np.zeros(len(stock)),
        count=np.zeros(len(stock), int),
        free_from=stock.free_from,
    )
    for year in range(stock.years):
        pins = stock.pinned[paths.segment, year]
        paths.belief = stock.treated(paths.belief, pins)
        paths.free_from = np.maximum(paths.free_from, (pins != NONE) * (year + intervals[pins]))
        ready = np.flatnonzero(paths.free_from <= year)
        some, kinds = np.nonzero(
            open_to(stock, limits, year, paths.belief[ready], paths.segment[ready])
        )
        parents = ready[some]
        grown = _grow(stock, paths[parents], kinds, year, rates, gauge)

        profit = (grown.gain if gauge else grown.saving) - grown.priced
        node, best = grown.segment * len(intervals) + kinds, np.full(stock.allowed.size, -np.inf)
        np.maximum.at(best, node, np.where(grown.count > 1, profit, -np.inf))
        leads = (grown.count == 1) | (profit == best[node])
        worthwhile = (grown.saving > paths.saving[parents].clip(0)) | (not thrifty)
        listed = np.flatnonzero(worthwhile & (leads | (grown.count == 2)))
        found.append(Strategies(grown.segment, grown.works, grown.saving, grown.gain)[listed])

        paths = _extended(paths, grown[np.flatnonzero(leads & (grown.free_from < stock.years))])
        passing = stock.yearly_cost(paths.belief.advance(0.5), paths.segment)
        paths.rest = paths.rest - stock.economics.discount(year) * passing
        paths.belief = paths.belief.advance(1.0)
    return Strategies.joined(found)


def open_to(stock: Stock, limits: Limits, year: int, belief: Belief, rows: Ints) -> Flags:
    """The treatments that suit each row, could be afforded, and leave room before its next pin."""
    kinds, everything = np.arange(len(stock.treatments)), np.arange(len(stock))
    coming = stock.pinned[:, year:] != NONE
    room = np.where(coming.any(axis=1), coming.argmax(axis=1), np.inf)[:, None]
    fits = stock.price(everything[:, None], kinds, year) <= limits.money[limits.pot, year, None]
    return stock.suits(belief, rows) & (fits & (stock.of_treatments("interval") <= room))[rows]


def _grow(
    stock: Stock, paths: _Paths, kinds: Ints, year: int, rates: Floats, gauge: Gauge | None
) -> _Paths:
    rows = paths.segment
    belief = paths.belief.treat(stock.of_treatments("keeps")[kinds])
    price, rest = stock.price(rows, kinds, year), stock.cost_from(year, belief, rows)
    merit = stock.merit(gauge, year, belief, rows) if gauge else paths.merit
    paths.works[np.arange(len(rows)), paths.count] = 1 + KINDS * year + kinds
    return _Paths(
        rows,
        paths.works,
        paths.saving + paths.rest - rest - stock.economics.present_value(price, year),
        paths.gain + merit - paths.merit,
        belief,
        rest,
        merit,
        paths.priced + price * rates[rows, year],
        paths.count + 1,
        year + stock.of_treatments("interval")[kinds],
    )


def _extended(paths: _Paths, more: _Paths) -> _Paths:
    places = np.arange(len(paths) + len(more))
    whole = paths[places.clip(max=len(paths) - 1)]
    for each in fields(whole):
        getattr(whole, each.name)[places[len(paths) :]] = getattr(more, each.name)
    return whole


def _take(column: Any, rows: Ints) -> Any:
    return column.take(rows, axis=0) if isinstance(column, np.ndarray) else column[rows]
