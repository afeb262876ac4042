"""Passing the turn: the order of play, missed turns, respawning and the end of the game."""

from msgspec.structs import replace

from battles.engine.contract import Outcome
from battles.engine.dice import Dice
from battles.engine.events import Event
from battles.games.next_zone.die import roll_for_turn
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    LAST_ROUND,
    PAIR,
    ROLES,
    TURNS_MISSED,
    HouseRules,
    Played,
    State,
    teammate,
    unit_event,
    unit_name,
)
from battles.games.next_zone.tiles import TileMap

PAIR_ARRIVED = Outcome(PAIR, "The attacker and the healer both reached the gold.")
PAIR_KILLED = Outcome((DEFENDER,), "The attacker and the healer were both out at the same time.")
OUT_OF_TIME = Outcome((DEFENDER,), f"The next zone held for {LAST_ROUND} rounds.")


def outcome(tiles: TileMap, state: State) -> Outcome | None:
    attacker, healer = state.units[: len(PAIR)]
    if not attacker.hp and not healer.hp:
        return PAIR_KILLED
    if attacker.hp and healer.hp and {attacker.at, healer.at} <= tiles.next_zone:
        return PAIR_ARRIVED
    return OUT_OF_TIME if state.round > LAST_ROUND else None


def end_turn(tiles: TileMap, house: HouseRules, state: State, dice: Dice) -> Played:
    """Go on to the next seat that has a turn to play, and roll its die."""
    events: list[Event] = []
    state = replace(state, roll=0, extra_damage=0, slippery=False)
    while not state.roll and not outcome(tiles, state):
        seat = (state.seat + 1) % len(ROLES)
        state = replace(state, seat=seat, round=state.round + (seat == ATTACKER))
        if state.round <= LAST_ROUND:
            state, begun = begin_turn(tiles, house, state, dice)
            events += begun
    return state, events


def begin_turn(tiles: TileMap, house: HouseRules, state: State, dice: Dice) -> Played:
    """A seat with nobody on the map gets no roll."""
    seat = state.seat
    events = [Event(f"Round {state.round}", heading=True)] if seat == ATTACKER else []
    if seat in PAIR and not state.units[seat].hp:
        state, waited = _wait_or_respawn(tiles, house, state)
        events.append(waited)
    if state.playable():
        state, rolled = roll_for_turn(state, dice)
        events += rolled
    return state, events


def is_last_hero(state: State, hero: int) -> bool:
    """Whether the teammate of the hero who is to play will still be out in the defender's turn."""
    mate = state.units[teammate(hero)]
    is_back_first = teammate(hero) > hero and not mate.misses
    return not mate.hp and not is_back_first


def _wait_or_respawn(tiles: TileMap, house: HouseRules, state: State) -> tuple[State, Event]:
    hero = state.seat
    name, misses = unit_name(hero).capitalize(), state.units[hero].misses
    if misses:
        text = (
            f"{name} is knocked out, and misses turn {TURNS_MISSED - misses + 1} of {TURNS_MISSED}."
        )
        return state.with_unit(hero, misses=misses - 1), Event(text, hero, rule="respawn")
    home = tiles.starts[hero]
    if state.units[teammate(hero)].at == home:
        home = tiles.starts[teammate(hero)]
    state = state.with_unit(hero, at=home, hp=house.full_health(hero))
    text = f"{name} is back on {home.name}, at full health."
    return state, unit_event(hero, text, kind="arrive", rule="respawn")
