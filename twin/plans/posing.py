"""Turns a plan's rules and inputs into the arrays that the planner works on."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from assets.measures import DEGRADED, FAILED
from assets.models import Mode
from core.errors import InputError
from core.formatting import money
from core.tables.values import per_value
from twin.models.plans import Plan
from twin.planning.funding import Funding
from twin.planning.lifecycle import Flags, Stock
from twin.planning.limits import UNLIMITED
from twin.planning.treatments import label_of
from twin.plans.assumptions import Assumptions
from twin.plans.frozen import Inputs
from twin.plans.rules import scope_label
from twin.states import belief_of

PINS_NAMED = 10


def stock_of(plan: Plan, inputs: Inputs) -> Stock:
    """Of the segments of known condition, in the order of `inputs.states`."""
    assumed, known = Assumptions.stored(plan.assumptions), inputs.segments.loc[inputs.states.index]
    stock = Stock.of(
        belief_of(inputs.states),
        known["mode"].to_numpy("U4"),
        known["size"].to_numpy(float),
        known["length_m"].to_numpy(float),
        known["traffic"].to_numpy(float),
        plan.years,
        (DEGRADED, FAILED),
        assumed.treatments,
        assumed.economics,
    )
    for kind, each in enumerate(assumed.treatments):
        stock.allowed[:, kind] &= _among(known["category"], each.classes) & _among(
            known["surface"], each.surfaces
        )
    pins = pins_of(plan, inputs.segments).loc[lambda pins: pins["segment_id"].isin(known.index)]
    stock.pinned[known.index.get_indexer(pins["segment_id"]), pins["year"]] = pins["kind"]
    excluded = known.index.isin(excluded_from(plan, inputs.segments))
    return replace(
        stock, free_from=np.where(excluded, plan.years, known["free_from"].to_numpy(int))
    )


def pins_of(plan: Plan, segments: pd.DataFrame) -> pd.DataFrame:
    """A row per pinned work, with years counted from the plan's first."""
    assumed = Assumptions.stored(plan.assumptions)
    kinds = pd.DataFrame(assumed.treatments)[["name", "mode", "unit_cost"]].reset_index(
        names="kind"
    )
    asked = pd.DataFrame(plan.rules.get("pins", []), columns=["segment", "year", "treatment"])
    asked = asked.astype({"year": int}).merge(kinds, left_on="treatment", right_on="name")
    pins = _named(asked, segments).drop_duplicates(["segment_id", "year", "kind"])
    for pin in pins[pins.duplicated(["segment_id", "year"])].itertuples():
        raise InputError(f"Segment {pin.segment} has two treatments pinned in {pin.year}.")
    for pin in pins[pins["segment_id"].isin(excluded_from(plan, segments))].itertuples():
        raise InputError(f"Segment {pin.segment} is both pinned and excluded.")
    pins["year"] -= plan.starts.year
    unit_costs = assumed.economics.inflate(pins["year"]) * pins["unit_cost"]
    return pins.assign(
        cost=Stock.whole(segments["size"][pins["segment_id"]].to_numpy() * unit_costs)
    )


def excluded_from(plan: Plan, segments: pd.DataFrame) -> pd.Series:
    asked = pd.DataFrame(plan.rules.get("excluded", []), columns=["segment", "mode"])
    return _named(asked, segments)["segment_id"]


