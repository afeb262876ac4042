"""Warmunchies Lite: deployment, rounds and alternating activations."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import astuple, replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.samples import offered_samples
from armybuilder.rules.labels.allergens.diet import Diet
from battles.engine.battlefield.deployment import deployment_problem, line_up, roll_off
from battles.engine.battlefield.formats import costed_alike
from battles.engine.battlefield.missions import accomplished, after_last_round
from battles.engine.battlefield.objectives import objectives_for
from battles.engine.battlefield.spices import jars_for
from battles.engine.battlefield.starters import starter_armies
from battles.engine.battlefield.stomach import check_stomach_limit
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.verdict import LAST_ROUND, wiped_out
from battles.engine.contract import Game, IllegalAction, Outcome, Prompt, Setup
from battles.engine.dice import Dice
from battles.engine.events import Event, Mark
from battles.engine.geometry import Disc, Point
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
from battles.games.lite.profiles import Profile, Profiles, conjured_gummy, muster
from battles.games.lite.state import DEPLOYMENT, HouseRules, Squad, State

_SAMPLED_DIRECTIONS = 8


class Lite(Game[HouseRules, Army, State, Action]):
    house_rules_type = HouseRules
    entry_type = Army
    derived_type = Profiles
    state_type = State
    action_type = Action

    @classmethod
    def derive(cls, setup: Setup[HouseRules, Army]) -> Profiles:
        check_stomach_limit(setup.house_rules.stomach_kcal)
        profiles = tuple(map(muster, costed_alike(setup.entries, setup.house_rules)))
        _line_ups(profiles)  # Refuses an army that does not fit.
        return profiles

    @property
    def armies(self) -> Profiles:
        profiles: Profiles = self.derived
        return profiles

    @classmethod
    def starter_entries(cls, seats: int, rng: Random) -> tuple[Army, ...]:
        return tuple(rng.sample(starter_armies("lite"), seats))

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[Army, ...]:
        return tuple(rng.sample(list(offered_samples(Diet(), "lite").values()), seats))

    def stomach_kcal(self) -> int | None:
        return self.setup.house_rules.stomach_kcal

    def round(self, state: State) -> int:
        return min(max(state.round, 1), LAST_ROUND)

    def field(self, state: State) -> Field:
        """A working copy of the table, free to change."""
        fighters = [
            Fighter(index, self._profile(squad), *astuple(squad))
            for index, squad in enumerate(state.squads)
        ]
        setup = self.setup
        return Field(
            state.table,
            fighters,
            setup.names,
            state.round,
            setup.house_rules,
            self.track_luck,
            objectives=state.objectives,
            jars=state.jars,
        )

    def _profile(self, squad: Squad) -> Profile:
        if squad.conjured_kcal:
            return conjured_gummy(squad.conjured_kcal)
        return self.armies[squad.seat][squad.unit]

    def start(self, dice: Dice) -> tuple[State, list[Event]]:
        first, rolled_off = roll_off(self.setup.names, dice)
        table, places = _line_ups(self.armies)
        squads = tuple(
            Squad(seat, unit, places[seat][unit], profile.hp)
            for seat, army in enumerate(self.armies)
            for unit, profile in enumerate(army)
        )
        house_rules = self.setup.house_rules
        state = State(
            table.with_scenery(dice),
            squads,
            first=first,
            seat=first,
            objectives=objectives_for(house_rules.mission, table),
            jars=jars_for(spices=house_rules.spices),
        )
        return state, [Event("Deployment", heading=True), rolled_off]

    def prompt(self, state: State) -> Prompt | Outcome:
        names = self.setup.names
        standing = {squad.seat for squad in state.squads if squad.hp}
        if outcome := wiped_out(names, [0 in standing, 1 in standing]):
            return outcome
        if outcome := accomplished(state.objectives, names, lambda id: state.squads[id].hp > 0):
            return outcome
        if state.round > LAST_ROUND:
            field = self.field(state)
            return after_last_round(state.objectives, names, [field.score(0), field.score(1)])
        if state.round == DEPLOYMENT:
            return Prompt(state.seat, "Your army is lined up. Rearrange it, or deploy it as it is.")
        if state.active is None:
            return Prompt(state.seat, "Choose a squad, and give it two orders.")
        orders = " or ".join(name for name in ORDER_NAMES.values() if name != state.given)
        name = self._profile(state.squads[state.active]).name
        return Prompt(state.seat, f"One order is left for {name}: {orders}.")

    def options(self, state: State) -> Iterator[Action]:
        field = self.field(state)
        if state.round == DEPLOYMENT:
            yield Ready()
            leader = field.side(state.seat)[0]
            yield Deploy(leader.index, leader.at)
            yield from club.deployment_options(field, state.seat)
            return
        for fighter in commandable(field, state):
            yield Hold(fighter.index)
            yield from _orders(field, fighter, state.given)
        if state.active is None and len(field.waiting(state.seat)) > 1:
            yield HoldAll()
        yield from club.spice_options(field, state.seat)

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if isinstance(self.prompt(state), Outcome):
            raise IllegalAction("The battle is over.")
        field = self.field(state)
        if state.round == DEPLOYMENT:
            state = _deploy(field, state, action)
        elif isinstance(action, UseSpice):
            club.use_spice(field, state.seat, field.fighter(action.squad))
        else:
            state = _activate(field, state, action, dice)
            state = _advance_unasked(field, state, dice)
        squads = tuple(fighter.stored() for fighter in field.fighters)
        state = replace(state, squads=squads, objectives=field.objectives, jars=field.jars)
        return state, field.events


def _line_ups(profiles: Profiles) -> tuple[Table, list[list[Point]]]:
    """The bare table, and where each seat's squads start on it. Raises `BadSetup`."""
    table = Table.for_armies(sum(profile.grams for profile in army) for army in profiles)
    radii = ([profile.radius for profile in army] for army in profiles)
    return table, [line_up(table, seat, each) for seat, each in enumerate(radii)]


