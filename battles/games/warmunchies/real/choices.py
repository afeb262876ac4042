"""What a phase allows at a real table, if the distances do."""

from collections.abc import Iterator

from battles.games.warmunchies import actions, carrying, movement, targeting
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.real.state import GetOut, Movement, RunOn, Walk
from battles.games.warmunchies.state import Ref, Unit


def of_the_phase(field: Field) -> Iterator[Movement | actions.Fight]:
    for unit in field.army(field.state.seat):
        yield from (moves_of if field.state.phase == "move" else fights_of)(field, unit)


def moves_of(field: Field, unit: Unit) -> Iterator[Movement]:
    if not movement.mover_problem(field, unit):
        yield Walk(unit.id)
        if not movement.running_problem(field, unit):
            yield RunOn(unit.id)
            if field.question("run", unit.refs[0]) and not movement.carried_over_terrain_by(
                field, unit
            ):
                yield RunOn(unit.id, through_terrain=True)
        for enemy in field.army(1 - unit.seat):
            if not movement.charge_problem(unit, enemy):
                yield actions.Charge(unit.id, enemy.id)
    for carrier in field.army(unit.seat):
        if not carrying.boarding_problem(field, unit, carrier):
            yield actions.Embark(unit.id, carrier.id)
    if isinstance(carrying.carrier_to_leave(field, unit), Unit):
        yield GetOut(unit.id)


def fights_of(field: Field, unit: Unit) -> Iterator[actions.Fight]:
    if targeting.attacker_problem(field, unit):
        return
    enemies = [
        it for it in field.army(1 - unit.seat) if not targeting.target_problem(field, unit, it)
    ]
    for ref in unit.refs:
        for target in () if ref.section in unit.attacked else (r for e in enemies for r in e.refs):
            if _has_dice_at_best(field, ref, target):
                yield actions.Fight(ref, target)


def _has_dice_at_best(field: Field, attacker: Ref, target: Ref) -> bool:
    melee = field.state.phase == "assault"
    attack = targeting.bare_attack(field, attacker, target, melee)
    return targeting.has_dice(field, attack if melee else attack._replace(gap=MELEE))
