import re
from random import Random

import pytest
from django.urls import reverse

from battles.boards import BOARDS
from battles.engine.selfplay import play_out
from battles.games.warriors.board.kit import tiles
from battles.games.warriors.state import Bag
from battles.models import Battle, SavedEntry
from tests.battles.games.warriors.table import counts, new_game

BOARD = BOARDS["warriors"]
SET_UP = reverse("battles:new", args=["warriors"])
KIT = reverse("battles:kit", args=["warriors"])


def start(client, **fields):
    """Set up a battle on one device. A keyword fills that field of the first seat's bag."""
    data = {"seat0-who": "me", "seat1-who": "local", "rules-bag_size": 18, "rules-diagonals": "on"}
    return client.post(SET_UP, data | {f"entry0-{key}": value for key, value in fields.items()})


def keep(player, name="Tuesday"):
    SavedEntry.objects.keep(player, "warriors", name, Bag(name, counts("TTBBBM")))
    return player.keepsakes.get().id


def test_an_untouched_form_gives_random_bags(guest):
    start(guest)
    assert Battle.objects.get().game.setup.entries == (Bag(), Bag())


def test_a_counted_bag_is_played_and_saved_under_its_name(guest):
    start(guest, counts_brown=" 2", counts_red="3", counts_blue="1", bag_name=" Tuesday ")
    state = Battle.objects.get().position.state
    assert (state.bags[0], state.candy(1)) == (counts("TTBBBM"), 6)
    assert "Tuesday (6 pieces)" in guest.get(SET_UP).text


def test_a_saved_bag_can_be_played_again_by_its_owner_alone(guest, new_guest):
    kept = keep(guest.player)
    assert "Select a valid choice" in start(new_guest(), bag=kept).text
    start(guest, bag=kept)
    assert Battle.objects.get().position.state.bags[0] == counts("TTBBBM")


def test_a_counted_bag_with_no_name_can_still_be_saved_from_the_table():
    game = new_game(Bag("", counts("TTB")), Bag())
    assert BOARD.entry_to_save(game, None, 0) == ("Bag of 3", Bag("Bag of 3", counts("TTB")))
    assert BOARD.entry_to_save(game, None, 1) is None


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"counts_red": "2"}, "3 to 200 pieces, not 2"),
        ({"counts_red": "0"}, "3 to 200 pieces, not 0"),
        ({"counts_red": "150", "counts_blue": "150"}, "not 300"),
        *(
            ({"counts_red": "9", "counts_green": bad}, "Count the green pieces as a whole number")
            for bad in ["-1", "1.5", "NaN", "9" * 5000, "\0", '"><b>']
        ),
        ({"counts_red": "9", "bag": "twin"}, "not both"),
        ({"bag_name": "Tuesday"}, "colours to save it"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_bag_is_refused_with_the_cause(guest, fields, why):
    page = start(guest, **fields).text
    assert why in page
    assert '"><b>' not in page
    assert not Battle.objects.exists()


def test_every_rule_that_the_log_links_to_is_in_the_rulebook(client, db):
    game = BOARD.ruleset.game(BOARD.ruleset.sample_setup(Random(0)))
    events = play_out(game, [BOARD.ruleset.bots["easy"]] * 2, 0).events
    linked = {event.rule for event in events if event.rule} | {"turn"}
    page = client.get(reverse("battles:rulebook", args=["warriors"])).text
    assert {"medic", "berzerker"} <= linked <= set(re.findall(r'id="rule-(\w+)"', page))


def test_the_kit_prints_a_saved_bags_roster_for_its_owner_alone(guest, new_guest):
    wanted = {"first_bag": keep(guest.player)}
    page = guest.get(KIT, wanted)
    assert "Tuesday · 6 pieces" in page.text
    assert [len(line.boxes) for line in page.context["rosters"][0][1]] == [2, 0, 3, 0, 1, 0]
    assert "Tuesday" not in new_guest().get(KIT, wanted).text


@pytest.mark.parametrize("size", range(10, 21))
def test_the_printed_grid_has_every_square_once_and_fits_the_paper(size):
    squares = [square for tile in tiles(size) for square, _ in tile.squares()]
    assert len(squares) == len(set(squares)) == size * size
    assert max(max(tile.millimetres) for tile in tiles(size)) <= 186


def test_a_board_size_that_does_not_exist_prints_the_usual_grid(client, db):
    page = client.get(KIT, {"board_size": "999999"}).text
    assert "Select a valid choice" in page
    assert 'width="180mm"' in page
