"""One attack, from who fights whom to its pools. Rolls and odds both start from here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from armybuilder.rules.warmunchies import RANGE_STEP
from battles.engine.events import Modifier
from battles.engine.geometry import INCH
from battles.games.warmunchies.hooks import Change, Rule
from battles.games.warmunchies.state import Batch, Ref, Section, Unit, dice_in

if TYPE_CHECKING:
    from battles.games.warmunchies.muster import Profile


class Fighter(NamedTuple):
    """One section, on either side of an attack."""

    unit: Unit
    ref: Ref
    profile: Profile
    models: Section

    @property
    def front_rules(self) -> tuple[Rule, ...]:
        """Those of the piece next in line for damage, the only ones that defend."""
        return self.profile.kinds[self.models[0].part].rules


class Attack(NamedTuple):
    attacker: Fighter
    defender: Fighter
    turn: int
    melee: bool
    gap: float = 0
    cover: bool = False
    rough: bool = False  # The attacker came through terrain at a target that is in some.
    sheltered: bool = False  # The defender is in terrain.
    burst: Rule | None = None  # Makes the attack in place of the attacker's dice: one die.


class Tally:
    """A pool being counted, with the reason for every change."""

    __slots__ = ("changes", "dice", "rerolls", "start")

    def __init__(self, dice: int) -> None:
        self.dice = self.start = dice
        self.changes: dict[str, int] = {}
        self.rerolls: dict[Rule, int] = {}

    @property
    def reroll_count(self) -> int:
        return min(self.dice, sum(self.rerolls.values())) if self.rerolls else 0

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        base = Modifier("die" if self.start == 1 else "dice", self.start)
        return (base, *[Modifier(label, amount) for label, amount in self.changes.items()])

    def add(self, label: str, amount: int) -> None:
        if amount:
            self.dice += amount
            self.changes[label] = self.changes.get(label, 0) + amount

    def shift(self, label: str, dice: int, by: int, *, times: int = 1, least: int = 0) -> int:
        """Change `dice`, which are in the pool `times` over. No floor lifts an empty pool."""
        after = max(dice + by, min(dice, least))
        self.add(label, (after - dice) * times)
        return after


def attack_pool(attack: Attack) -> Tally:
    if attack.burst:
        return Tally(1)
    attacker = attack.attacker
    tally = Tally(dice_in(attacker.models))
    applied: set[Rule] = set()
    for part, models in groupby(attacker.models, attrgetter("part")):
        _count_attackers(tally, attack, attacker.profile.kinds[part].rules, list(models), applied)
    for rule in attack.defender.front_rules:
        if change := rule.hindering(attack):
            tally.shift(rule.name, tally.dice, change.once, least=change.at_least_one)
    if attack.rough:
        tally.shift("terrain", tally.dice, -1, least=1)
    return tally


def defence_pool(attack: Attack) -> Tally:
    defender = attack.defender
    tally = Tally(dice_in(defender.models))
    changes = [(r, c) for r in defender.front_rules if (c := r.defending(attack))]
    if changes:
        front = [batch for batch in defender.models if batch.part == defender.models[0].part]
        for batch in front:
            _change_each(tally, changes, batch.dice, batch.models)
        _change_once(tally, changes, tally.dice)
        fresh = [(r, c) for r, c in changes if not is_spent(r, defender.unit, attack.turn)]
        _grant_rerolls(tally, fresh, front)
    return tally


def is_spent(rule: Rule, unit: Unit, turn: int) -> bool:
    return rule.once_a_turn and unit.noted(rule.id, turn)


_Changes = Sequence[tuple[Rule, Change]]


def _count_attackers(
    tally: Tally, attack: Attack, rules: Sequence[Rule], models: list[Batch], applied: set[Rule]
) -> None:
    """The dice of one kind of snack, whose rules touch no other's in a vehicle."""
    changes = [(rule, change) for rule in rules if (change := rule.attacking(attack))]
    losses = () if attack.melee else _range_losses(attack, rules)
    models = _joining_in(tally, attack, rules, models)
    own = 0
    for batch in models:
        dice, times = batch.dice, batch.models
        for rule in rules:
            if extra := rule.extra_dice(batch):
                dice = tally.shift(rule.name, dice, extra, times=times)
        for rule in rules:
            if rule.doubles_dice(attack):
                dice = tally.shift(rule.name, dice, dice, times=times)
        for label, loss in losses:
            dice = tally.shift(label, dice, -loss, times=times)
        own += times * (_change_each(tally, changes, dice, times) if changes else dice)
    if own and changes:
        # What a rule gives once, it gives once to a vehicle too, however many pieces have it.
        changes = [(r, c) for r, c in changes if r not in applied or c.rerolls_each]
        applied.update(rule for rule, _ in changes)
        _change_once(tally, changes, own)
        _grant_rerolls(tally, changes, models)


def _joining_in(
    tally: Tally, attack: Attack, rules: Sequence[Rule], models: list[Batch]
) -> list[Batch]:
    """The models that attack. Where some cannot, the damaged one sits out first."""
    count = 0
    for batch in models:
        count += batch.models
    for rule in rules:
        if (idle := count - rule.models_attacking(attack, count)) > 0:
            joining = []
            for batch in models:
                out = min(idle, batch.models)
                idle -= out
                tally.add(rule.name, -out * batch.dice)
                if out < batch.models:
                    joining.append(batch._replace(models=batch.models - out))
            return joining
    return models


def _range_losses(attack: Attack, rules: Iterable[Rule]) -> list[tuple[str, int]]:
    """What each model loses to distance and cover."""
    steps = int(attack.gap // (RANGE_STEP * INCH))
    losses = [("range", steps)]
    if attack.cover and not piercing(rules):
        losses.append(("cover", steps))
        for rule in attack.defender.front_rules:
            if rule.extra_cover:
                losses.append((rule.name, steps * rule.extra_cover))
    return losses


def piercing(rules: Iterable[Rule]) -> Rule | None:
    return next((rule for rule in rules if rule.ignores_cover), None)


def _change_each(tally: Tally, changes: _Changes, dice: int, models: int) -> int:
    for rule, change in changes:
        if change.each:
            dice = tally.shift(
                rule.name, dice, change.each, times=models, least=change.at_least_one
            )
    return dice


def _change_once(tally: Tally, changes: _Changes, dice: int) -> None:
    for last in (False, True):  # An "at least 1" penalty comes last.
        for rule, change in changes:
            if change.once and change.at_least_one == last:
                dice = tally.shift(rule.name, dice, change.once, least=last)


def _grant_rerolls(tally: Tally, changes: _Changes, models: Iterable[Batch]) -> None:
    count = sum(batch.models for batch in models)
    for rule, change in changes:
        if rerolls := change.rerolls_once + change.rerolls_each * count:
            tally.rerolls[rule] = tally.rerolls.get(rule, 0) + rerolls
