import msgspec
from django.urls import reverse

from battles.games.robots.board import BOARD
from battles.games.robots.board.forms import RobotForm
from battles.games.robots.stats import Design, Stats
from tests.battles.games.robots.tables import Fight, robot

VETERAN = Design("Old Faithful", "carrot", Stats(12, 17, 9))


def save(player, design):
    entry = msgspec.to_builtins(design)
    return player.keepsakes.create(game="robots", name=design.name, entry=entry)


def test_an_untouched_form_gives_each_seat_its_own_robot():
    forms = [RobotForm({}, player=None, seat=seat) for seat in range(6)]
    assert all(form.is_valid() for form in forms)
    assert len({form.entry().name for form in forms}) == 6


def test_a_robot_is_named_and_given_its_snack():
    form = RobotForm({"name": " Clank ", "snack": "tofu"}, player=None, seat=0)
    assert form.is_valid()
    assert form.entry() == Design("Clank", "tofu")


def test_a_robot_is_kept_with_the_stats_that_it_rolled_and_none_of_its_damage():
    fight = Fight(robot(10, 10), robot(10, 15, armor=6))
    kept = BOARD.entry_to_save(fight.game, fight.state, 1)
    assert kept == ("Bolt", Design("Bolt", "bear", Stats(15, 13, 7)))


def test_a_saved_robot_is_offered_to_its_owner_alone(guest, new_guest):
    chosen = {"saved": save(guest.player, VETERAN).id}
    stranger = new_guest().player
    save(stranger, Design("Other", "fish", Stats(20, 8, 1)))

    form = RobotForm(chosen, player=guest.player, seat=0)
    assert form.is_valid()
    assert form.entry() == VETERAN
    assert not RobotForm(chosen, player=stranger, seat=0).is_valid()


def test_the_kit_prints_a_saved_robot_with_a_box_for_each_armor_and_fills_the_page(guest):
    save(guest.player, VETERAN)
    page = guest.get(reverse("battles:kit", args=["robots"])).text
    sheets = [sheet.split("</article>")[0] for sheet in page.split('class="robot-sheet"')[1:]]

    assert "Old Faithful" in sheets[0]
    assert [sheet.count("<li>") for sheet in sheets] == [12, 20, 20, 20, 20, 20]


def test_the_rulebook_has_each_rule_that_the_log_links_to(guest):
    page = guest.get(reverse("battles:rulebook", args=["robots"])).text
    linked = ["table", "stats", "initiative", "critical_hits", "destroyed", "standoff", "resigning"]
    assert [rule for rule in linked if f'id="rule-{rule}"' not in page] == []