def funding_of(plan: Plan, segments: pd.DataFrame, repairs: pd.DataFrame) -> Funding:
    """Over all of `segments`, which must hold those with pins or repairs."""
    rules, economics = plan.rules, Assumptions.stored(plan.assumptions).economics
    funds, shares, pins = rules.get("funds", []), rules.get("shares", []), pins_of(plan, segments)
    pot = np.zeros(len(segments), int)
    for nth, fund in reversed(list(enumerate(funds, 1))):
        pot[_within(segments, fund)] = nth
    rows = segments.index.get_indexer(repairs["segment_id"])
    is_rail = segments["mode"].iloc[rows] == Mode.RAIL
    each = np.where(is_rail, economics.rail_repair_cost, economics.road_repair_cost)
    return Funding(
        pot,
        np.array([_within(segments, share) for share in shares], bool)
        .reshape(len(shares), len(pot))
        .T,
        np.floor([fund["amount"] for fund in funds]),
        np.array([share["share"] for share in shares]),
        np.array([rules.get("budgets", {}).get(str(year), np.nan) for year in plan.calendar]),
        np.isin(plan.calendar, rules.get("blocked", [])),
        rows,
        Stock.whole(np.outer(each, economics.inflate(range(plan.years)))),
        (
            segments.index.get_indexer(pins["segment_id"]),
            pins["year"].to_numpy(int),
            pins["cost"].to_numpy(float),
        ),
    )


def check_fit(plan: Plan, segments: pd.DataFrame, funding: Funding) -> None:
    """Says which funds or pins the budget cannot hold, and by how much."""
    budget = UNLIMITED if plan.budget is None else float(plan.budget)
    for year, over in zip(
        plan.calendar, funding.funds.sum() - funding.budgets(budget), strict=True
    ):
        if over > 0:
            raise InputError(
                f"The ring-fenced funds are {money(over)} more than the budget for {year}."
            )
    left, pins, problems = funding.limits(budget).money, pins_of(plan, segments), []
    pots = [
        "the budget",
        *(f"the {scope_label(fund)} fund" for fund in plan.rules.get("funds", ())),
    ]
    for pot, year in np.argwhere(left < 0):
        own = pins[(pins["year"] == year) & (funding.pot[funding.pins[0]] == pot)]
        codes = segments["code"][own["segment_id"]]
        named = own.assign(segment=codes.to_numpy()).nlargest(PINS_NAMED, "cost").itertuples()
        which = ", ".join(
            f"{p.segment} ({label_of(p.treatment).lower()}, {money(p.cost)})" for p in named
        )
        more = f" and {len(own) - PINS_NAMED:,} more" * (len(own) > PINS_NAMED)
        why = ", which is blocked," * bool(funding.blocked[year])
        after = " after safety work" * bool((funding.pot[funding.repair_rows] == pot).any())
        problems.append(
            f"The pins in {plan.calendar[year]}{why} are {money(-left[pot, year])} over "
            f"{pots[pot]}{after}: {which}{more}."
        )
    if problems:
        raise InputError(" ".join(problems))


def _named(asked: pd.DataFrame, segments: pd.DataFrame) -> pd.DataFrame:
    """Each request beside each segment that it names: the one with that id, or its pieces."""
    if not (codes := asked["segment"].tolist()):
        return asked.assign(segment_id=0)
    known = pd.concat(
        segments.loc[segments[name].isin(codes), [name, "mode"]].set_axis(
            ["segment", "its_mode"], axis=1
        )
        for name in ("code", "part_of")
    )
    found = asked.reset_index(names="nth").merge(
        known.reset_index(names="segment_id"), on="segment"
    )
    found = found[(found["mode"] == "") | (found["mode"] == found["its_mode"])]
    for missing in asked.drop(found["nth"]).itertuples():
        raise InputError(
            f"This plan covers no {missing.mode or 'such'} segment: '{missing.segment}'."
        )
    return found.reset_index(drop=True)


def _within(segments: pd.DataFrame, scope: dict[str, Any]) -> Flags:
    fits = [
        (segments[name] == scope[name]).to_numpy() for name in ("district", "mode") if scope[name]
    ]
    return np.all(fits, axis=0)


def _among(values: pd.Series, listed: str) -> Flags:
    if not (wanted := {each.strip().lower() for each in listed.split(",")} - {""}):
        return np.ones(len(values), bool)
    return per_value(values, lambda names: names.str.strip().str.lower().isin(wanted)).to_numpy(
        bool
    )