def commandable(field: Field, state: State) -> list[Fighter]:
    """The squads that can be given an order now."""
    return field.waiting(state.seat) if state.active is None else [field.fighters[state.active]]


def _orders(field: Field, fighter: Fighter, given: str) -> Iterator[Order]:
    if given != "attack":
        for target in combat.targets_of(field, fighter):
            yield Attack(fighter.index, target.index)
    if given != "move":
        for route in movement.reachable(field, fighter, _SAMPLED_DIRECTIONS):
            yield Move(fighter.index, route.goal)
    if given != "cast":
        for spell in casting.castable(field, fighter):
            yield from map(casting.as_action, casting.aims_of(field, fighter, spell))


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
        return _finish(field, state, field.waiting(state.seat))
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
        return _finish(field, state, [fighter])
    if isinstance(action, Engage):
        return _engage(field, state, fighter, field.fighter(action.target), dice)

    order = ORDER_NAMES[type(action)]
    if order == state.given:
        raise IllegalAction(f"A squad's two orders must differ, so it cannot {order} again.")
    _carry_out(field, fighter, action, dice)
    if field.is_decided():
        return replace(state, active=None, given="")
    if state.given:
        return _finish(field, state, [fighter])
    return replace(state, active=fighter.index, given=order)


def _engage(field: Field, state: State, fighter: Fighter, target: Fighter, dice: Dice) -> State:
    if state.given:
        raise IllegalAction(f"Only one order is left for {fighter.name}.")
    closing = target.seat != fighter.seat and movement.approach(field, fighter, target)
    if closing:
        movement.move(field, fighter, closing.goal)
    if not closing or not combat.range_problem(fighter, target):
        _carry_out(field, fighter, Attack(fighter.index, target.index), dice)
    return state if field.is_decided() else _finish(field, state, [fighter])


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
            movement.move(field, fighter, order.to)
        case Attack():
            target = field.fighter(order.target)
            if problem := combat.attack_problem(fighter, target):
                raise IllegalAction(problem)
            combat.attack(field, combat.strike_on(field, fighter, target), dice)
        case Cast():
            casting.cast(field, casting.read_aim(field, fighter, order), dice)


def _finish(field: Field, state: State, fighters: list[Fighter]) -> State:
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
