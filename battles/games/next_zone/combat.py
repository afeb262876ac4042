"""Attacking and healing. Play, previews and bots all take their figures from here."""

from msgspec.structs import replace

from battles.engine.events import Event, Modifier
from battles.engine.grid import Square, king_distance
from battles.engine.odds.distribution import Odds
from battles.games.next_zone.die import D6
from battles.games.next_zone.state import (
    ATTACKER,
    HEALER,
    PAIR,
    TURNS_MISSED,
    HouseRules,
    State,
    unit_event,
    unit_name,
)
from battles.games.next_zone.tiles import TileMap


def within_one_tile(state: State, unit: int, other: int) -> bool:
    return king_distance(state.units[unit].at, state.units[other].at) == 1


def enemies_beside(state: State, unit: int) -> list[int]:
    return [enemy for enemy in state.enemies(unit) if within_one_tile(state, unit, enemy)]


def attack_refusal(tiles: TileMap, state: State, unit: int, target: int) -> str:
    if unit == HEALER:
        return "The healer cannot attack."
    if target not in state.enemies(unit):
        return "Only a living enemy can be attacked."
    if state.units[target].at in tiles.safe_zone:
        return "The defender cannot attack into the safe zone."
    if not within_one_tile(state, unit, target):
        return f"{unit_name(target).capitalize()} is not within one tile of {unit_name(unit)}."
    return ""


def damage_parts(state: State, target: int) -> tuple[Modifier, ...]:
    """What this turn's attack is made of."""
    parts = [Modifier("rolled", state.roll)]
    if state.extra_damage:
        parts.append(Modifier("Hot Sauce", state.extra_damage))
    if state.units[target].shielded:
        parts.append(Modifier("Candy Shell", -sum(part.amount for part in parts)))
    return tuple(parts)


def damage(state: State, target: int) -> int:
    return min(sum(part.amount for part in damage_parts(state, target)), state.units[target].hp)


def damage_working(state: State, target: int) -> str:
    """Such as "3 rolled, +4 Hot Sauce"; nothing where the die alone decides."""
    die, *others = damage_parts(state, target)
    named = [f"{part.amount:+} {part.label}" for part in others]
    return ", ".join([f"{die.amount} {die.label}", *named]) if others else ""


def risk(state: State, unit: int) -> Odds:
    """What an attack on the unit would do, with a die that is still to be rolled."""
    dealt = D6.map(lambda roll: damage(replace(state, roll=roll, extra_damage=0), unit))
    return Odds(dealt, state.units[unit].hp)


def exposed_tiles(tiles: TileMap, state: State, unit: int) -> set[Square]:
    """Where an enemy could attack the unit without moving."""
    enemies = (state.units[enemy].at for enemy in state.enemies(unit) if enemy != HEALER)
    return {square for at in enemies for square in tiles.around[at]} - tiles.safe_zone


def is_exposed(tiles: TileMap, state: State, unit: int) -> bool:
    return state.units[unit].at in exposed_tiles(tiles, state, unit)


def after_attack(state: State, target: int) -> State:
    return wounded(state, target, damage(state, target))


def wounded(state: State, target: int, amount: int) -> State:
    hp = max(0, state.units[target].hp - amount)
    misses = TURNS_MISSED if target in PAIR and not hp else 0
    return state.with_unit(target, hp=hp, misses=misses, shielded=False)


def harm_done(before: State, after: State, targets: list[int]) -> list[Event]:
    """Tell what each target lost, and then which of them fell."""
    events = []
    for unit in targets:
        name, left = unit_name(unit).capitalize(), after.units[unit].hp
        if lost := before.units[unit].hp - left:
            rest = f"{lost} hp, and has {left} left" if left else f"its last {lost} hp"
            text = f"{name} loses {rest}."
            events.append(unit_event(unit, text, kind="damage", amount=lost))
        else:
            text = f"{name} is unhurt: the Candy Shell breaks instead."
            events.append(
                unit_event(unit, text, kind="save", rule="candy_shell", rule_name="Candy Shell")
            )
    return events + [_fall(unit) for unit in targets if not after.units[unit].hp]


def _fall(unit: int) -> Event:
    name = unit_name(unit).capitalize()
    if unit in PAIR:
        text = f"{name} is knocked out for {TURNS_MISSED} turns."
        return unit_event(unit, text, kind="eat", rule="respawn")
    return unit_event(unit, f"{name} is knocked out for good.", kind="eat")


def heal_refusal(house: HouseRules, state: State) -> str:
    if state.seat != HEALER:
        return "Only the healer can heal."
    if not state.units[ATTACKER].hp:
        return "The attacker is knocked out, and cannot be healed."
    if not within_one_tile(state, HEALER, ATTACKER):
        return "The attacker is not within one tile of the healer."
    if not state.resources:
        return "The healer has no resources left. A blue tile restores them."
    if state.units[ATTACKER].hp == house.attacker_hp:
        return "The attacker is at full health."
    return ""


def healed(house: HouseRules, state: State) -> State:
    spent = min(state.roll, state.resources)
    hp = min(house.attacker_hp, state.units[ATTACKER].hp + spent)
    return replace(state.with_unit(ATTACKER, hp=hp), resources=state.resources - spent)
