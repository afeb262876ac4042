"""A later release, in which prices, limits, ranges and maps are all different."""

from fractions import Fraction

from battles.games.next_zone import tiles
from battles.storage.packing import unpack_game

CHANGES = {
    "armybuilder.rules.rulesets.surcharge.SURCHARGE": 50,
    "armybuilder.rules.rulesets.surcharge.SURCHARGE_STEP": 5,
    "armybuilder.rules.rulesets.lite.costings.FULL_SERVING_PRICE": Fraction(1, 10),
    "battles.games.warmunchies.lists.MOST_DICE": 1,
    "battles.games.lite.profiles.MOST_DICE": 1,
    "battles.games.next_zone.game.MOST_POINTS": 1,
    "battles.games.warriors.game.BOARD_SIZES": range(1, 2),
    "battles.games.robots.game.KINDS": (),
    "battles.games.warmunchies.attack.SHOT_STEP": 500,
    "battles.games.robots.table.STICK": 600,
}


def change_the_rules(monkeypatch):
    for name, value in CHANGES.items():
        monkeypatch.setattr(name, value)
    monkeypatch.setitem(tiles.MAPS, "field", tiles.read_map("nC n1\nsA sH"))
    unpack_game.cache_clear()  # As a restart would.
