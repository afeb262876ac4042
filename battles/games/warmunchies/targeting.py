"""Who may attack whom, and on what terms."""

from collections.abc import Iterator

from battles.engine.geometry import Disc, gap, inches
from battles.games.warmunchies import movement
from battles.games.warmunchies.attack import Attack, Fighter, attack_pool
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.state import Ref, Strike, Unit


def fighter(battle: Battle, ref: Ref) -> Fighter:
    unit = battle.units[ref.unit]
    return Fighter(unit, ref, battle.profile(unit), unit.sections[ref.section])


def attack_between(battle: Battle, attacker: Ref, target: Ref, *, melee: bool) -> Attack:
    """Both must be where they can be seen."""
    ours, theirs = fighter(battle, attacker), fighter(battle, target)
    here, there = battle.seen_at(ours.unit), battle.seen_at(theirs.unit)
    assert here
    assert there
    table = battle.state.table
    sheltered = table.terrain_at(there.centre) is not None
    cover = not melee and table.gives_cover(here.centre, there.centre)
    rough = melee and sheltered and movement.waded(battle, ours.unit, there.centre)
    return Attack(ours, theirs, battle.state.turn, melee, gap(here, there), cover, rough, sheltered)


def attack_of(battle: Battle, strike: Strike) -> Attack:
    if not strike.rule:
        return attack_between(battle, strike.attacker, strike.target, melee=strike.melee)
    ours, theirs = fighter(battle, strike.attacker), fighter(battle, strike.target)
    base, state = theirs.unit.base, battle.state
    sheltered = bool(base and state.table.terrain_at(base.centre))
    burst = battle.muster.registry[strike.rule]
    return Attack(ours, theirs, state.turn, strike.melee, sheltered=sheltered, burst=burst)


def boosted(battle: Battle, attack: Attack) -> Attack | None:
    """The same attack if its maker takes up what its rules offer, if they offer anything."""
    ref = attack.attacker.ref
    offer = battle.offer("attack", ref)
    return attack._replace(attacker=fighter(battle.having(offer), ref)) if offer else None


def has_dice(battle: Battle, attack: Attack) -> bool:
    if attack_pool(attack).dice:
        return True
    stronger = boosted(battle, attack)
    return bool(stronger and attack_pool(stronger).dice)


def attacker_problem(battle: Battle, unit: Unit) -> str | None:
    """Why a unit cannot attack anything in this phase, if it cannot."""
    assault = battle.state.phase == "assault"
    base = unit.base if assault else battle.seen_at(unit)
    if not base:
        return movement.absence(unit)
    if unit.attacked and all(ref.section in unit.attacked for ref in unit.refs):
        return "It has attacked this turn."
    if assault:
        return None if battle.near_enemy(unit.seat, base) else "It is not in melee."
    if unit.stance in ("ran", "charged"):
        return f"It {unit.stance}, so it cannot shoot."
    return "It is in melee, so it cannot shoot." if battle.near_enemy(unit.seat, base) else None


def target_problem(battle: Battle, attacker: Unit, target: Unit) -> str | None:
    """Why an attacker that is free to attack cannot pick this unit, whatever its dice."""
    if target.seat == attacker.seat:
        return "That is one of your own."
    assault = battle.state.phase == "assault"
    base = target.base if assault else battle.seen_at(target)
    if not base:
        return movement.absence(target)
    if assault:
        apart = gap(attacker.base or base, base)
        if apart >= MELEE:
            return f"It is {inches(apart)} away, and melee reaches under {inches(MELEE)}."
    elif battle.near_enemy(target.seat, base):
        return "It is in melee, so it cannot be shot at."
    return None


def fight_problem(battle: Battle, attacker: Ref, target: Ref) -> str | None:
    """Why one living unit's section cannot attack another's in this phase, if it cannot."""
    unit, enemy = battle.units[attacker.unit], battle.units[target.unit]
    if attacker not in unit.refs or target not in enemy.refs:
        return "There is no such section."
    if problem := attacker_problem(battle, unit) or target_problem(battle, unit, enemy):
        return problem
    if attacker.section in unit.attacked:
        return "That section has attacked this turn."
    attack = attack_between(battle, attacker, target, melee=battle.state.phase == "assault")
    if has_dice(battle, attack):
        return None
    if attack.melee:
        return "It has no dice to fight with in melee."
    cover = ", in cover" if attack.cover else ""
    return f"Out of range: it is {inches(attack.gap)} away{cover}, which leaves no dice to shoot."


def attacks_by(battle: Battle, unit: Unit) -> Iterator[Attack]:
    """Each attack that the unit can make in this phase, the nearest targets first."""
    here = battle.seen_at(unit)
    if not here or attacker_problem(battle, unit):
        return
    enemies = _by_distance(battle, unit, here)
    for ref in unit.refs:
        if ref.section not in unit.attacked:
            yield from _attacks_on(battle, ref, enemies)


def _attacks_on(battle: Battle, attacker: Ref, enemies: list[Unit]) -> Iterator[Attack]:
    unit, melee = battle.units[attacker.unit], battle.state.phase == "assault"
    for enemy in enemies:
        for target in () if target_problem(battle, unit, enemy) else enemy.refs:
            attack = attack_between(battle, attacker, target, melee=melee)
            if has_dice(battle, attack):
                yield attack
            elif not attack.cover:
                return  # Out of range in the open, as is every enemy after this one.


def attacks(battle: Battle) -> Iterator[Attack]:
    for unit in battle.army(battle.state.seat):
        yield from attacks_by(battle, unit)


def _by_distance(battle: Battle, unit: Unit, here: Disc) -> list[Unit]:
    seen = [
        (gap(here, base), enemy.id)
        for enemy in battle.units
        if enemy.seat != unit.seat and (base := battle.seen_at(enemy))
    ]
    return [battle.units[id] for _, id in sorted(seen)]
