"""One attack, from who fights whom to its pools. Rolls and odds both start from here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from armybuilder.rules.rulesets.warmunchies.pools import (
    RANGE_STEP,
    Attackers,
    Tally,
    change_each,
    change_once,
    count_attackers,
    grant_rerolls,
)
from armybuilder.rules.rulesets.warmunchies.special_rules import SpecialRule
from battles.engine.battlefield.spices import SPICES
from battles.engine.events import Modifier
from battles.engine.geometry import INCH
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Batch, Ref, Section, Unit, dice_in

if TYPE_CHECKING:
    from battles.games.warmunchies.muster import Profile

SHOT_STEP = RANGE_STEP * INCH  # Each full one to the target costs a shooting model a die.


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
    parry: bool = False


def attack_pool(attack: Attack) -> Tally:
    if attack.burst:
        return Tally(1)
    attacker = attack.attacker
    tally = Tally(dice_in(attacker.models))
    applied: set[SpecialRule] = set()
    for part, models in groupby(attacker.models, attrgetter("part")):
        rules = attacker.profile.kinds[part].rules
        count_attackers(tally, _attackers(tally, attack, rules, list(models)), applied)
    for rule in attack.defender.front_rules:
        if change := rule.hindering(attack):
            tally.shift(rule.name, tally.dice, change.once, least=change.at_least_one)
    if attack.rough:
        tally.shift("terrain", tally.dice, -1, least=1)
    for id in attacker.unit.spices:
        tally.add(SPICES[id].name, tally.dice * (SPICES[id].attack - 1))
    return tally


def defence_pool(attack: Attack) -> Tally:
    defender = attack.defender
    tally = Tally(dice_in(defender.models))
    changes = [(r, c) for r in defender.front_rules if (c := r.defending(attack))]
    if changes:
        front = [batch for batch in defender.models if batch.part == defender.models[0].part]
        every = [(rule.entry, change) for rule, change in changes]
        for batch in front:
            change_each(tally, every, batch.dice, batch.models)
        change_once(tally, every, tally.dice)
        fresh = [(r.entry, c) for r, c in changes if not is_spent(r, defender.unit, attack.turn)]
        grant_rerolls(tally, fresh, sum(batch.models for batch in front))
    if attack.parry:
        tally.add("Parry", min(0, attack_pool(attack).dice - tally.dice))
    return tally


def is_spent(rule: Rule, unit: Unit, turn: int) -> bool:
    return rule.once_a_turn and unit.noted(rule.id, turn)


def _attackers(
    tally: Tally, attack: Attack, rules: Sequence[Rule], batches: list[Batch]
) -> Attackers:
    """One kind of snack, with what its rules do in this very attack."""
    models = []
    for batch in _joining_in(tally, attack, rules, batches):
        dice = batch.dice
        for rule in rules:
            if extra := rule.extra_dice(batch):
                dice = tally.shift(rule.name, dice, extra, times=batch.models)
        models.append((dice, batch.models))
    return Attackers(
        models,
        [(rule.entry, change) for rule in rules if (change := rule.attacking(attack))],
        [rule.entry for rule in rules if rule.doubles_dice(attack)],
        () if attack.melee else _range_losses(attack, rules),
    )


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
    steps = int(attack.gap // SHOT_STEP)
    losses = [("range", steps)]
    if attack.cover and not cover_ignored_by(rules):
        losses.append(("cover", steps))
        for rule in attack.defender.front_rules:
            if rule.extra_cover:
                losses.append((rule.name, steps * rule.extra_cover))
    return losses


def cover_ignored_by(rules: Iterable[Rule]) -> Rule | None:
    return next((rule for rule in rules if rule.ignores_cover), None)


def modifiers(tally: Tally) -> tuple[Modifier, ...]:
    """A pool's working, as the log shows it."""
    base = Modifier("die" if tally.start == 1 else "dice", tally.start)
    return (base, *[Modifier(label, amount) for label, amount in tally.changes.items()])
