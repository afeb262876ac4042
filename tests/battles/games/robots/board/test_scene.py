import math
from xml.etree import ElementTree

import msgspec
import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from battles.boards.base import View
from battles.engine.dice import ScriptedDice
from battles.games.robots.board import BOARD
from battles.games.robots.board.forms import RobotForm
from battles.games.robots.board.reach import move_outline, sight_outline
from battles.games.robots.state import Attack, EndTurn, Move, Place
from battles.games.robots.stats import Design, Stats
from tests.battles.games.robots.tables import Fight, at, item, new_game, robot

MY_TURN = View(seat=0, deciding=True)
VETERAN = Design("Old Faithful", "carrot", Stats(12, 17, 9))


@pytest.fixture
def fight():
    """Ace can shoot Bolt. Cog is behind a pint, and Dial is far away."""
    robots = robot(10, 10), robot(10, 15, armor=6), robot(17, 10), robot(30, 20)
    return Fight(*robots, items=[item("pint", 13.5, 10)])


def drawn(fight, view):
    scene = BOARD.scene(fight.game, fight.state, view)
    svg = render_to_string("games/robots/board.html", {"board": scene.context})
    return scene, ElementTree.fromstring(svg)


def save(player, design):
    entry = msgspec.to_builtins(design)
    return player.keepsakes.create(game="robots", name=design.name, entry=entry)


def test_a_target_shows_its_range_and_odds_before_the_attack(fight):
    scene, svg = drawn(fight, MY_TURN)
    (attack,) = [choice for choice in scene.choices if isinstance(choice.action, Attack)]

    assert (attack.label, attack.detail) == ("Attack Bolt", '4" away, 60% to hit')
    # 11 plain hits in 20 need a 6, and 1 critical needs a 3 or more: 15 chances in 120.
    assert attack.odds.kill_chance == pytest.approx(15 / 120)
    assert "60% to hit" in "".join(svg.itertext())


@pytest.mark.parametrize(
    ("seat", "why"), [(2, "Cog is hidden behind a pint."), (3, "Dial is more than a stick")]
)
def test_tapping_an_illegal_target_says_why_and_offers_to_close_in(fight, seat, why):
    pick = drawn(fight, MY_TURN)[1].find(f"*[@id='robot-{seat}']").get("data-pick")
    scene, _ = drawn(fight, View(0, deciding=True, pick=pick))

    assert scene.hint.startswith(why)
    assert f"Close in on {fight.game.names[seat]}" in [choice.label for choice in scene.choices]


@pytest.mark.parametrize("pick", ["0", "1", "9", "-1", "nonsense"])
def test_a_pick_that_makes_no_sense_is_ignored(fight, pick):
    assert drawn(fight, View(0, deciding=True, pick=pick))[0] == drawn(fight, MY_TURN)[0]


def test_every_button_plays_a_legal_action(fight):
    actions = [choice.action for choice in drawn(fight, MY_TURN)[0].choices]
    assert [type(action) for action in actions] == [Attack, Move, Move, EndTurn]
    for action in actions:
        fight.game.apply(fight.state, action, ScriptedDice([20]))


def test_someone_who_is_not_deciding_is_offered_nothing(fight):
    scene, svg = drawn(fight, View(seat=1))
    offered = {"data-action", "data-pick", "data-place", "data-drag"}
    assert not scene.choices
    assert not any(offered & set(element.attrib) for element in svg.iter())


def test_placing_hatches_a_stick_round_each_robot_and_offers_a_place():
    fight = Fight.placing((1, 0))
    fight.play(Place(at(18, 12)))
    scene, svg = drawn(fight, MY_TURN)

    assert svg.find(".//circle[@class='barred seat-1']").get("r") == "800"
    fight.play(scene.choices[0].action)
    assert not fight.state.placing


def test_reach_is_half_a_stick_and_a_stick_until_something_is_in_the_way(fight):
    def east_and_west(outline):
        level = [x - 1000 for x, y in outline if y == 1000]
        return max(level), min(level)

    # The pint's near side is 1.75" away; a base stops half an inch short of it.
    assert east_and_west(move_outline(fight.state, 0)) == (125, -350)
    assert east_and_west(sight_outline(fight.state, 0)) == (175, -800)
    assert max(math.dist(p, at(10, 10)) for p in move_outline(fight.state, 0)) < 351


def test_a_hostile_name_stays_text(fight):
    fight.game.names[1] = '<script x="">'
    _, svg = drawn(fight, MY_TURN)
    assert svg.find(".//script") is None
    assert '<script x="">' in "".join(svg.itertext())


def test_an_untouched_form_gives_each_seat_its_own_robot():
    forms = [RobotForm({}, player=None, seat=seat) for seat in range(6)]
    assert all(form.is_valid() for form in forms)
    assert len({form.entry().name for form in forms}) == 6


def test_a_robot_is_named_and_given_its_snack():
    form = RobotForm({"name": " Clank ", "snack": "tofu"}, player=None, seat=0)
    assert form.is_valid()
    assert form.entry() == Design("Clank", "tofu")


def test_a_robot_is_kept_with_the_stats_that_it_rolled_and_none_of_its_damage(fight):
    kept = BOARD.entry_to_save(new_game(4), fight.state, 1)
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
