"""The controls of the move phase."""

from battles.boards.base import Choice
from battles.boards.tabletop.drawing import Reach
from battles.engine.geometry import Disc, Point, distance, gap, inches
from battles.games.warmunchies import actions, carrying, movement, previews
from battles.games.warmunchies.board.controls import (
    ANYWHERE,
    BACK,
    Controls,
    picked,
    pools_in_words,
)
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.movement import RUN, WALK, base_of
from battles.games.warmunchies.state import Unit


def moving(field: Field, pick: str) -> Controls:
    movers, leavers = list(movement.movers(field)), list(carrying.leavers(field))
    boardings = list(carrying.boardings(field))
    ready = [*movers, *leavers, *(unit for unit, _ in boardings)]
    unit = picked(ready, pick)
    controls = Controls(selected=unit.id if unit else None)
    for each in field.army(field.state.seat):
        if each in ready:
            controls.let_pick(field, each)
        elif each.carrier is not None:
            controls.refuse(field, each, str(carrying.exit_spots(field, each)))
        else:
            controls.refuse(field, each, movement.mover_problem(field, each) or "")
    controls.drags = {mover.id: actions.Move(mover.id, ANYWHERE) for mover in movers}

    if not unit:
        _for_the_army(controls, field, movers, leavers)
        return controls
    if unit in leavers:
        _for_a_passenger(controls, field, unit)
    else:
        controls.hint = f"{field.name(unit)} has moved, and can still board."
        if unit in movers:
            _for_a_mover(controls, field, unit)
        _offer_boarding(controls, field, unit)
    controls.choices.append(BACK)
    return controls


def _for_the_army(
    controls: Controls, field: Field, movers: list[Unit], leavers: list[Unit]
) -> None:
    controls.hint = "Tap a unit to see its reach, or drag it."
    if any(movement.advances(field)):
        controls.choices.append(Choice("Advance everyone", actions.Advance(), primary=True))
    enemies = field.army(1 - field.state.seat)
    for unit in movers:
        if any(isinstance(movement.charge_spot(field, unit, e), Point) for e in enemies):
            controls.choices.append(Choice(f"Charge with {field.name(unit)}…", pick=str(unit.id)))
    for unit in leavers:
        controls.choices.append(Choice(f"Unload {field.name(unit)}…", pick=str(unit.id)))
    controls.choices.append(Choice("End phase", actions.EndPhase(), primary=not controls.choices))


def _for_a_passenger(controls: Controls, field: Field, unit: Unit) -> None:
    assert unit.carrier is not None
    carrier = field.units[unit.carrier]
    hull = base_of(carrier)
    controls.hint = f"Tap the side of {field.name(carrier)} where {field.name(unit)} gets out."
    controls.place, controls.place_from = actions.Disembark(unit.id, ANYWHERE), hull.centre
    ring = Disc(hull.centre, hull.radius + carrying.BOARDING_GAP + unit.radius)
    controls.reaches.append(Reach("move", ring))
    front = actions.Disembark(unit.id, carrying.exit_toward_enemy(field, unit))
    controls.choices.append(Choice("Get out toward the enemy", front, primary=True))


def _for_a_mover(controls: Controls, field: Field, unit: Unit) -> None:
    base, paces = (
        base_of(unit),
        (WALK,) if movement.running_forbidden_by(field, unit) else (WALK, RUN),
    )
    controls.hint = f"Tap a place for {field.name(unit)}. Past the solid line is a run."
    controls.place, controls.place_from = actions.Move(unit.id, ANYWHERE), base.centre
    for pace in paces:
        outline = previews.move_outline(field, unit, pace)
        controls.reaches.append(Reach("move" if pace == WALK else "run", base, outline))
    for apart, enemy in sorted(field.enemies(unit.seat, base), key=lambda pair: pair[0]):
        if apart < RUN + MELEE:
            controls.reaches.append(keep_out(unit, enemy))
        _offer_charge(controls, field, unit, enemy)

    if nearest := field.nearest_enemy(unit.seat, base):
        goal = base_of(nearest[1]).centre
        for to in dict.fromkeys(movement.farthest(field, unit, goal, pace) for pace in paces):
            if to:
                length = distance(base.centre, to)
                label = f"{'Run' if length > WALK else 'Move'} {inches(length)} forward"
                controls.choices.append(Choice(label, actions.Move(unit.id, to)))


def keep_out(unit: Unit, enemy: Unit) -> Reach:
    """Where the centre of the unit would be in melee with the enemy."""
    return Reach("danger", Disc(base_of(enemy).centre, enemy.radius + MELEE + unit.radius))


def _offer_charge(controls: Controls, field: Field, unit: Unit, enemy: Unit) -> None:
    spot = movement.charge_spot(field, unit, enemy)
    if isinstance(spot, str):
        controls.refuse(field, enemy, spot)
        return
    attack = previews.assault_after_charge(field, unit, enemy)
    controls.taps[enemy.id] = charge = Choice(
        f"Charge {field.name(enemy)}",
        actions.Charge(unit.id, enemy.id),
        detail=f"{inches(gap(base_of(unit), base_of(enemy)))} away, then {pools_in_words(attack)}",
        odds=odds_of(attack),
    )
    controls.choices.append(charge)


def _offer_boarding(controls: Controls, field: Field, unit: Unit) -> None:
    for carrier in field.army(unit.seat):
        if carrier is unit or not carrying.carrying_rule(field, carrier):
            continue
        label, spot = f"Board {field.name(carrier)}", carrying.boarding_spot(field, unit, carrier)
        if isinstance(spot, str):
            controls.choices.append(Choice(label, why_not=spot))
        else:
            controls.choices.append(Choice(label, actions.Embark(unit.id, carrier.id)))
