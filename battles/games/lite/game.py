"""Warmunchies Lite behind the game contract."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import astuple, replace

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.samples import offered_samples
from armybuilder.rules.labels.allergens.diet import Diet
from battles.engine.battlefield.deployment import line_up, roll_off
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
from battles.engine.events import Event
from battles.engine.geometry import Point
from battles.games.lite import casting, club, combat, movement
from battles.games.lite.actions import (
    ORDER_NAMES,
    Action,
    Attack,
    Deploy,
    Hold,
    HoldAll,
    Move,
    Order,
    Ready,
)
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.ground import Ground
from battles.games.lite.positions import POSITIONS
from battles.games.lite.profiles import Profile, Profiles, conjured_gummy, muster
from battles.games.lite.state import DEPLOYMENT, HouseRules, Squad, State
from battles.games.lite.turns import commandable, play, stored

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

    def field(self, state: State, ground: Ground = POSITIONS) -> Field:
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
            ground,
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
        state, events = self.start_on(*_line_ups(self.armies), dice)
        return replace(state, table=state.table.with_scenery(dice)), events

    def start_on(
        self, table: Table, places: list[list[Point]], dice: Dice
    ) -> tuple[State, list[Event]]:
        first, rolled_off = roll_off(self.setup.names, dice)
        squads = tuple(
            Squad(seat, unit, places[seat][unit], profile.hp)
            for seat, army in enumerate(self.armies)
            for unit, profile in enumerate(army)
        )
        house_rules = self.setup.house_rules
        state = State(
            table,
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
        return stored(field, play(field, state, action, dice)), field.events


def _line_ups(profiles: Profiles) -> tuple[Table, list[list[Point]]]:
    """The bare table, and where each seat's squads start on it. Raises `BadSetup`."""
    table = Table.for_armies(sum(profile.grams for profile in army) for army in profiles)
    radii = ([profile.radius for profile in army] for army in profiles)
    return table, [line_up(table, seat, each) for seat, each in enumerate(radii)]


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
