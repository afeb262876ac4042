"""Battle Facts, and the pages that look back at a battle."""

import re

import pytest
from django.utils.html import escape, strip_tags

from battles import play
from battles.engine.events import Credit, Event, Luck, Meal
from battles.models import Move
from battles.storage.packing import pack
from tests.battles.tables import address, battle_between, easy_action, play_on, reloaded


def label_of(guest, battle):
    """Its words, as they are read."""
    page = guest.get(address("table", battle)).text
    label = re.search(r'<article class="facts battle-facts".*?</article>', page, re.S)
    return label and " ".join(strip_tags(label[0]).split())


def resigned_after(guest, game, events):
    """A battle that the guest gave up, in which only these events had happened."""
    battle = battle_between(guest, "easy", game=game)
    battle.moves.update(packed_events=pack(events))
    play.resign(battle, battle.seating[0])
    return reloaded(battle)


def test_the_label_tells_the_result_the_hero_the_meals_and_the_luck(guest):
    events = [
        Event("", luck=Luck(0, 10, 16), credit=Credit(0, 0, 20)),
        Event("", luck=Luck(1, 8.2, 8), credit=Credit(1, 1, 12.4)),
        Event("", credit=Credit(1, 1, 13.2)),
        Event("", meal=Meal(0, "<b>Bears</b>", 6.6, 26, eater=0, pieces=3)),
        Event("", meal=Meal(0, "<b>Bears</b>", 4.4, 17, eater=0, pieces=2)),
        Event("", meal=Meal(1, "Cookie", 12, 57)),  # As the first release stored it, uncounted.
    ]
    battle = resigned_after(guest, "warmunchies", events)
    name, hero = battle.seating[0].name, battle.game.setup.entries[1].units[1].title
    label = label_of(guest, battle)
    for words in (
        f"Easy bot wins {name} resigned.",
        f"Top fighter {hero} Scored 26 points for Easy bot",
        "Total calories 100",
        f"{name} 11 g · 43 kcal 5 × <b>Bears</b> 11 g",
        "The audience 12 g · 57 kcal Cookie 12 g",
        f"{name} Very lucky The dice did 60% better than usual",
        "Easy bot About average",
    ):
        assert escape(words) in label
    assert "Not a significant source" not in label


def test_a_battle_in_which_nothing_happened_claims_nothing(guest):
    label = label_of(guest, resigned_after(guest, "warriors", []))
    assert "Not a significant source of snacks or luck." in label
    assert not re.search("Hero|Calories|Luck of", label)


def test_the_winner_of_a_duel_is_its_hero_and_did_all_the_damage_that_its_rival_took(guest):
    battle = play_on(battle_between(guest, "easy", game="robots"))
    robots = battle.latest.scene.pieces
    taken = {robot.id: 0 for robot in robots}
    for event in (event for move in battle.moves.all() for event in move.events):
        if event.kind == "damage":
            taken[event.piece] += event.amount
    winner, loser = sorted(robots, key=lambda robot: -robot.health)
    assert f"Top fighter {winner.name} Did {taken[loser.id]} damage" in label_of(guest, battle)


def test_what_was_taken_back_does_not_count(guest):
    battle = battle_between(guest, "easy", game="warriors")
    while not play.can_undo(battle, battle.seating[0]):
        play.act(battle, seen=battle.number, action_json=easy_action(battle))
    lucky = pack([Event("", luck=Luck(0, 1, 9))])
    Move.objects.filter(number=battle.number).update(packed_events=lucky)
    play.undo(battle, battle.seating[0], seen=battle.number)
    play.resign(battle, battle.seating[0])
    assert "lucky" not in label_of(guest, reloaded(battle))


@pytest.mark.parametrize(("asked", "opened"), [("2", 2), ("", 1), ("two", 1), ("999", None)])
def test_the_replay_opens_at_the_step_asked_for(guest, asked, opened):
    battle = play_on(battle_between(guest, "easy", game="robots"), lambda it: it.number == 4)
    play.resign(battle, battle.seating[0])
    page = guest.get(address("replay", battle), {"step": asked}).text
    assert f"Step {opened or 5} of 5" in page
    assert escape(battle.moves.get(number=opened or 5).events[0].text) in page
    assert ('<div id="verdict" hidden>' in page) == bool(opened)


def test_a_rematch_that_was_called_off_has_no_label(new_guest):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    battle = battle_between(ann, bob)
    play.resign(battle, battle.seating[0])
    ann.post(address("rematch", battle))
    offer = reloaded(battle).rematch
    bob.post(address("call-off", offer))
    assert label_of(ann, offer) is None
    assert "Nobody wins or loses." in ann.get(address("table", offer)).text
