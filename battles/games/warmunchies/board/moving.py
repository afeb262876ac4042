"""The controls of the move phase."""

from collections.abc import Iterator
from itertools import islice

from battles.engine.battlefield.errands import Errand
from battles.engine.battlefield.forecasts import appeal
from battles.engine.controls import Choice, Selection
from battles.engine.events import Mark
from battles.engine.geometry import INCH, Point, distance, gap, inches
from battles.engine.scenes import Area, Circle, Outline
from battles.games.warmunchies import actions, carrying, movement, previews
from battles.games.warmunchies.board.controls import (
    ANYWHERE,
    BACK,
    chances,
    is_held,
    keep_out,
    let_pick,
    let_target,
    picked,
    pools_in_words,
    refuse,
)
from battles.games.warmunchies.bots.missions import errands_of, step_toward
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.movement import RUN, WALK, base_of
from battles.games.warmunchies.state import Unit

_PACES = {WALK: ("move", "Walk: can still shoot"), RUN: ("run", "Run: no shooting this turn")}


def moving(field: Field, pick: str, *, exact: bool) -> Selection:
    movers, leavers = list(movement.movers(field)), list(carrying.leavers(field))
    ready = [*movers, *leavers, *(unit for unit, _ in carrying.boardings(field))]
    unit = picked(ready, pick)
    selection = Selection(selected=unit.piece if unit else "")
    for each in field.army(field.state.seat):
        if each in ready:
            let_pick(selection, field, each)
        elif each.carrier is not None:
            refuse(selection, field, each, str(carrying.exit_spots(field, each)))
        else:
            refuse(selection, field, each, movement.mover_problem(field, each) or "")
    selection.drags = {mover.piece: actions.Move(mover.id, ANYWHERE) for mover in movers}

    if not unit:
        _for_the_army(selection, field, movers, leavers)
        return selection
    if unit in leavers:
        _for_a_passenger(selection, field, unit)
    else:
        selection.hint = f"{field.name(unit)} moved, but can still board."
        if unit in movers:
            _for_a_mover(selection, field, unit, exact=exact)
        _offer_boarding(selection, field, unit)
    selection.choices.append(BACK)
    return selection


def _for_the_army(
    selection: Selection, field: Field, movers: list[Unit], leavers: list[Unit]
) -> None:
    choices = selection.choices
    selection.hint = "Time to move. Tap or drag a glowing unit."
    army = field.army(field.state.seat)
    if any(unit.stance == "charged" for unit in army):
        selection.hint += " Close fights begin when you are done moving."
    elif held := [unit for unit in army if is_held(field, unit)]:
        who = (
            field.name(held[0]) if len(held) == 1 else f"A unit within {inches(MELEE)} of an enemy"
        )
        selection.hint += f" {who} is in a close fight, and must stay."
    if errands := errands_of(field):  # Toward the enemy is not the way to win.
        choices += islice(_errand_choices(field, movers, errands), 1)
    elif any(movement.advances(field)):
        detail = "Those too far away to shoot will run"
        choices.append(Choice("Advance everyone", actions.Advance(), detail=detail, primary=True))
    enemies = field.army(1 - field.state.seat)
    for unit in movers:
        if any(isinstance(movement.charge_spot(field, unit, enemy), Point) for enemy in enemies):
            # A phone has room for one. The next is offered once this one has moved.
            label = f"Charge with {field.name(unit)}…"
            choices.append(Choice(label, pick=unit.piece, primary=not choices))
            break
    for unit in leavers:
        choices.append(Choice(f"Unload {field.name(unit)}…", pick=unit.piece))
    choices.append(Choice("Done moving", actions.EndPhase(), primary=not choices))


def _errand_choices(
    field: Field, units: list[Unit], errands: dict[int, Errand]
) -> Iterator[Choice]:
    for unit in units:
        if (errand := errands.get(unit.id)) and (to := step_toward(field, unit, errand)):
            label, step = f"Send {field.name(unit)} to {errand.name}", _forward(unit, to)
            detail = f"{step.label.removesuffix(' forward')}. {step.detail}"
            yield Choice(label, step.action, detail=detail, primary=True)


