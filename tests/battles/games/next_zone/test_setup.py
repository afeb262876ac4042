import pytest

from battles.engine.contract import BadSetup, Setup
from battles.engine.dice import ScriptedDice
from battles.games.next_zone.bots.routes import steps_to
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.state import ATTACKER, DEFENDER, HEALER, HouseRules
from battles.games.next_zone.tiles import MAPS, Tile, TileMap
from tests.battles.games.next_zone.table import SHEETS, new_game, tile

each_map = pytest.mark.parametrize("name", MAPS)


@pytest.mark.parametrize("players", [2, 4])
def test_the_game_needs_exactly_three_players(players):
    with pytest.raises(BadSetup, match="exactly three"):
        NextZone(Setup(HouseRules(), (None,) * players, ("Someone",) * players))


def test_two_attack_and_one_defends():
    game = new_game()
    assert [game.team(seat) for seat in (ATTACKER, HEALER, DEFENDER)] == [(0, 1), (0, 1), (2,)]


def test_everyone_starts_with_what_their_character_sheet_says():
    state, _ = new_game(**SHEETS, guards=3).start(ScriptedDice([1]))
    assert [unit.hp for unit in state.units] == [8, 6, 12, 6, 6, 6]
    assert (state.resources, state.inventory) == (15, ())


@pytest.mark.parametrize(
    "wrong", [{"guards": 0}, {"guards": 9}, {"healer_hp": 0}, {"resources": 10**20}], ids=str
)
def test_an_impossible_character_sheet_is_refused(wrong):
    with pytest.raises(BadSetup, match="1 to"):
        new_game(**wrong)


def test_the_open_field_with_engagement_is_the_default():
    game = new_game()
    assert game.tiles is MAPS["field"]
    assert game.house.engagement


@each_map
def test_the_pair_start_in_the_safe_zone_and_the_defender_in_the_next(name):
    game = new_game(map=name, guards=8)
    state, _ = game.start(ScriptedDice([1]))
    assert [game.tiles.tiles[unit.at] for unit in state.units] == [Tile.SAFE] * 2 + [Tile.NEXT] * 9


@each_map
def test_the_zones_are_at_opposite_ends(name):
    tiles = MAPS[name]
    assert min(y for _, y in tiles.next_zone) == 0
    assert max(y for _, y in tiles.safe_zone) == tiles.height - 1


@each_map
def test_a_map_is_a_rectangle_with_no_tile_shut_off(name):
    tiles = MAPS[name]
    assert len(tiles.tiles) == tiles.width * tiles.height
    assert set(steps_to(tiles, tiles.next_zone)) == set(tiles.tiles) - tiles.of_kind[Tile.WALL]


@each_map
def test_a_map_has_blue_tiles_and_an_item_for_every_green_one(name):
    assert MAPS[name].of_kind[Tile.BLUE]
    assert 0 < len(MAPS[name].of_kind[Tile.GREEN]) <= len(ITEMS)


def test_the_maze_is_the_longer_way():
    field, maze = (steps_to(m, m.next_zone)[m.starts[ATTACKER]] for m in MAPS.values())
    assert maze > field


def test_a_map_is_read_from_text():
    tiles = TileMap("""
        n1 nC #
        b  .  g
        sH sA .
    """)
    assert tiles.starts == tuple(map(tile, ["B3", "A3", "B1", "A1"]))
    assert [tiles.tiles[tile(name)] for name in ("C1", "A2", "C2")] == ["#", "b", "g"]
