"""Armies from a pile of snacks: one that fills its limit, or two of equal cost.

Each snack forms the fewest squads that it can, so its cost depends only on how many are taken.
Both searches are exact. They tabulate the totals that the first n snacks can reach, then walk
back from the best total, giving each snack as near an even share as still reaches it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.roster import profile_of
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.limits import MAX_UNITS
from armybuilder.rules.rulesets.problems import unit_problems
from armybuilder.rules.rulesets.registry import costing_of, ruleset_of
from armybuilder.rules.rulesets.squads import in_squads, largest_count, pieces_each

_MOST_STEPS = 4e9  # Table cells times choices: about a second.
_WIDEST_SPLIT = 2_500


class Supply(NamedTuple):
    """How much of one snack there is."""

    squad: Unit  # The snack, with the name and rules that its squads get.
    pieces: int


class _CostTable(NamedTuple):
    """What each amount of one snack would cost."""

    squad: Unit
    squad_size: int
    costs: list[int]  # Of taking 0, 1, 2...
    available: int

    @property
    def dearest_each(self) -> int:
        return max(-(-cost // count) for count, cost in enumerate(self.costs) if count)

    def squads(self, count: int) -> int:
        return -(-count // self.squad_size)


def why_left_out(squad: Unit, army: Army) -> str:
    """Why no legal squad can be made of this snack, or nothing if one can."""
    single = Unit(count=1, snack=squad.label)
    if problem := _first_problem(single, army):
        return problem
    return "" if profile_of(single, army).cost else "it costs nothing, so add as much as you like."


def fill_army(army: Army, supplies: Sequence[Supply]) -> Army:
    """A legal army from these supplies, as near its limit as can be."""
    snacks = _cost_tables(army, supplies)
    top = min(army.budget, sum(max(snack.costs) for snack in snacks))
    _check_effort(snacks, cells=top)
    # fewest[n][total]: the fewest squads in which the first n snacks cost that total.
    fewest = [np.full(top + 1, MAX_UNITS + 1, dtype=np.uint8)]
    fewest[0][0] = 0
    for snack in snacks:
        before, after = fewest[-1], fewest[-1].copy()
        for count, cost in enumerate(snack.costs):
            if cost <= top:
                np.minimum(
                    after[cost:], before[: top + 1 - cost] + snack.squads(count), out=after[cost:]
                )
        fewest.append(after)

    total, places = int(np.flatnonzero(fewest[-1] <= MAX_UNITS)[-1]), MAX_UNITS
    counts = [0] * len(snacks)
    for n, snack in reversed(list(enumerate(snacks))):
        counts[n] = next(
            count
            for count in _counts_nearest(snack, total / (n + 1), total)
            if fewest[n][total - snack.costs[count]] + snack.squads(count) <= places
        )
        total -= snack.costs[counts[n]]
        places -= snack.squads(counts[n])
    return _army_with(army, supplies, snacks, counts)


def split_bowl(army: Army, supplies: Sequence[Supply]) -> tuple[Army, Army]:
    """Two legal armies of exactly equal cost from these supplies, as large as can be."""
    snacks = _cost_tables(army, supplies)
    # What a piece costs depends on the size of its squad, so half the pile's cost is no bound.
    top = min(army.budget, sum(snack.available * snack.dearest_each for snack in snacks) // 2)
    if top > _WIDEST_SPLIT and army.costing == "price":
        # In kronor or yen even pocket money is too many cents to search, so both get the same.
        half = fill_army(army, [Supply(squad, pieces // 2) for squad, pieces in supplies])
        return half, half
    if top > _WIDEST_SPLIT:
        widest = costing_of(army).with_unit(_WIDEST_SPLIT)
        raise ArmyError(f"A bowl can be split at a limit of {widest} at most.")
    table = _PairTable(snacks, top)
    total = table.top
    while total := table.best_tie(total):
        sides = table.walk_back(total)
        squads = max(sum(map(_CostTable.squads, snacks, counts)) for counts in sides)
        if squads <= MAX_UNITS:
            return _army_with(army, supplies, snacks, sides[0]), _army_with(
                army, supplies, snacks, sides[1]
            )
        total = total * MAX_UNITS // squads
    raise ArmyError("No two armies of equal cost can be made from these. Add a small snack.")


class _PairTable:
    """The pairs of totals that two armies can reach, as one bit a pair in a large integer."""

    def __init__(self, snacks: list[_CostTable], top: int) -> None:
        _check_effort(snacks, cells=top * top)
        self.snacks, self.top = snacks, top
        self.width = 8 * (top // 4 + 1)  # Room for a row to overflow without entering the next.
        row = (2 ** (top + 1) - 1).to_bytes(self.width // 8, "little")
        self.within_top = int.from_bytes(row * (top + 1), "little")
        reached = [1]
        for snack in snacks:
            reached.append(self._with(snack, reached[-1]))
        self.layers = [bits.to_bytes(len(row) * (top + 1), "little") for bits in reached]

    def _with(self, snack: _CostTable, before: int) -> int:
        # As the first army takes fewer, the second's choices only grow, so they accumulate.
        after = second_totals = taken = 0
        for first, cost in reversed(list(enumerate(snack.costs))):
            while taken < len(snack.costs) and first + taken <= snack.available:
                if snack.costs[taken] <= self.top:
                    second_totals |= before << snack.costs[taken]
                taken += 1
            if cost <= self.top:
                after |= second_totals << cost * self.width
        return after & self.within_top

    def reaches(self, layer: int, first: int, second: int) -> bool:
        byte, bit = divmod(first * self.width + second, 8)
        return bool(self.layers[layer][byte] >> bit & 1)

    def best_tie(self, at_most: int) -> int:
        return next(t for t in range(at_most, -1, -1) if self.reaches(len(self.snacks), t, t))

    def walk_back(self, total: int) -> tuple[list[int], list[int]]:
        firsts, seconds = [0] * len(self.snacks), [0] * len(self.snacks)
        first = second = total
        for n, snack in reversed(list(enumerate(self.snacks))):
            half = snack.costs[min(snack.available // 2, len(snack.costs) - 1)]
            theirs = _counts_nearest(snack, min(half, second / (n + 1)), second)
            firsts[n], seconds[n] = next(
                (a, b)
                for a in _counts_nearest(snack, min(half, first / (n + 1)), first)
                for b in theirs
                if a + b <= snack.available
                and self.reaches(n, first - snack.costs[a], second - snack.costs[b])
            )
            first -= snack.costs[firsts[n]]
            second -= snack.costs[seconds[n]]
        return firsts, seconds


def _cost_tables(army: Army, supplies: Sequence[Supply]) -> list[_CostTable]:
    """The scarcest come last, so that walking back gives them their share first."""
    usable = (supply for supply in supplies if not why_left_out(supply.squad, army))
    snacks = [snack for supply in usable if len((snack := _cost_table(supply, army)).costs) > 1]
    if not snacks:
        raise ArmyError("None of these snacks makes a legal unit within the limit.")
    return sorted(snacks, key=lambda snack: -snack.available * snack.costs[1])


def _cost_table(supply: Supply, army: Army) -> _CostTable:
    versions = ruleset_of(army).squads_to_fill_with(replace(supply.squad, count=1))
    squad = next((each for each in versions if not _first_problem(each, army)), versions[-1])
    size = largest_count(squad, army)
    available = supply.pieces // pieces_each(squad, army)
    squad_costs = [0] + [
        profile_of(replace(squad, count=count), army).cost
        for count in range(1, min(size, available) + 1)
    ]
    costs = [
        count // size * squad_costs[-1] + squad_costs[count % size]
        for count in range(min(available, size * (army.caps.copies or MAX_UNITS)) + 1)
    ]
    # A discount can make a full serving affordable when one piece fewer is not.
    affordable = max(count for count, cost in enumerate(costs) if cost <= army.budget)
    return _CostTable(squad, size, costs[: affordable + 1], available)


def _first_problem(squad: Unit, army: Army) -> str:
    return next(unit_problems(squad, profile_of(squad, army), army), "")


def _check_effort(snacks: list[_CostTable], cells: int) -> None:
    if cells * sum(len(snack.costs) for snack in snacks) > _MOST_STEPS:
        raise ArmyError("That is too much to weigh up exactly. Lower the limit or the amounts.")


def _counts_nearest(snack: _CostTable, share: float, at_most: int) -> list[int]:
    counts = (count for count, cost in enumerate(snack.costs) if cost <= at_most)
    return sorted(counts, key=lambda count: abs(snack.costs[count] - share))


def _army_with(
    army: Army, supplies: Sequence[Supply], snacks: list[_CostTable], counts: list[int]
) -> Army:
    units = [
        unit
        for snack, count in zip(snacks, counts, strict=True)
        for unit in in_squads(snack.squad, count, army)
    ]
    order = [supply.squad.label for supply in supplies]
    return replace(army, units=tuple(sorted(units, key=lambda unit: order.index(unit.label))))
