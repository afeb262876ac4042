"""Next Zone on the game contract."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from armybuilder.rules.wording import counted
from battles.engine.contract import BadSetup, Game, IllegalAction, Outcome, Prompt, Setup
from battles.engine.dice import Dice
from battles.engine.events import Event, Mark
from battles.engine.grid import Square
from battles.games.next_zone import combat, items, turns
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.movement import Paths
from battles.games.next_zone.pickups import RESOURCE_CARDS, pick_up
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    HEALER,
    LAST_ROUND,
    MOST_GUARDS,
    MOST_POINTS,
    PAIR,
    ROLES,
    Action,
    Attack,
    Heal,
    HouseRules,
    Move,
    Played,
    State,
    Stay,
    Unit,
    Use,
    unit_event,
    unit_id,
    unit_name,
)
from battles.games.next_zone.tiles import MAPS, TileMap, read_map


class NextZone(Game[HouseRules, None, State, Action]):
    house_rules_type = HouseRules
    entry_type = None  # Nobody brings anything: the seat decides the character.
    derived_type = str
    state_type = State
    action_type = Action
    seat_counts = range(3, 4)

    derived: str  # The map, as its file has it.

    @classmethod
    def derive(cls, setup: Setup[HouseRules, None]) -> str:
        house = setup.house_rules
        if len(setup.names) not in cls.seat_counts:
            raise BadSetup("Next Zone needs exactly three players.")
        if not 1 <= house.guards <= MOST_GUARDS:
            raise BadSetup(f"The defender can have 1 to {MOST_GUARDS} guards.")
        if not all(1 <= points <= MOST_POINTS for points in (*house.healths, house.resources)):
            raise BadSetup(f"Hit points and resources run from 1 to {MOST_POINTS}.")
        return MAPS[house.map].text

    @cached_property
    def tiles(self) -> TileMap:
        return read_map(self.derived)

    @cached_property
    def house(self) -> HouseRules:
        return self.setup.house_rules

    @cached_property
    def full_health(self) -> list[int]:
        return self.house.healths

    @classmethod
    def sample_entries(cls, seats: int, rng: Random) -> tuple[None, ...]:
        return (None,) * seats

    def opening(self) -> State:
        """The table as it is set up, before the first roll."""
        units = tuple(map(Unit, self.tiles.starts, self.full_health))
        return State(units, self.house.resources, RESOURCE_CARDS, tuple(ITEMS))

    def start(self, dice: Dice) -> Played:
        return turns.begin_turn(self.tiles, self.house, self.opening(), dice)

    def round(self, state: State) -> int:
        return min(state.round, LAST_ROUND)

    def team(self, seat: int) -> tuple[int, ...]:
        return PAIR if seat in PAIR else (seat,)

    def prompt(self, state: State) -> Prompt | Outcome:
        if ended := turns.outcome(self.tiles, state):
            return ended
        roll = state.roll
        who = " one unit" if state.seat == DEFENDER else ""
        text = f"You rolled a {roll}. Move{who} up to {counted(roll, 'tile')}"
        if self.attacks(state):
            text += f", or attack for {roll + state.extra_damage}"
        elif not self.refusal(state, Heal()):
            text += ", or heal the attacker"
        return Prompt(state.seat, f"{text}.")

    def options(self, state: State) -> Iterator[Action]:
        yield from self.attacks(state)
        extras: list[Action] = [Heal(), *map(Use, state.inventory)]
        yield from (action for action in extras if not self.refusal(state, action))
        yield from self.moves(state)
        yield Stay()

    def attacks(self, state: State) -> list[Attack]:
        return [
            Attack(unit, target)
            for unit in state.playable()
            for target in combat.enemies_beside(state, unit)
            if not combat.attack_refusal(self.tiles, state, unit, target)
        ]

    def moves(self, state: State) -> Iterator[Move]:
        for unit in state.playable():
            yield from (Move(unit, to) for to in self.paths(state, unit).reach(state.roll))

    def paths(self, state: State, unit: int) -> Paths:
        return Paths(self.tiles, state, unit, engagement=self.house.engagement)

    def refusal(self, state: State, action: Action) -> str:
        """Why the action is illegal, or nothing if it is legal."""
        if turns.outcome(self.tiles, state):
            return "The game is over."
        match action:
            case Move(unit) | Attack(unit) if unit not in state.playable():
                return "Choose a living unit of your own."
            case Move(unit, to):
                return self.paths(state, unit).refusal(to)
            case Attack(unit, target):
                return combat.attack_refusal(self.tiles, state, unit, target)
            case Heal():
                return combat.heal_refusal(self.house, state)
            case Use(item):
                return items.use_refusal(state, item)
        return ""

    def apply(self, state: State, action: Action, dice: Dice) -> Played:
        if refusal := self.refusal(state, action):
            raise IllegalAction(refusal)
        match action:
            case Use(item):
                return items.use(state, item, dice)
            case Move(unit, to):
                state, events = self._move(state, unit, to, dice)
            case Attack(unit, target):
                state, events = self._attack(state, unit, target)
            case Heal():
                state, events = self._heal(state)
            case Stay():
                events = [Event(f"The {ROLES[state.seat].lower()} stays put.", state.seat)]
        state, passed = turns.end_turn(self.tiles, self.house, state, dice)
        return state, events + passed

    def _move(self, state: State, unit: int, to: Square, dice: Dice) -> Played:
        mark = Mark("move", state.units[unit].at, to, self.paths(state, unit).corners(to))
        state = state.with_unit(unit, at=to)
        text, rule = f"{unit_name(unit).capitalize()} moves to {to.name}", ""
        if unit in PAIR and to in self.tiles.next_zone:
            text += ", on the gold"
        elif self.house.engagement and (enemies := combat.enemies_beside(state, unit)):
            text, rule = f"{text}, and stops beside {unit_name(enemies[0])}", "engagement"
        moved = unit_event(unit, f"{text}.", kind="move", rule=rule, mark=mark)
        if unit != HEALER:
            return state, [moved]
        state, found = pick_up(self.tiles, self.house, state, dice)
        return state, [moved, *found]

    def _attack(self, state: State, unit: int, target: int) -> Played:
        after = combat.after_attack(state, target)
        text = f"{unit_name(unit).capitalize()} hits {unit_name(target)}"
        if working := combat.damage_working(state, target):
            text += f" ({working})"
        mark = Mark("attack", state.units[unit].at, state.units[target].at)
        hit = unit_event(unit, f"{text}.", kind="attack", target=unit_id(target), mark=mark)
        return after, [hit, *combat.harm_done(state, after, [target])]

    def _heal(self, state: State) -> Played:
        after = combat.healed(self.house, state)
        attacker = after.units[ATTACKER]
        gain = attacker.hp - state.units[ATTACKER].hp
        spent = state.resources - after.resources
        mark = Mark("cast", state.units[HEALER].at, attacker.at)
        cast = f"The healer heals, with {spent} of its {counted(state.resources, 'resource')}."
        healed = f"The attacker gets {gain} hp back, and has {attacker.hp}."
        return after, [
            unit_event(
                HEALER, cast, kind="cast", target=unit_id(ATTACKER), amount=spent, mark=mark
            ),
            unit_event(ATTACKER, healed, kind="heal", amount=gain),
        ]
