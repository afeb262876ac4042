"""Each lesson, played through the same requests as a page makes."""

import json
from random import Random

import msgspec
import pytest
from django.urls import reverse

from armybuilder.rules.labels.kinds import KINDS
from armybuilder.site import personal_data
from battles import play
from battles.engine.battlefield.bases import base_radius
from battles.games import RULESETS
from battles.lessons.catalogue import course, lessons
from battles.lessons.progress import lessons_won
from battles.models import Battle
from battles.table.cautions import NO_CAUTIONS
from battles.table.viewers import page_frame
from tests.battles.tables import address, easy_action, loaded, post_action

# What the coach says has happened or will, as the log must have it.
PROMISED = {
    "first-bite": ["Cookie took 1 damage: 1 die left", "Cookie attacked Bears"],
    "take-aim": ["Tomato took 3 damage: nothing left", "Carrot took 1 damage: 1 die left"],
    "run-away": ["Worms took 1 damage", "Worms fled", "Granola chose to flee"],
    "gang-up": ["Granola took 2 damage: 3 dice left", "1 overkill"],
    "secret-recipes": ["Tough: Fig Bar ignored 1", "Melty: Chocolate ignored 1"],
    "lite": ["damage to Fruit Roll", "Vitamin C heals Fruit Roll"],
    "warriors": ["explodes", "A Medic saves", "Tank is knocked out"],
    "robots": ["Crust Bucket: a hit", "Crust Bucket: a miss"],
    "next-zone": ["Guard 1 is knocked out", "The attacker gets", "The champion moves"],
}


def opened(response):
    return Battle.objects.load(response.url.split("/")[-2])


def start(client, lesson_id, **fields):
    return opened(client.post(reverse("lessons:start", args=[lesson_id]), fields))


def frame_of(client, battle):
    return json.loads(page_frame(loaded(battle), client.player, NO_CAUTIONS))


def glowing(selection):
    """The choice that a child is shown, of which there must be just one."""
    pointed = [piece for piece, look in selection.get("looks", {}).items() if look == "pointed-at"]
    shown = [selection["taps"][piece] for piece in pointed]
    shown += [spot["choice"] for spot in selection.get("spots", [])]
    [choice] = shown or selection["choices"]
    return choice


def follow_the_coach(client, battle):
    """Gives the lines that were said. Where the coach falls silent, it plays as hints would."""
    said = []
    while (battle := loaded(battle)).status != Battle.Status.OVER:
        frame = frame_of(client, battle)
        if battle.waiting_seat.bot:
            play.act(battle, seen=battle.number, action_json=easy_action(battle))
            continue
        if frame["table"]["is_coached"]:
            choice = {"pick": ""}
            while "action" not in choice:
                selection = frame["controls"]["selections"][choice["pick"]]
                said.append(selection["hint"])
                choice = glowing(selection)
            action = choice["action"]
        else:
            action = battle.ruleset.bots["hard"](battle.game, battle.position.state, Random(0))
        assert post_action(client, battle, msgspec.json.encode(action).decode()).status_code == 200
    return said


def test_there_are_five_for_warmunchies_and_one_for_each_other_game():
    assert {game: len(course(game)) for game in RULESETS} == dict.fromkeys(RULESETS, 1) | {
        "warmunchies": 5
    }
    assert all(lesson.art in KINDS for lesson in lessons().values())


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_following_the_coach_wins_and_hears_every_line(guest, lesson):
    battle = start(guest, lesson.id)
    assert follow_the_coach(guest, battle) == [step.say for step in lesson.steps if step.say]
    assert lessons_won(guest.player) == {lesson.id}
    log = " ".join(event.text for move in battle.moves.all() for event in move.events)
    assert [promise for promise in PROMISED[lesson.id] if promise not in log] == []
    assert guest.get(battle.get_absolute_url()).text.count("Now you know") == 1


@pytest.mark.parametrize("lesson", course("warmunchies"), ids=lambda lesson: lesson.id)
def test_bases_are_the_size_that_the_rules_give(lesson):
    game = lesson.ruleset.game(lesson.setup)
    for unit in lesson.opening_position(game).state.units:
        assert unit.base.radius == base_radius(game.muster.profiles[unit.seat, unit.listed].grams)


def test_another_tap_is_steered_back(guest):
    selections = frame_of(guest, start(guest, "gang-up"))["controls"]["selections"]
    bears, big_drops = (selections[""]["taps"][piece] for piece in "01")
    assert bears["pick"] == "0"
    assert big_drops == {
        "label": "Big Drops",
        "why_not": "Not that one yet. Tap the glowing piece.",
    }
    assert not any({"place", "drags"} & set(selection) for selection in selections.values())


def test_off_the_script_the_coach_is_silent_and_undo_brings_it_back(guest):
    battle = start(guest, "gang-up")
    frame = post_action(guest, battle, '{"type": "move", "unit": 0, "to": [350, 1100]}').json()
    assert not frame["table"]["is_coached"]
    assert frame["controls"]["selections"][""]["drags"]
    frame = guest.post(address("undo", battle), {"seen": frame["number"]}).json()
    assert frame["table"]["is_coached"]


def test_play_starts_the_first_then_resumes_it_then_moves_on(client, guest):
    assert opened(client.post(reverse("lessons:next"))).lesson == "first-bite"
    first = opened(guest.post(reverse("lessons:next")))
    assert opened(guest.post(reverse("lessons:next"))) == first
    again = start(guest, "first-bite", again="")
    assert again != first
    assert start(guest, "first-bite") == again
    follow_the_coach(guest, again)
    assert "Next: Take aim" in guest.get(again.get_absolute_url()).text
    assert opened(guest.post(reverse("lessons:next"))).lesson == "take-aim"
    assert guest.get(reverse("lessons:index")).text.count(": done") == 1
    assert guest.post(reverse("lessons:start", args=["none"])).status_code == 404


def test_the_last_lesson_leads_to_the_ladder(guest):
    for lesson in course("warmunchies"):
        battle = start(guest, lesson.id)
        play.resign(battle, battle.seating[1])
    assert "Take on the snack bosses" in guest.get(battle.get_absolute_url()).text
    assert guest.post(reverse("lessons:next")).url == reverse("lessons:index")


def test_a_lost_lesson_is_not_ticked(guest):
    battle = start(guest, "first-bite")
    play.resign(battle, battle.seating[0])
    assert lessons_won(guest.player) == set()
    assert "Not this time" in guest.get(battle.get_absolute_url()).text
    assert start(guest, "first-bite") != battle


def test_lessons_are_in_the_download_but_not_the_list_and_are_erased(guest):
    start(guest, "robots")
    assert not Battle.objects.most_pressing_for(guest.player)
    assert [each["lesson"] for each in personal_data.export(guest.player)["battles"]] == ["robots"]
    personal_data.erase(guest.player)
    assert not Battle.objects.exists()
