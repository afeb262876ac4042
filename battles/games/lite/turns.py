"""The order of play: deployment, then rounds of alternating activations."""

from collections.abc import Iterator

from msgspec.structs import replace

from battles.engine.battlefield.deployment import deployment_problem
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.contract import IllegalAction
from battles.engine.dice import Dice
from battles.engine.events import Event, Mark
from battles.engine.geometry import Disc
from battles.games.lite import casting, club, combat, movement
from battles.games.lite.actions import (
    ORDER_NAMES,
    Action,
    AdvanceAll,
    Attack,
    Cast,
    Deploy,
    Deployment,
    Engage,
    Hold,
    HoldAll,
    Move,
    NameChief,
    Order,
    Ready,
    TakeSpice,
    UseSpice,
)
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.state import DEPLOYMENT, State


def play(field: Field, state: State, action: Action, dice: Dice) -> State:
    """It changes the field, and gives the rest of the state. `stored` joins the two."""
    if state.round == DEPLOYMENT:
        return _deploy(field, state, action)
    if isinstance(action, UseSpice):
        club.use_spice(field, state.seat, field.fighter(action.squad))
        return state
    return _advance_unasked(field, _activate(field, state, action, dice), dice)


def stored(field: Field, state: State) -> State:
    squads = tuple(fighter.stored() for fighter in field.fighters)
    return replace(state, squads=squads, objectives=field.objectives, jars=field.jars)


def commandable(field: Field, state: State) -> list[Fighter]:
    """The squads that can be given an order now."""
    return field.waiting(state.seat) if state.active is None else [field.fighters[state.active]]


def _own(field: Field, state: State, index: int) -> Fighter:
    fighter = field.fighter(index)
    if fighter.seat != state.seat:
        raise IllegalAction(f"You do not command {fighter.name}.")
    return fighter


def _deploy(field: Field, state: State, action: Action) -> State:
    seat, player = state.seat, field.names[state.seat]
    if isinstance(action, Ready):
        club.ensure_chief(field, seat)
        field.events.append(Event(f"{player} has deployed.", seat))
        return replace(state, seat=1 - seat) if seat == state.first else _next_round(field, state)
    if isinstance(action, NameChief):
        club.name_chief(field, _own(field, state, action.squad))
        return state
    if isinstance(action, TakeSpice):
        club.take_spice(field, seat, action.spice)
        return state
    if not isinstance(action, Deploy):
        raise IllegalAction("Both armies must deploy first.")
    fighter = _own(field, state, action.squad)
    base = Disc(action.to, fighter.profile.radius)
    if problem := deployment_problem(field.table, seat, base, field.bases(but=fighter)):
        raise IllegalAction(problem)
    mark = Mark("move", fighter.at, action.to)
    fighter.at = action.to
    text = f"{player} places {fighter.name}."
    field.events.append(Event(text, seat, mark=mark, kind="move", piece=fighter.id))
    return state


def _activate(field: Field, state: State, action: Action, dice: Dice) -> State:
    player = field.names[state.seat]
    if isinstance(action, Deployment | UseSpice):
        raise IllegalAction("Deployment is over.")
    if isinstance(action, HoldAll):
        field.events.append(Event(f"{player} gives no more orders this round.", state.seat))
        return finish(field, state, field.waiting(state.seat))
    if isinstance(action, AdvanceAll):
        if state.active is not None:
            raise IllegalAction(f"Finish with {field.fighters[state.active].name} first.")
        if not any(advancers(field, state.seat)):
            raise IllegalAction("No squad can advance: each has a target, or no room to move.")
        return replace(state, advancing=(*state.advancing, state.seat))

    fighter = _own(field, state, action.squad)
    if fighter.acted:
        raise IllegalAction(f"You have already activated {fighter.name} this round.")
    if state.active is not None and state.active != fighter.index:
        raise IllegalAction(f"Finish with {field.fighters[state.active].name} first.")
    if isinstance(action, Hold):
        if not state.given:
            text = f"{player} holds {fighter.name} still."
            field.events.append(Event(text, state.seat, piece=fighter.id))
        return finish(field, state, [fighter])
    if isinstance(action, Engage):
        return _engage(field, state, fighter, field.fighter(action.target), dice)

    order = ORDER_NAMES[type(action)]
    if order == state.given:
        raise IllegalAction(f"A squad's two orders must differ, so it cannot {order} again.")
    _carry_out(field, fighter, action, dice)
    if field.is_decided():
        return replace(state, active=None, given="")
    if state.given:
        return finish(field, state, [fighter])
    return replace(state, active=fighter.index, given=order)


def _engage(field: Field, state: State, fighter: Fighter, target: Fighter, dice: Dice) -> State:
    if state.given:
        raise IllegalAction(f"Only one order is left for {fighter.name}.")
    closing = target.seat != fighter.seat and movement.approach(field, fighter, target)
    if closing:
        movement.move(field, fighter, closing.goal)
    if not closing or not combat.range_problem(field, fighter, target):
        _carry_out(field, fighter, Attack(fighter.index, target.index), dice)
    return state if field.is_decided() else finish(field, state, [fighter])


def advancers(field: Field, seat: int) -> Iterator[tuple[Fighter, Fighter]]:
    """Each waiting squad that has no target but can move, with the enemy nearest to it."""
    for fighter in field.waiting(seat):
        nearest = min(field.enemies_of(fighter), key=fighter.gap_to, default=None)
        if nearest and movement.approach(field, fighter, nearest):
            yield fighter, nearest


def _advance_unasked(field: Field, state: State, dice: Dice) -> State:
    """Squads under `AdvanceAll` still go one at a time, in turn with the enemy's."""
    while state.seat in state.advancing and state.active is None and not field.is_decided():
        if not (advance := next(advancers(field, state.seat), None)):
            break
        state = _engage(field, state, *advance, dice)
    return state


def _carry_out(field: Field, fighter: Fighter, order: Order, dice: Dice) -> None:
    match order:
        case Move():
            field.ground.move(field, fighter, order.to)
        case Attack():
            target = field.fighter(order.target)
            if problem := combat.attack_problem(field, fighter, target):
                raise IllegalAction(problem)
            combat.attack(field, combat.strike_on(field, fighter, target), dice)
        case Cast():
            casting.cast(field, casting.read_aim(field, fighter, order), dice)


def finish(field: Field, state: State, fighters: list[Fighter]) -> State:
    """End these activations, and with them the spells that they cast a round ago."""
    for fighter in fighters:
        fighter.acted = True
    casters = {fighter.index for fighter in fighters}
    field.end_effects(lambda effect: effect.caster in casters and effect.round < state.round)
    state = replace(state, active=None, given="")
    for seat in (1 - state.seat, state.seat):
        if field.waiting(seat):
            return replace(state, seat=seat)
    club.end_round(field)
    return _next_round(field, state)


def _next_round(field: Field, state: State) -> State:
    """The players take it in turns to open a round."""
    if field.is_decided():
        return state
    if state.round < LAST_ROUND:
        for fighter in field.fighters:
            fighter.acted = False
        field.events.append(Event(f"Round {state.round + 1}", heading=True))
    return replace(state, round=state.round + 1, seat=(state.first + state.round) % 2, advancing=())
