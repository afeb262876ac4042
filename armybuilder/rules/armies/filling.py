"""Armies from a pile of snacks: one that fills its limit, or two of equal cost.

Each snack forms the fewest squads that it can, so its cost depends only on how many are taken.
Both searches are exact. They tabulate the totals that the first n snacks can reach, then walk
back from the best total, giving each snack as near an even share as still reaches it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.roster import profile_of
from armybuilder.rules.armies.units import loose_squads
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.corrections import is_same_snack
from armybuilder.rules.limits import MAX_UNITS
from armybuilder.rules.rulesets.problems import unit_problems
from armybuilder.rules.rulesets.registry import ruleset_of
from armybuilder.rules.rulesets.squads import in_squads, largest_count, pieces_each
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES

_MOST_STEPS = 4e9  # Table cells times choices: about a second.
_WIDEST_SPLIT = 2_500


class Heap(NamedTuple):
    squad: Unit  # The snack, with the name and rules that its squads get.
    pieces: int


class _Stock(NamedTuple):
    squad: Unit
    squad_size: int
    costs: list[int]  # Of taking 0, 1, 2...
    available: int

    def squads(self, count: int) -> int:
        return -(-count // self.squad_size)


def why_left_out(squad: Unit, army: Army) -> str:
    """Why no legal squad can be made of this snack, or nothing if one can."""
    return _first_problem(Unit(count=1, snack=squad.label), army)


def fill_army(army: Army, heaps: Sequence[Heap]) -> Army:
    """A legal army from these heaps, as near its limit as can be."""
    stocks = _stocks(army, heaps)
    top = min(army.budget, sum(max(stock.costs) for stock in stocks))
    _check_effort(stocks, cells=top)
    # fewest[n][total]: the fewest squads in which the first n snacks cost that total.
    fewest = [np.full(top + 1, MAX_UNITS + 1, dtype=np.uint8)]
    fewest[0][0] = 0
    for stock in stocks:
        before, after = fewest[-1], fewest[-1].copy()
        for count, cost in enumerate(stock.costs):
            if cost <= top:
                np.minimum(
                    after[cost:], before[: top + 1 - cost] + stock.squads(count), out=after[cost:]
                )
        fewest.append(after)

    total, places = int(np.flatnonzero(fewest[-1] <= MAX_UNITS)[-1]), MAX_UNITS
    counts = [0] * len(stocks)
    for n, stock in reversed(list(enumerate(stocks))):
        counts[n] = next(
            count
            for count in _counts_nearest(stock, total / (n + 1), total)
            if fewest[n][total - stock.costs[count]] + stock.squads(count) <= places
        )
        total -= stock.costs[counts[n]]
        places -= stock.squads(counts[n])
    return _muster(army, heaps, stocks, counts)


def split_bowl(army: Army, heaps: Sequence[Heap]) -> tuple[Army, Army]:
    """Two legal armies of exactly equal cost from these heaps, as large as can be."""
    stocks = _stocks(army, heaps)
    # Parting a squad can lose it a discount or round its cost up, so half the pile is no bound.
    most = sum(stock.available * stock.costs[1] for stock in stocks) // 2
    table = _PairTable(stocks, top=min(army.budget, most))
    total = table.top
    while total := table.best_tie(total):
        sides = table.walk_back(total)
        squads = max(sum(map(_Stock.squads, stocks, counts)) for counts in sides)
        if squads <= MAX_UNITS:
            return _muster(army, heaps, stocks, sides[0]), _muster(army, heaps, stocks, sides[1])
        total = total * MAX_UNITS // squads
    raise ArmyError("No two armies of equal cost can be made from these. Add a small snack.")


def what_is_lost(army: Army, made: Sequence[Army]) -> list[str]:
    """What the player chose for `army` that the armies made from its snacks do not have."""
    squads = [unit for each in made for unit in each.units]
    return list(dict.fromkeys(note for unit in army.units for note in _losses(unit, squads)))


def _losses(unit: Unit, made: list[Unit]) -> Iterator[str]:
    if unit.parts:
        yield f"{unit.title} is taken apart: its snacks form plain squads."
    for squad in loose_squads(unit):
        alike = [each for each in made if is_same_snack(each.label, squad.label)]
        if not alike:
            yield f"{squad.label.name} is left out."
            continue
        kept = {id for each in alike for id in each.rules}
        if lost := ", ".join(SPECIAL_RULES[id].name for id in squad.rules if id not in kept):
            yield f"{squad.title} loses {lost}."
        if squad.name and all(each.name != squad.name for each in alike):
            yield f"{squad.name} becomes part of {alike[0].title}."


class _PairTable:
    """The pairs of totals that two armies can reach, as one bit a pair in a large integer."""

    def __init__(self, stocks: list[_Stock], top: int) -> None:
        if top > _WIDEST_SPLIT:
            raise ArmyError(f"A bowl can be split at a limit of {_WIDEST_SPLIT:,} at most.")
        _check_effort(stocks, cells=top * top)
        self.stocks, self.top = stocks, top
        self.width = 8 * (top // 4 + 1)  # Room for a row to overflow without entering the next.
        row = (2 ** (top + 1) - 1).to_bytes(self.width // 8, "little")
        self.within_top = int.from_bytes(row * (top + 1), "little")
        reached = [1]
        for stock in stocks:
            reached.append(self._with(stock, reached[-1]))
        self.layers = [bits.to_bytes(len(row) * (top + 1), "little") for bits in reached]

    def _with(self, stock: _Stock, before: int) -> int:
        # As the first army takes fewer, the second's choices only grow, so they accumulate.
        after = second_served = offered = 0
        for first, cost in reversed(list(enumerate(stock.costs))):
            while offered < len(stock.costs) and first + offered <= stock.available:
                if stock.costs[offered] <= self.top:
                    second_served |= before << stock.costs[offered]
                offered += 1
            if cost <= self.top:
                after |= second_served << cost * self.width
        return after & self.within_top

    def reaches(self, snacks: int, first: int, second: int) -> bool:
        byte, bit = divmod(first * self.width + second, 8)
        return bool(self.layers[snacks][byte] >> bit & 1)

    def best_tie(self, at_most: int) -> int:
        return next(t for t in range(at_most, -1, -1) if self.reaches(len(self.stocks), t, t))

    def walk_back(self, total: int) -> tuple[list[int], list[int]]:
        firsts, seconds = [0] * len(self.stocks), [0] * len(self.stocks)
        first = second = total
        for n, stock in reversed(list(enumerate(self.stocks))):
            half = stock.costs[min(stock.available // 2, len(stock.costs) - 1)]
            theirs = _counts_nearest(stock, min(half, second / (n + 1)), second)
            firsts[n], seconds[n] = next(
                (a, b)
                for a in _counts_nearest(stock, min(half, first / (n + 1)), first)
                for b in theirs
                if a + b <= stock.available
                and self.reaches(n, first - stock.costs[a], second - stock.costs[b])
            )
            first -= stock.costs[firsts[n]]
            second -= stock.costs[seconds[n]]
        return firsts, seconds


def _stocks(army: Army, heaps: Sequence[Heap]) -> list[_Stock]:
    """The scarcest come last, so that the walk back serves them first."""
    usable = (heap for heap in heaps if not why_left_out(heap.squad, army))
    stocks = [stock for heap in usable if len((stock := _stock(heap, army)).costs) > 1]
    if not stocks:
        raise ArmyError("None of these snacks makes a legal unit within the limit.")
    return sorted(stocks, key=lambda stock: -stock.available * stock.costs[1])


def _stock(heap: Heap, army: Army) -> _Stock:
    versions = ruleset_of(army).squads_to_fill_with(replace(heap.squad, count=1))
    squad = next((each for each in versions if not _first_problem(each, army)), versions[-1])
    size = largest_count(squad, army)
    available = heap.pieces // pieces_each(squad, army)
    squad_costs = [0] + [
        profile_of(replace(squad, count=count), army).cost
        for count in range(1, min(size, available) + 1)
    ]
    costs = [
        count // size * squad_costs[-1] + squad_costs[count % size]
        for count in range(min(available, size * MAX_UNITS) + 1)
    ]
    # A discount can make a full serving affordable when one piece fewer is not.
    affordable = max(count for count, cost in enumerate(costs) if cost <= army.budget)
    return _Stock(squad, size, costs[: affordable + 1], available)


def _first_problem(squad: Unit, army: Army) -> str:
    return next(unit_problems(squad, profile_of(squad, army), army), "")


def _check_effort(stocks: list[_Stock], cells: int) -> None:
    if cells * sum(len(stock.costs) for stock in stocks) > _MOST_STEPS:
        raise ArmyError("That is too much to weigh up exactly. Lower the limit or the amounts.")


def _counts_nearest(stock: _Stock, share: float, at_most: int) -> list[int]:
    counts = (count for count, cost in enumerate(stock.costs) if cost <= at_most)
    return sorted(counts, key=lambda count: abs(stock.costs[count] - share))


def _muster(army: Army, heaps: Sequence[Heap], stocks: list[_Stock], counts: list[int]) -> Army:
    units = [
        unit
        for stock, count in zip(stocks, counts, strict=True)
        for unit in in_squads(stock.squad, count, army)
    ]
    order = [heap.squad.label for heap in heaps]
    return replace(army, units=tuple(sorted(units, key=lambda unit: order.index(unit.label))))
