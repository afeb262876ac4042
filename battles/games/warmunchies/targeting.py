"""Who may attack whom, and on what terms."""

from collections.abc import Iterator

from battles.engine.battlefield.spices import attack_stopper
from battles.engine.geometry import Disc, gap, inches
from battles.games.warmunchies import movement
from battles.games.warmunchies.attack import Attack, Fighter, attack_pool
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import Ref, Strike, Unit


def fighter(field: Field, ref: Ref) -> Fighter:
    unit = field.units[ref.unit]
    return Fighter(unit, ref, field.profile(unit), unit.sections[ref.section])


def attack_between(field: Field, attacker: Ref, target: Ref, *, melee: bool) -> Attack:
    """Both must be where they can be seen."""
    return _on_terms(field, bare_attack(field, attacker, target, melee))


def attack_of(field: Field, strike: Strike) -> Attack:
    burst = field.muster.registry[strike.rule] if strike.rule else None
    return _on_terms(field, bare_attack(field, strike.attacker, strike.target, strike.melee, burst))


def bare_attack(
    field: Field, attacker: Ref, target: Ref, melee: bool, burst: Rule | None = None
) -> Attack:
    """With nothing yet of distance or terrain."""
    ours, theirs = fighter(field, attacker), fighter(field, target)
    return Attack(ours, theirs, field.state.turn, melee, burst=burst, parry=field.muster.parry)


def _on_terms(field: Field, bare: Attack) -> Attack:
    gap, cover, rough, sheltered = field.ground.terms(field, bare)
    rough = rough and not movement.carried_over_terrain_by(field, bare.attacker.unit)
    return Attack(*bare[:4], gap, cover, rough, sheltered, bare.burst, bare.parry)


def boosted(field: Field, attack: Attack) -> Attack | None:
    """The same attack if its maker says yes to the question that its rules ask, if they ask one."""
    ref = attack.attacker.ref
    question = field.question("attack", ref)
    return (
        attack._replace(attacker=fighter(field.after_accepting(question), ref))
        if question
        else None
    )


def has_dice(field: Field, attack: Attack) -> bool:
    if attack_pool(attack).dice:
        return True
    stronger = boosted(field, attack)
    return bool(stronger and attack_pool(stronger).dice)


def attacker_problem(field: Field, unit: Unit) -> str | None:
    """Why a unit cannot attack anything in this phase, if it cannot."""
    assault = field.state.phase == "assault"
    base = unit.base if assault else field.seen_at(unit)
    if not base:
        return movement.why_absent(unit)
    if unit.attacked and all(ref.section in unit.attacked for ref in unit.refs):
        return "It has attacked this turn."
    if unit.spices and (spice := attack_stopper(unit.spices)):
        return f"{spice.name} keeps it from attacking."
    in_melee = field.ground.in_melee(field, unit, base)
    if assault:
        return None if in_melee else "It is not in melee."
    if unit.stance in ("ran", "charged"):
        return f"It {unit.stance}, so it cannot shoot."
    return "It is in melee, so it cannot shoot." if in_melee else None


def target_problem(field: Field, attacker: Unit, target: Unit) -> str | None:
    """Why an attacker that is free to attack cannot pick this unit, whatever its dice."""
    if target.seat == attacker.seat:
        return "That is one of your own."
    assault = field.state.phase == "assault"
    base = target.base if assault else field.seen_at(target)
    if not base:
        return movement.why_absent(target)
    if assault:
        return field.ground.melee_problem(field, attacker, target)
    if field.ground.in_melee(field, target, base):
        return "It is in melee, so it cannot be shot at."
    return None


def fight_problem(field: Field, attacker: Ref, target: Ref) -> str | None:
    """Why one living unit's section cannot attack another's in this phase, if it cannot."""
    unit, enemy = field.units[attacker.unit], field.units[target.unit]
    if attacker not in unit.refs or target not in enemy.refs:
        return "There is no such section."
    if problem := attacker_problem(field, unit) or target_problem(field, unit, enemy):
        return problem
    if attacker.section in unit.attacked:
        return "That section has attacked this turn."
    attack = attack_between(field, attacker, target, melee=field.state.phase == "assault")
    if has_dice(field, attack):
        return None
    if attack.melee:
        return "It has no dice to fight with in melee."
    cover = ", in cover" if attack.cover else ""
    return f"Out of range: it is {inches(attack.gap)} away{cover}, which leaves no dice to shoot."


def attacks_by(field: Field, unit: Unit) -> Iterator[Attack]:
    """Each attack that the unit can make in this phase, the nearest targets first."""
    here = field.seen_at(unit)
    if not here or attacker_problem(field, unit):
        return
    enemies = _by_distance(field, unit, here)
    for ref in unit.refs:
        if ref.section not in unit.attacked:
            yield from _attacks_on(field, ref, enemies)


def _attacks_on(field: Field, attacker: Ref, enemies: list[Unit]) -> Iterator[Attack]:
    unit, melee = field.units[attacker.unit], field.state.phase == "assault"
    for enemy in enemies:
        for target in () if target_problem(field, unit, enemy) else enemy.refs:
            attack = attack_between(field, attacker, target, melee=melee)
            if has_dice(field, attack):
                yield attack
            elif not attack.cover:
                return  # Out of range in the open, as is every enemy after this one.


def attacks(field: Field) -> Iterator[Attack]:
    for unit in field.army(field.state.seat):
        yield from attacks_by(field, unit)


def _by_distance(field: Field, unit: Unit, here: Disc) -> list[Unit]:
    seen = [
        (gap(here, base), enemy.id)
        for enemy in field.units
        if enemy.seat != unit.seat and (base := field.seen_at(enemy))
    ]
    return [field.units[id] for _, id in sorted(seen)]
