import math

import pytest

from battles.engine.dice import ScriptedDice
from battles.engine.scenes import Circle
from battles.games.robots.board import BOARD
from battles.games.robots.state import Attack, EndTurn, Move, Place
from tests.battles.games.robots.tables import Fight, at, item, robot


@pytest.fixture
def fight():
    """Ace can shoot Bolt. Cog is behind a pint, and Dial is far away."""
    robots = robot(10, 10), robot(10, 15, armor=6), robot(17, 10), robot(30, 20)
    return Fight(*robots, items=[item("pint", 13.5, 10)])


def select(fight, pick=""):
    return BOARD.select(fight.game, fight.state, pick, exact=True)


def test_a_target_has_its_odds_in_words_and_then_in_figures(fight):
    shot = select(fight).taps["robot-1"]
    assert (shot.action, shot.odds.tag) == (Attack(1), "60% hit")
    assert shot.odds.words == "Likely to hit, for about 4 damage"  # 2.3 in each 0.6 of a hit.
    # 11 plain hits in 20 need a 6, and 1 critical needs a 3 or more: 15 chances in 120.
    assert shot.odds.figures in [f'2.3 damage on average, {n}% to kill, 4" away' for n in (12, 13)]


@pytest.mark.parametrize(
    ("seat", "why"), [(2, "Cog is hidden behind a pint."), (3, 'Dial is 21.4" away')]
)
def test_tapping_a_robot_that_cannot_be_shot_says_why_and_offers_to_go_to_it(fight, seat, why):
    picked = select(fight, select(fight).taps[f"robot-{seat}"].pick)
    assert picked.hint.startswith(why)
    assert f"Go toward {fight.game.names[seat]}" in [choice.label for choice in picked.choices]
    assert [area.side for area in picked.areas if area.kind == "danger"] == [seat]


@pytest.mark.parametrize("pick", ["robot-0", "robot-1", "robot-9", "nonsense"])
def test_a_pick_that_makes_no_sense_is_ignored(fight, pick):
    assert select(fight, pick) == select(fight)


def test_every_button_plays_a_legal_action(fight):
    actions = [choice.action for choice in select(fight).choices]
    assert [type(action) for action in actions] == [Attack, Move, Move, EndTurn]
    for action in actions:
        fight.game.apply(fight.state, action, ScriptedDice([20]))


def test_placing_marks_a_stick_round_each_robot_and_offers_a_place():
    fight = Fight.placing((1, 0))
    fight.play(Place(at(18, 12)))
    scene = BOARD.draw(fight.game, fight.state)
    assert [area.shape for area in scene.areas] == [Circle(at(18, 12), 800)]
    assert [piece.states for piece in scene.pieces] == [("reserve",), ()]
    fight.play(select(fight).choices[0].action)
    assert not fight.state.placing


def test_reach_is_half_a_stick_and_a_stick_until_something_is_in_the_way(fight):
    def east_and_west(outline):
        level = [x - 1000 for x, y in outline if y == 1000]
        return max(level), min(level)

    reach = {area.kind: area.shape.points for area in select(fight).areas}
    # The pint's near side is 1.75" away; a base stops half an inch short of it.
    assert east_and_west(reach["move"]) == (125, -350)
    assert east_and_west(reach["attack"]) == (175, -800)
    assert max(math.dist(point, at(10, 10)) for point in reach["move"]) < 351


def test_a_destroyed_robot_loses_only_what_it_had_and_leaves_a_wreck(fight):
    events = fight.play(Attack(1), 1, 6)
    assert [(it.kind, it.amount) for it in events] == [("attack", 12), ("damage", 6), ("eat", 0)]
    scene = BOARD.draw(fight.game, fight.state)
    assert scene.pieces[1].at is None
    assert ("The wreck of Bolt", at(10, 15)) in [(it.name, it.at) for it in scene.scenery]
