"""The six items that green tiles give."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from battles.engine.dice import Dice
from battles.engine.events import Kind
from battles.games.next_zone.combat import enemies_beside, harm_done, wounded
from battles.games.next_zone.die import roll_for_turn
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    Played,
    State,
    teammate,
    unit_event,
    unit_id,
    unit_name,
)

SAUCE_DAMAGE = 4
POP_DAMAGE = 2


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    purpose: str  # Follows "an item that".
    gist: str  # Ends the sentence that tells of its use.
    text: str
    effect: Callable[[State, Dice], Played]
    weapon: bool = False  # For the attacker alone, with an enemy in reach.
    needs_dead_teammate: bool = False
    shown_as: Kind = ""


def _hot_sauce(state: State, dice: Dice) -> Played:
    return replace(state, extra_damage=SAUCE_DAMAGE), []


def _popping_candy(state: State, dice: Dice) -> Played:
    targets = enemies_beside(state, ATTACKER)
    after = state
    for target in targets:
        after = wounded(after, target, POP_DAMAGE)
    return after, harm_done(state, after, targets)


def _candy_shell(state: State, dice: Dice) -> Played:
    return state.with_unit(state.seat, shielded=True), []


def _butter(state: State, dice: Dice) -> Played:
    return replace(state, slippery=True), []


def _espresso(state: State, dice: Dice) -> Played:
    return state.with_unit(teammate(state.seat), misses=0), []


ITEMS = {
    item.id: item
    for item in (
        Item(
            "hot_sauce",
            "Hot Sauce",
            "adds damage",
            f"{SAUCE_DAMAGE} more damage this turn",
            f"This turn’s attack does {SAUCE_DAMAGE} more damage.",
            _hot_sauce,
            weapon=True,
        ),
        Item(
            "popping_candy",
            "Popping Candy",
            "hits every enemy nearby",
            "it hits every enemy nearby",
            f"Every enemy within one tile takes {POP_DAMAGE} damage.",
            _popping_candy,
            weapon=True,
            shown_as="blast",
        ),
        Item(
            "candy_shell",
            "Candy Shell",
            "stops one hit",
            "it will stop one hit",
            "The next attack on you does no damage.",
            _candy_shell,
        ),
        Item(
            "butter",
            "Butter",
            "slips past enemies",
            "enemies cannot stop this move",
            "This turn’s move slips through enemies, and need not stop beside one.",
            _butter,
        ),
        Item(
            "fortune_cookie",
            "Fortune Cookie",
            "gives a new roll",
            "the new roll is a {roll}",
            "Roll this turn’s die again.",
            roll_for_turn,
        ),
        Item(
            "espresso",
            "Espresso",
            "wakes a knocked-out hero",
            "the hero who is out misses no more turns",
            "Your knocked-out teammate misses no more turns.",
            _espresso,
            needs_dead_teammate=True,
        ),
    )
}


def use_refusal(state: State, item_id: str) -> str:
    if state.seat == DEFENDER:
        return "Only the attacker and the healer use items."
    if item_id not in state.inventory:
        return "The healer is not carrying that."
    item = ITEMS[item_id]
    if item.weapon and state.seat != ATTACKER:
        return "It is for the attacker: the healer cannot attack."
    if item.weapon and not enemies_beside(state, ATTACKER):
        return "It needs an enemy within one tile."
    if item.needs_dead_teammate and not state.units[teammate(state.seat)].misses:
        return "It needs a knocked-out teammate with a turn still to miss."
    return ""


def use(state: State, item_id: str, dice: Dice) -> Played:
    item = ITEMS[item_id]
    kept = tuple(held for held in state.inventory if held != item_id)
    state, events = item.effect(replace(state, inventory=kept), dice)
    gist = item.gist.format(roll=state.roll)
    text = f"{unit_name(state.seat).capitalize()} uses the {item.name}: {gist}."
    target = unit_id(state.seat) if item.shown_as else ""
    used = unit_event(
        state.seat, text, kind=item.shown_as, target=target, rule=item.id, rule_name=item.name
    )
    return state, [used, *events]