def _for_a_passenger(selection: Selection, field: Field, unit: Unit) -> None:
    assert unit.carrier is not None
    carrier = field.units[unit.carrier]
    hull = base_of(carrier)
    selection.hint = f"Tap a side of {field.name(carrier)} to unload {field.name(unit)}."
    selection.place, selection.place_from = actions.Disembark(unit.id, ANYWHERE), hull.centre
    ring = Circle(hull.centre, hull.radius + carrying.BOARDING_GAP + unit.radius)
    selection.areas.append(Area("move", ring, name="Get out here"))
    front = actions.Disembark(unit.id, carrying.exit_toward_enemy(field, unit))
    selection.choices.append(Choice("Get out toward the enemy", front, primary=True))


def _for_a_mover(selection: Selection, field: Field, unit: Unit, *, exact: bool) -> None:
    base = base_of(unit)
    paces = (WALK,) if movement.running_forbidden_by(field, unit) else (WALK, RUN)
    selection.place, selection.place_from = actions.Move(unit.id, ANYWHERE), base.centre
    for pace in reversed(paces):
        kind, name = _PACES[pace]
        outline = Outline(tuple(previews.move_outline(field, unit, pace)))
        selection.areas.append(Area(kind, outline, name=name))
    enemies = sorted(field.enemies(unit.seat, base), key=lambda pair: pair[0])
    selection.areas += [keep_out(unit, enemy) for apart, enemy in enemies if apart < RUN + MELEE]
    _offer_charges(selection, field, unit, [enemy for _, enemy in enemies], exact=exact)
    or_charge = ", or an enemy to charge" if selection.choices else ""
    selection.hint = f"Tap a place for {field.name(unit)}{or_charge}."
    if or_charge:
        selection.hint += " A charger attacks after all your moves."
    elif RUN in paces:
        selection.hint += " Beyond the green is a run: no shooting."

    if errand := next(_errand_choices(field, [unit], errands_of(field)), None):
        errand.primary = not selection.choices
        selection.choices.append(errand)
    elif nearest := field.nearest_enemy(unit.seat, base):
        goal = base_of(nearest[1]).centre
        for to in dict.fromkeys(movement.farthest(field, unit, goal, pace) for pace in paces):
            if to and distance(base.centre, to) >= INCH:
                selection.choices.append(_forward(unit, to))


def _forward(unit: Unit, to: Point) -> Choice:
    length = distance(base_of(unit).centre, to)
    verb, detail = ("Run", "It cannot shoot") if length > WALK else ("Walk", "It can still shoot")
    return Choice(f"{verb} {inches(length)} forward", actions.Move(unit.id, to), detail=detail)


def _offer_charges(
    selection: Selection, field: Field, unit: Unit, enemies: list[Unit], *, exact: bool
) -> None:
    """Each is a tap. The one that should do most has a button too, as its attack will."""
    base, appeals = base_of(unit), {}
    for enemy in enemies:
        if isinstance(spot := movement.charge_spot(field, unit, enemy), str):
            refuse(selection, field, enemy, spot)
            continue
        attack = previews.assault_after_charge(field, unit, enemy)
        charge = Choice(
            f"Charge {field.name(enemy)}",
            actions.Charge(unit.id, enemy.id),
            detail=f"{inches(gap(base, base_of(enemy)))} away, then {pools_in_words(attack)}",
            odds=chances(attack, exact=exact),
        )
        let_target(selection, enemy, charge)
        appeals[enemy.id] = appeal(odds_of(attack, exact=False))
    if appeals:
        best = field.units[max(appeals, key=appeals.__getitem__)]
        selection.taps[best.piece].primary = True
        selection.choices.append(selection.taps[best.piece])
        selection.marks = [Mark("move", base.centre, base_of(best).centre)]


def _offer_boarding(selection: Selection, field: Field, unit: Unit) -> None:
    for carrier in field.army(unit.seat):
        if carrier is unit or not carrying.carrying_rule(field, carrier):
            continue
        label, spot = f"Board {field.name(carrier)}", carrying.boarding_spot(field, unit, carrier)
        if isinstance(spot, str):
            selection.choices.append(Choice(label, why_not=spot))
        else:
            boarding = Choice(label, actions.Embark(unit.id, carrier.id))
            let_target(selection, carrier, boarding)
            selection.choices.append(boarding)
