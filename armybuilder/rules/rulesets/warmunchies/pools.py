"""Counting a Warmunchies pool of dice. Cards and battles both count here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from armybuilder.rules.rulesets.warmunchies.special_rules import Change, SpecialRule

RANGE_STEP = 3  # Inches of range that cost each model a die. Anything nearer is melee.

Changes = Sequence[tuple[SpecialRule, Change]]
Models = Sequence[tuple[int, int]]  # The dice of a model, and how many have that many.


class Tally:
    """A pool being counted, with the reason for every change."""

    __slots__ = ("changes", "dice", "rerolls", "start")

    def __init__(self, dice: int) -> None:
        self.dice = self.start = dice
        self.changes: dict[str, int] = {}
        self.rerolls: dict[SpecialRule, int] = {}

    @property
    def reroll_count(self) -> int:
        return min(self.dice, sum(self.rerolls.values())) if self.rerolls else 0

    def add(self, label: str, amount: int) -> None:
        if amount:
            self.dice += amount
            self.changes[label] = self.changes.get(label, 0) + amount

    def shift(self, label: str, dice: int, by: int, *, times: int = 1, least: int = 0) -> int:
        """Change `dice`, which are in the pool `times` over. No floor lifts an empty pool."""
        after = max(dice + by, min(dice, least))
        self.add(label, (after - dice) * times)
        return after


class Attackers(NamedTuple):
    """The models of one snack in an attack. In a vehicle, its rules touch no other's dice."""

    models: Models
    changes: Changes
    doubled_by: Sequence[SpecialRule] = ()
    losses: Sequence[tuple[str, int]] = ()  # What each model loses to range and cover.


def count_attackers(tally: Tally, attackers: Attackers, applied: set[SpecialRule]) -> int:
    """Apply one snack's rules to the pool, and return the dice that it is left with.

    `applied` collects the rules that have acted once, as they do for a whole vehicle.
    """
    models, changes, doubled_by, losses = attackers
    own = 0
    for dice, times in models:
        for rule in doubled_by:
            dice = tally.shift(rule.name, dice, dice, times=times)
        for label, loss in losses:
            dice = tally.shift(label, dice, -loss, times=times)
        own += times * (change_each(tally, changes, dice, times) if changes else dice)
    if own and changes:
        changes = [(r, c) for r, c in changes if r not in applied or c.rerolls_each]
        applied.update(rule for rule, _ in changes)
        own = change_once(tally, changes, own)
        grant_rerolls(tally, changes, sum(times for _, times in models))
    return own


def attack_changes(rules: Iterable[SpecialRule], *, melee: bool) -> Changes:
    return [(rule, change) for rule in rules if (change := rule.melee if melee else rule.shooting)]


def change_each(tally: Tally, changes: Changes, dice: int, models: int) -> int:
    for rule, change in changes:
        if change.each:
            dice = tally.shift(
                rule.name, dice, change.each, times=models, least=change.at_least_one
            )
    return dice


def change_once(tally: Tally, changes: Changes, dice: int) -> int:
    for last in (False, True):  # An "at least 1" penalty comes last.
        for rule, change in changes:
            if change.once and change.at_least_one == last:
                dice = tally.shift(rule.name, dice, change.once, least=last)
    return dice


def grant_rerolls(tally: Tally, changes: Changes, models: int) -> None:
    for rule, change in changes:
        if rerolls := change.rerolls_once + change.rerolls_each * models:
            tally.rerolls[rule] = tally.rerolls.get(rule, 0) + rerolls
