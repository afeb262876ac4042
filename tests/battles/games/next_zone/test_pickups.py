import pytest

from battles.engine.dice import ScriptedDice
from battles.games.next_zone.items import ITEMS
from battles.games.next_zone.pickups import RESOURCE_CARDS
from battles.games.next_zone.state import ATTACKER, CHAMPION, DEFENDER, HEALER
from tests.battles.games.next_zone.table import Table, new_game

CORRIDOR = "sA .H b  g  .  .  .  nC"


def healer(**state):
    return Table(CORRIDOR, seat=HEALER, **{"resources": 1, "resource_pile": (2, 5, 8)} | state)


@pytest.mark.parametrize(("face", "card", "rest"), [(1, 2, (5, 8)), (3, 8, (2, 5))])
def test_a_healer_who_lands_on_blue_draws_a_card_that_restores_resources(face, card, rest):
    table = healer().move(HEALER, "C1", face)
    assert (table.state.resources, table.state.resource_pile) == (1 + card, rest)
    assert table.events[1].text.endswith(f"and now has {1 + card}.")
    assert not table.events[1].pools


def test_resources_never_rise_above_the_character_sheet():
    assert healer(resources=14).move(HEALER, "C1", 3).state.resources == 15


def test_the_pile_is_made_again_after_its_last_card():
    table = healer(resource_pile=(5,)).move(HEALER, "C1")
    assert (table.state.resources, table.state.resource_pile) == (6, RESOURCE_CARDS)


def test_passing_over_a_tile_draws_nothing():
    table = healer().move(HEALER, "E1")
    assert (table.state.resources, table.state.inventory) == (1, ())


def test_staying_on_blue_draws_nothing_but_coming_back_does():
    table = healer().move(HEALER, "C1", 1).stay(5)
    assert table.state.resources == 3
    assert table.move(HEALER, "B1").stay(2).move(HEALER, "C1", 1).state.resources == 8


def test_a_green_tile_gives_the_healer_an_item_to_keep_once():
    table = healer(item_pile=("butter", "espresso")).move(HEALER, "D1", 2)
    assert (table.state.inventory, table.state.item_pile) == (("espresso",), ("butter",))
    table.stay(2).move(HEALER, "E1").stay(2).move(HEALER, "D1")
    assert table.state.inventory == ("espresso",)


@pytest.mark.parametrize("name", ["C1", "D1"])
@pytest.mark.parametrize(("seat", "unit"), [(ATTACKER, ATTACKER), (DEFENDER, CHAMPION)])
def test_only_the_healer_picks_anything_up(seat, unit, name):
    table = Table(CORRIDOR, seat=seat, roll=6, resources=1).move(unit, name)
    assert (table.state.resources, table.state.inventory, table.state.looted) == (1, (), ())


def test_a_state_tells_nothing_of_the_cards_and_dice_to_come():
    dice = ScriptedDice([4])  # A shuffle, or a die rolled ahead, would run these out.
    state, _ = new_game().start(dice)
    assert state.resource_pile == tuple(sorted(RESOURCE_CARDS))
    assert state.item_pile == tuple(ITEMS)
