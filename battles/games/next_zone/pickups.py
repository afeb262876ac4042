"""What the healer finds on blue and green tiles."""

from typing import TypeVar

from msgspec.structs import replace

from battles.engine.dice import Dice
from battles.engine.grid import Square
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import HEALER, HouseRules, Played, State, unit_event
from battles.games.next_zone.tiles import Tile, TileMap

RESOURCE_CARDS = (2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 10)

CardT = TypeVar("CardT")


def pickup_at(tiles: TileMap, state: State, square: Square) -> Tile | None:
    """The colour of the tile, if it has something for the healer."""
    tile = tiles.tiles[square]
    if tile is Tile.BLUE or (tile is Tile.GREEN and square not in state.looted):
        return tile
    return None


def pick_up(tiles: TileMap, house: HouseRules, state: State, dice: Dice) -> Played:
    """The healer has just ended a move."""
    match pickup_at(tiles, state, state.units[HEALER].at):
        case Tile.BLUE:
            return _draw_resources(house, state, dice)
        case Tile.GREEN:
            return _draw_item(state, dice)
    return state, []


def replenished(house: HouseRules, state: State, card: int) -> State:
    return replace(state, resources=min(house.resources, state.resources + card))


def _draw_resources(house: HouseRules, state: State, dice: Dice) -> Played:
    card, rest = _draw(state.resource_pile, dice)
    before, where = state.resources, state.units[HEALER].at.name
    state = replace(replenished(house, state, card), resource_pile=rest or RESOURCE_CARDS)
    text = f"The healer finds {card} healing on {where}, and now has {state.resources}."
    if state.resources == before:
        text = "The healer finds healing, but can carry no more."
    elif state.resources < before + card:
        text = f"The healer fills up on {where}, and now has {state.resources} healing."
    return state, [unit_event(HEALER, text, rule="blue_tiles", rule_name="Blue tile")]


def _draw_item(state: State, dice: Dice) -> Played:
    item, rest = _draw(state.item_pile, dice)
    looted = (*state.looted, state.units[HEALER].at)
    state = replace(state, item_pile=rest, inventory=(*state.inventory, item), looted=looted)
    name, purpose = ITEMS[item].name, ITEMS[item].purpose
    text = f"The healer finds the {name} on {looted[-1].name}, a shared item that {purpose}."
    return state, [unit_event(HEALER, text, rule=item, rule_name=name)]


def _draw(pile: tuple[CardT, ...], dice: Dice) -> tuple[CardT, tuple[CardT, ...]]:
    """A card, and the rest of the pile. The die stands for a shuffle, so it is not shown."""
    if len(pile) == 1:
        return pile[0], ()
    face = dice.roll(len(pile))
    return pile[face - 1], pile[: face - 1] + pile[face:]
