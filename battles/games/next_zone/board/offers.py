"""What the deciding seat is offered, each with what it would do."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from battles.boards.base import Choice
from battles.engine.grid import Square
from battles.games.next_zone import combat
from battles.games.next_zone.board.drawing import outline, position
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.pickups import pickup_at
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    HEALER,
    PAIR,
    Attack,
    Heal,
    Move,
    State,
    Stay,
    Use,
    unit_name,
)
from battles.games.next_zone.tiles import Tile

PICKUPS = {Tile.BLUE: "Draw a resource card", Tile.GREEN: "Pick up an item"}


class Spot(NamedTuple):
    """A tile where the move can end."""

    name: str
    position: str
    choice: Choice
    danger: str  # Where an enemy could attack: the chance to be killed, or "!" if there is none.


class Preview(NamedTuple):
    """An attack or a heal, and the tag that shows its result on the target."""

    choice: Choice
    kind: str
    tag: str


@dataclass
class Offers:
    selected: int | None = None
    spots: list[Spot] = field(default_factory=list)
    refusals: list[tuple[str, str]] = field(default_factory=list)  # Why not, and which tiles.
    previews: dict[int, Preview] = field(default_factory=dict)  # By target.
    taps: dict[int, Choice] = field(default_factory=dict)  # By unit.
    buttons: list[Choice] = field(default_factory=list)


def offers(game: NextZone, state: State, pick: str) -> Offers:
    playable = state.playable()
    selected = playable[0] if len(playable) == 1 else {str(u): u for u in playable}.get(pick)
    previews = _previews(game, state, selected)
    offered = Offers(selected, previews=previews)
    offered.buttons = [preview.choice for preview in previews.values()]
    if state.seat in PAIR:
        offered.buttons += [_item(game, state, item) for item in state.inventory]
    offered.buttons.append(_stay(game, state))
    for unit in (*state.side(ATTACKER), *state.side(DEFENDER)):
        preview = previews.get(unit)
        offered.taps[unit] = preview.choice if preview else _tap(game, state, selected, unit)
    if selected is not None:
        offered.spots, offered.refusals = _destinations(game, state, selected)
    return offered


def _previews(game: NextZone, state: State, selected: int | None) -> dict[int, Preview]:
    # Any unit beside a target does the same damage, so each target is offered once.
    attacks = sorted(game.attacks(state), key=lambda attack: attack.unit == selected)
    previews = {attack.target: _attack(state, attack) for attack in attacks}
    if not game.refusal(state, Heal()):
        previews[ATTACKER] = _heal(game, state)
    return previews


def _attack(state: State, attack: Attack) -> Preview:
    dealt, hp = combat.damage(state, attack.target), state.units[attack.target].hp
    detail = f"A sure {dealt} damage"
    if working := combat.damage_working(state, attack.target):
        detail += f" ({working})"
    detail += ": a kill." if dealt == hp else f": from {hp} hp to {hp - dealt}."
    choice = Choice(f"Attack {unit_name(attack.target)}", attack, detail=detail, primary=True)
    return Preview(choice, "attack", "KILL" if dealt == hp else f"−{dealt}")


def _heal(game: NextZone, state: State) -> Preview:
    after = combat.healed(game.house, state)
    before, hp = state.units[ATTACKER].hp, after.units[ATTACKER].hp
    spent = state.resources - after.resources
    detail = f"From {before} hp to {hp}, for {spent} of your {state.resources} resources."
    choice = Choice("Heal the attacker", Heal(), detail=detail, primary=True)
    return Preview(choice, "heal", f"+{hp - before}")


def _item(game: NextZone, state: State, item_id: str) -> Choice:
    item = ITEMS[item_id]
    if refusal := game.refusal(state, Use(item_id)):
        return Choice(item.name, why_not=refusal)
    return Choice(f"Use the {item.name}", Use(item_id), detail=item.text)


def _stay(game: NextZone, state: State) -> Choice:
    hero = state.seat
    if hero in PAIR and state.units[hero].at in combat.exposed_tiles(game.tiles, state, hero):
        risk = combat.risk(state, hero)
        return Choice("Stay put", Stay(), detail="The defender can attack you here.", odds=risk)
    return Choice("Stay put", Stay())


def _tap(game: NextZone, state: State, selected: int | None, unit: int) -> Choice:
    """A tap on a unit that cannot be attacked or healed."""
    if unit in state.playable():
        return Choice("Select", pick="" if unit == selected else str(unit))
    if unit in state.side(state.seat):
        why_not = game.refusal(state, Heal())
    elif selected is None:
        why_not = f"None of your units can attack {unit_name(unit)}."
    else:
        why_not = game.refusal(state, Attack(selected, unit))
    return Choice("", why_not=why_not)


def _destinations(
    game: NextZone, state: State, unit: int
) -> tuple[list[Spot], list[tuple[str, str]]]:
    ground = game.ground(state, unit)
    exposed = combat.exposed_tiles(game.tiles, state, unit)
    kill_chance = combat.risk(state, unit).kill_chance
    danger = f"{kill_chance:.0%}" if kill_chance else "!"
    warning = f"Open to attack, {kill_chance:.0%} to be killed"
    spots: list[Spot] = []
    refused: defaultdict[str, list[Square]] = defaultdict(list)
    for square, tile in game.tiles.tiles.items():
        if why_not := ground.refusal(square):
            refused[why_not].append(square)
            continue
        pickup = pickup_at(game.tiles, state, square) if unit == HEALER else None
        notes = [
            "Next zone" if tile is Tile.NEXT else "",
            PICKUPS[pickup] if pickup else "",
            warning if square in exposed else "",
        ]
        detail = ". ".join(filter(None, notes))
        choice = Choice(f"Move to {square.name}", Move(unit, square), detail=detail)
        shown = danger if square in exposed else ""
        spots.append(Spot(square.name, position(square), choice, shown))
    return spots, [(why_not, outline(squares)) for why_not, squares in refused.items()]
