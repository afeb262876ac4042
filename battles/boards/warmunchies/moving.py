"""The controls of the move phase."""

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.boards.warmunchies.controls import ANYWHERE, BACK, Controls, picked, pools_in_words
from battles.engine.geometry import Disc, Point, distance, gap, inches
from battles.games.warmunchies import actions, carrying, movement, previews
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.movement import RUN, WALK, base_of
from battles.games.warmunchies.state import Unit


def moving(battle: Battle, pick: str) -> Controls:
    movers, leavers = list(movement.movers(battle)), list(carrying.leavers(battle))
    boardings = list(carrying.boardings(battle))
    ready = [*movers, *leavers, *(unit for unit, _ in boardings)]
    unit = picked(ready, pick)
    controls = Controls(selected=unit.id if unit else None)
    for each in battle.army(battle.state.seat):
        if each in ready:
            controls.let_pick(battle, each)
        elif each.carrier is not None:
            controls.refuse(battle, each, str(carrying.doorsteps(battle, each)))
        else:
            controls.refuse(battle, each, movement.mover_problem(battle, each) or "")
    controls.drags = {mover.id: actions.Move(mover.id, ANYWHERE) for mover in movers}

    if not unit:
        _for_the_army(controls, battle, movers, leavers)
        return controls
    if unit in leavers:
        _for_a_passenger(controls, battle, unit)
    else:
        controls.hint = f"{battle.name(unit)} has moved, and can still board."
        if unit in movers:
            _for_a_mover(controls, battle, unit)
        _offer_boarding(controls, battle, unit)
    controls.choices.append(BACK)
    return controls


def _for_the_army(
    controls: Controls, battle: Battle, movers: list[Unit], leavers: list[Unit]
) -> None:
    controls.hint = "Tap a unit to see its reach, or drag it."
    if any(movement.advances(battle)):
        controls.choices.append(Choice("Advance everyone", actions.Advance(), primary=True))
    enemies = battle.army(1 - battle.state.seat)
    for unit in movers:
        if any(isinstance(movement.charge_spot(battle, unit, e), Point) for e in enemies):
            controls.choices.append(Choice(f"Charge with {battle.name(unit)}…", pick=str(unit.id)))
    for unit in leavers:
        controls.choices.append(Choice(f"Unload {battle.name(unit)}…", pick=str(unit.id)))
    controls.choices.append(Choice("End phase", actions.EndPhase(), primary=not controls.choices))


def _for_a_passenger(controls: Controls, battle: Battle, unit: Unit) -> None:
    assert unit.carrier is not None
    carrier = battle.units[unit.carrier]
    hull = base_of(carrier)
    controls.hint = f"Tap the side of {battle.name(carrier)} where {battle.name(unit)} gets out."
    controls.place, controls.place_from = actions.Disembark(unit.id, ANYWHERE), hull.centre
    ring = Disc(hull.centre, hull.radius + carrying.DOORSTEP + unit.radius)
    controls.reaches.append(Reach("move", ring))
    front = actions.Disembark(unit.id, carrying.front_door(battle, unit))
    controls.choices.append(Choice("Get out toward the enemy", front, primary=True))


def _for_a_mover(controls: Controls, battle: Battle, unit: Unit) -> None:
    base, paces = base_of(unit), (WALK,) if movement.slowed_by(battle, unit) else (WALK, RUN)
    controls.hint = f"Tap a place for {battle.name(unit)}. Past the solid line is a run."
    controls.place, controls.place_from = actions.Move(unit.id, ANYWHERE), base.centre
    for pace in paces:
        outline = previews.move_outline(battle, unit, pace)
        controls.reaches.append(Reach("move" if pace == WALK else "run", base, outline))
    for apart, enemy in sorted(battle.enemies(unit.seat, base), key=lambda pair: pair[0]):
        if apart < RUN + MELEE:
            controls.reaches.append(keep_out(unit, enemy))
        _offer_charge(controls, battle, unit, enemy)

    if nearest := battle.nearest_enemy(unit.seat, base):
        goal = base_of(nearest[1]).centre
        for to in dict.fromkeys(movement.farthest(battle, unit, goal, pace) for pace in paces):
            if to:
                length = distance(base.centre, to)
                label = f"{'Run' if length > WALK else 'Move'} {inches(length)} forward"
                controls.choices.append(Choice(label, actions.Move(unit.id, to)))


def keep_out(unit: Unit, enemy: Unit) -> Reach:
    """Where the centre of the unit would be in melee with the enemy."""
    return Reach("danger", Disc(base_of(enemy).centre, enemy.radius + MELEE + unit.radius))


def _offer_charge(controls: Controls, battle: Battle, unit: Unit, enemy: Unit) -> None:
    spot = movement.charge_spot(battle, unit, enemy)
    if isinstance(spot, str):
        controls.refuse(battle, enemy, spot)
        return
    attack = previews.assault_after_charge(battle, unit, enemy)
    controls.taps[enemy.id] = charge = Choice(
        f"Charge {battle.name(enemy)}",
        actions.Charge(unit.id, enemy.id),
        detail=f"{inches(gap(base_of(unit), base_of(enemy)))} away, then {pools_in_words(attack)}",
        odds=odds_of(attack),
    )
    controls.choices.append(charge)


def _offer_boarding(controls: Controls, battle: Battle, unit: Unit) -> None:
    for carrier in battle.army(unit.seat):
        if carrier is unit or not carrying.carrying_rule(battle, carrier):
            continue
        label, spot = f"Board {battle.name(carrier)}", carrying.boarding_spot(battle, unit, carrier)
        if isinstance(spot, str):
            controls.choices.append(Choice(label, why_not=spot))
        else:
            controls.choices.append(Choice(label, actions.Embark(unit.id, carrier.id)))
