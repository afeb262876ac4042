"""A battle of format 1 is upgraded to the figures that it was played with, whatever today's are."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from battles.games import RULESETS
from battles.storage.format_1 import derived_for
from battles.storage.packing import unpack_setup
from tests.battles.changed_rules import change_the_rules

V1 = Path(__file__).parent / "v1"
RELEASED = json.loads((V1 / "profiles.json").read_bytes())  # As that release's own code had them.


@pytest.fixture
def upgraded(tmp_path, monkeypatch):
    change_the_rules(monkeypatch)
    file = tmp_path / "v1.sqlite3"
    file.write_bytes(gzip.decompress((V1 / "database.sqlite3.gz").read_bytes()))

    def game(game_id):
        with closing(sqlite3.connect(file)) as database:
            sql = "SELECT packed_setup FROM battles_battle WHERE game_id = ? AND number > 0"
            setup = unpack_setup(game_id, database.execute(sql, [game_id]).fetchone()[0])
        return RULESETS[game_id].game(setup, derived=derived_for(game_id, setup))

    return game


def as_json(rows):
    return json.loads(msgspec.json.encode(rows))


def test_warmunchies_units_keep_their_costs_dice_and_rules(upgraded):
    profiles = upgraded("warmunchies").muster.profiles.values()
    rows = [[p.name, p.cost, p.grams, p.sections, [r.id for r in p.rules]] for p in profiles]
    assert as_json(rows) == RELEASED["warmunchies"]


def test_lite_squads_keep_their_costs_stats_and_spells(upgraded):
    profiles = [profile for army in upgraded("lite").armies for profile in army]
    rows = [[p.name, p.cost, p.grams, p.radius, p.hp, p.piece] for p in profiles]
    assert as_json(rows) == RELEASED["lite"]


def test_next_zone_keeps_its_map(upgraded):
    tiles = upgraded("next_zone").tiles
    assert (tiles.width, tiles.height) == (11, 13)
