"""What a log adds up to."""

import pytest

from battles.engine import aftermath
from battles.engine.aftermath import Fortune, Harm, Helping
from battles.engine.events import Credit, Event, Luck, Meal


def test_a_plate_adds_up_pieces_and_grams_and_leaves_the_unknown_unknown():
    meals = [
        Meal(0, "Bear", 6.5, 26, eater=1, pieces=3),
        Meal(0, "Bear", 6.5, None, eater=1, pieces=3),
        Meal(0, "Cookie", 12, 50, eater=1, pieces=1),
        Meal(0, "Cookie", 12, 50, eater=1),
        Meal(1, "Chip", 5, 1200),
        Meal(1, "Mystery", 5, eater=0),
    ]
    plates = aftermath.plates(Event("", meal=meal) for meal in meals)
    assert plates[1].helpings == [Helping("Cookie", 24, None), Helping("Bear", 13, 6)]
    assert {eater: (plate.grams, plate.kcal_in_words) for eater, plate in plates.items()} == {
        1: (37, "126+"),
        None: (5, "1,200"),
        0: (5, "?"),
    }


def test_luck_and_points_are_added_up_by_seat():
    events = [
        Event("", luck=Luck(0, 1.5, 2), credit=Credit(0, 2, 10)),
        Event("", luck=Luck(0, 0.25, 0), credit=Credit(0, 2, 5)),
        Event("", credit=Credit(1, 2, 7)),
    ]
    assert aftermath.fortunes(events) == {0: Fortune(1.75, 2)}
    assert aftermath.points_earned(events) == {(0, 2): 15, (1, 2): 7}


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        (0.2, 1, "About average"),
        (100, 109, "About average"),
        (1, 3, "Lucky"),
        (20, 16, "Unlucky"),
        (20, 30, "Very lucky"),
        (20, 10, "Very unlucky"),
    ],
)
def test_luck_in_words(expected, actual, words):
    assert Fortune(expected, actual).in_words == words


def test_harm_is_the_work_of_the_last_to_strike_and_friends_do_not_count():
    events = [
        Event("", kind="damage", piece="friend", amount=9),
        Event("", kind="attack", piece="ninja", target="bomb"),
        Event("", kind="blast", piece="bomb"),
        Event("", kind="damage", piece="foe", amount=3),
        Event("", kind="damage", piece="friend", amount=3),
        Event("", kind="eat", piece="foe"),
        Event("", kind="attack", piece="foe", target="friend"),
        Event("", kind="damage", piece="friend", amount=2),
    ]
    done = aftermath.harm_done(events, {"ninja": 0, "bomb": 1, "friend": 0, "foe": 1})
    assert done == {"ninja": Harm(3, 1), "foe": Harm(2, 0)}


def test_a_medic_that_is_given_up_was_beaten_by_nobody():
    events = [
        Event("", kind="attack", piece="ninja", target="foe"),
        Event("", kind="save", piece="foe", target="medic"),
        Event("", kind="eat", piece="medic"),
    ]
    assert aftermath.harm_done(events, {"ninja": 0, "foe": 1, "medic": 1}) == {}
