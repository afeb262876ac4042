"""What the rulebook and the printed kit show, taken from the game itself."""

from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from battles.games.next_zone import RULESET
from battles.games.next_zone.board.printed_map import terrain
from battles.games.next_zone.board.scene import draw
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.pickups import RESOURCE_CARDS
from battles.games.next_zone.state import LAST_ROUND, TURNS_MISSED, HouseRules
from battles.games.next_zone.tiles import MAP_NAMES, Tile


class RoleCard(NamedTuple):
    name: str
    symbol: str
    turn: str


ROLE_CARDS = (
    RoleCard("Attacker", "attacker", "move that far, or hit an enemy beside you for that much."),
    RoleCard("Healer", "healer", "move that far, or spend that much to heal the attacker."),
    RoleCard("Defender", "champion", "move one unit that far, or have it hit for that much."),
)


def reference() -> dict[str, Any]:
    return {
        "house": HouseRules(),
        "items": ITEMS.values(),
        "resource_cards": RESOURCE_CARDS,
        "last_round": LAST_ROUND,
        "turns_missed": TURNS_MISSED,
        "layouts": [_layout(name) for name in MAP_NAMES],
    }


def kit(map_id: str) -> dict[str, Any]:
    house = HouseRules()
    layout = _layout(map_id if map_id in MAP_NAMES else house.map)
    return {
        "layout": layout,
        "roles": ROLE_CARDS,
        "tracks": [(piece, _track(piece.full_health)) for piece in layout["pieces"]],
        "resource_track": _track(house.resources),
        "missed_track": _track(TURNS_MISSED),
        "round_track": _track(LAST_ROUND),
    }


def _layout(map_id: str) -> dict[str, Any]:
    """A map with everyone on their starting tile."""
    setup = RULESET.sample_setup(Random())
    game = NextZone(replace(setup, house_rules=replace(setup.house_rules, map=map_id)))
    return {
        "id": map_id,
        "name": MAP_NAMES[map_id],
        "terrain": terrain(game.tiles),
        "pieces": draw(game, game.opening()).pieces,
        "green_tiles": game.tiles.of_kind[Tile.GREEN],
    }


def _track(length: int) -> range:
    return range(1, length + 1)
