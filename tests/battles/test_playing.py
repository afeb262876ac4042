"""Actions, undo, resigning and the clock, through the table's routes."""

import zlib
from datetime import timedelta
from unittest.mock import patch

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from battles import play
from battles.live.bot_decisions import think
from battles.models import Battle, Seat
from tests.battles.tables import (
    address,
    answer_for_bot,
    battle_between,
    bots_question,
    easy_action,
    play_on,
    post_action,
    reloaded,
)


@pytest.fixture
def pair(new_guest):
    return new_guest("Ann"), new_guest("Bob")


def in_turn_order(battle, pair):
    return pair[battle.waiting_on], pair[1 - battle.waiting_on]


def run_out_the_clock(battle):
    Battle.objects.update(waiting_since=timezone.now() - battle.turn_clock)


def test_an_action_appends_one_row(pair):
    battle = battle_between(*pair)
    action = easy_action(battle)
    assert post_action(pair[battle.waiting_on], battle, action).status_code == 200
    latest = reloaded(battle).latest
    assert (latest.number, latest.seat, latest.format) == (2, battle.waiting_on, 2)
    assert latest.action == msgspec.json.decode(action)


def test_a_double_click_plays_once(pair):
    battle = battle_between(*pair)
    replies = [post_action(pair[battle.waiting_on], battle) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 409]
    assert "already moved on" in replies[1].text
    assert battle.moves.count() == 2


def test_of_two_racing_requests_one_applies_and_rolls(pair):
    def about_to_roll(battle):
        return "attack" in easy_action(battle)

    battle = play_on(battle_between(*pair, game="robots"), until=about_to_roll)
    first, second, action = reloaded(battle), reloaded(battle), easy_action(battle)
    play.act(first, seen=battle.number, action_json=action)
    with pytest.raises(play.Stale):
        play.act(second, seen=battle.number, action_json=action)
    after = reloaded(battle)
    assert after.number == battle.number + 1
    assert after.position.rolled - battle.position.rolled == len(after.latest.dice) > 0


def test_nobody_plays_out_of_turn(pair):
    battle = battle_between(*pair)
    reply = post_action(in_turn_order(battle, pair)[1], battle)
    assert (reply.status_code, reloaded(battle).number) == (422, 1)
    assert f"It is {battle.waiting_seat.name}" in reply.text


def test_undo_appends_a_row_with_the_earlier_position(pair):
    battle = battle_between(*pair)
    mover, other = in_turn_order(battle, pair)
    post_action(mover, battle)
    assert other.post(address("undo", battle), {"seen": 2}).status_code == 422
    assert mover.post(address("undo", battle), {"seen": 2}).status_code == 200
    after = reloaded(battle)
    assert (after.number, after.position, after.waiting_on) == (
        3,
        battle.position,
        battle.waiting_on,
    )
    assert mover.post(address("undo", battle), {"seen": 3}).status_code == 422


def test_undo_stops_at_a_die_roll(pair):
    battle = battle_between(*pair, game="robots")
    play_on(battle, until=lambda battle: battle.number > 1 and battle.latest.dice)
    reply = pair[battle.latest.seat].post(address("undo", battle), {"seen": battle.number})
    assert reply.status_code == 422


def test_undo_stops_at_another_players_action(pair):
    battle = battle_between(*pair)
    mover, _ = in_turn_order(battle, pair)
    first = battle.waiting_on
    play_on(battle, until=lambda battle: battle.latest.seat == 1 - first)
    assert mover.post(address("undo", battle), {"seen": battle.number}).status_code == 422


def test_resigning_ends_a_duel(pair):
    battle = battle_between(*pair)
    page = pair[0].post(address("resign", battle, 0), follow=True).text
    assert reloaded(battle).position.outcome.winners == (1,)
    assert "Bob wins" in page


def test_three_robots_play_on_when_one_resigns(pair, new_guest):
    battle = battle_between(*pair, new_guest("Cy"), game="robots")
    pair[0].post(address("resign", battle, 0))
    assert reloaded(battle).waiting_on in (1, 2)
    pair[1].post(address("resign", battle, 1))
    assert reloaded(battle).position.outcome.winners == (2,)


def test_a_win_can_be_claimed_only_after_the_clock_and_only_by_the_waiting(pair):
    battle = battle_between(*pair, turn_clock=timedelta(minutes=2))
    late, waiting = battle.waiting_on, 1 - battle.waiting_on
    pair[waiting].post(address("claim", battle, waiting))
    run_out_the_clock(battle)
    pair[late].post(address("claim", battle, late))
    assert reloaded(battle).status == "playing"
    assert "Claim the win" in pair[waiting].get(address("table", battle)).text
    pair[waiting].post(address("claim", battle, waiting))
    assert reloaded(battle).position.outcome.winners == (waiting,)


def test_each_turn_gets_a_whole_clock_though_the_same_player_goes_on(pair):
    battle = battle_between(*pair, game="lite", turn_clock=timedelta(minutes=2))
    while battle.status == "playing":
        mover = battle.waiting_on
        battle.waiting_since = began = timezone.now() - timedelta(seconds=110)
        play.act(battle, seen=battle.number, action_json=easy_action(battle))
        if battle.waiting_on == mover:
            if any(event.text.startswith("Round ") for event in battle.latest.events):
                break
            assert battle.waiting_since == began
    assert reloaded(battle).deadline > timezone.now() + timedelta(seconds=110)
    assert not play.can_undo(battle, battle.seating[mover])


def test_a_turn_that_follows_ones_answer_to_a_question_gets_a_whole_clock(pair):
    battle = battle_between(*pair, turn_clock=timedelta(minutes=2))
    while True:
        asked = battle.game.prompt(battle.position.state)
        run_out_the_clock(battle)
        play.act(battle, seen=battle.number, action_json=easy_action(battle))
        is_new_round = any(event.heading for event in battle.latest.events)
        if asked.reaction and battle.waiting_on == asked.seat and not is_new_round:
            break
    assert not reloaded(battle).out_of_time


def test_a_destroyed_robot_can_neither_claim_nor_seat_a_bot(new_guest):
    def destroyed(battle):
        return [seat for seat, robot in enumerate(battle.position.state.robots) if not robot.armor]

    players = [new_guest() for _ in range(3)]
    battle = battle_between(*players, game="robots", turn_clock=timedelta(minutes=2))
    (seat,) = destroyed(play_on(battle, until=destroyed))
    run_out_the_clock(battle)
    for name in ("claim", "stand-in"):
        assert address(name, battle, seat) not in players[seat].get(address("table", battle)).text
        players[seat].post(address(name, battle, seat))
    assert (reloaded(battle).number, reloaded(battle).waiting_seat.bot) == (battle.number, "")


def test_undo_cannot_wind_the_clock_up(pair):
    battle = battle_between(*pair, turn_clock=timedelta(minutes=2))
    first = battle.waiting_on
    play_on(battle, until=lambda battle: battle.waiting_on != first)
    assert battle.latest.undo_to
    assert pair[first].post(address("undo", battle), {"seen": battle.number}).status_code == 422


def test_the_clock_of_a_rematch_waits_until_the_other_player_comes(pair):
    first = battle_between(*pair, turn_clock=timedelta(minutes=2))
    pair[0].post(address("resign", first, 0))
    pair[0].post(address("rematch", first))
    battle = play_on(reloaded(first).rematch, until=lambda battle: battle.waiting_on == 1)
    run_out_the_clock(battle)
    assert not reloaded(battle).out_of_time
    pair[1].post(address("here", battle), {"seen": battle.number})
    assert reloaded(battle).deadline > timezone.now()


def test_a_bot_that_chooses_an_illegal_action_plays_a_legal_one(guest):
    battle = play_on(battle_between(guest, "easy"), until=lambda battle: battle.waiting_on == 1)
    question = bots_question(battle)
    with patch.dict(battle.ruleset.bots, easy=lambda game, state, rng: None):
        answer_for_bot(battle, question, think(question))
    assert reloaded(battle).number == battle.number + 1


def test_a_bot_stands_in_for_a_late_player_until_they_are_back(pair):
    battle = battle_between(*pair, turn_clock=timedelta(days=1))
    late, waiting = battle.waiting_on, 1 - battle.waiting_on
    pair[waiting].post(address("stand-in", battle, waiting))
    assert bots_question(battle) is None
    run_out_the_clock(battle)
    pair[waiting].post(address("stand-in", battle, waiting))
    question = bots_question(battle)

    pair[late].post(address("take-back", battle, late))
    answer_for_bot(battle, question, think(question))
    assert reloaded(battle).number == 1
    assert post_action(pair[late], reloaded(battle)).status_code == 200


def test_a_stand_in_shows_in_the_log_and_the_list(pair):
    battle = battle_between(*pair, turn_clock=timedelta(days=1))
    play_on(battle, until=lambda battle: battle.waiting_on == 1)
    run_out_the_clock(battle)
    pair[0].post(address("stand-in", battle, 0))
    assert "A bot is standing in for Bob" in pair[1].get("/battles/").text
    answer_for_bot(battle, bots_question(battle), easy_action(battle))
    pair[1].post(address("take-back", battle, 1))
    play_on(reloaded(battle), until=lambda after: after.number == battle.number + 6)
    assert pair[0].get(address("log", battle)).text.count("A bot plays for Bob.") == 1
    assert "A bot stood in for Bob" in pair[0].get("/battles/").text


def test_a_bot_plays_through_the_same_log_and_never_sees_the_seed(guest):
    battle = play_on(battle_between(guest, "hard"), until=lambda battle: battle.waiting_on == 1)
    question = bots_question(battle)
    for _ in range(2):
        answer_for_bot(battle, question, think(question))
    packed = question.packed_setup, question.packed_derived, question.packed_position
    told = b"".join(map(zlib.decompress, packed)).decode() + repr(question)
    assert "Hard bot" in told
    assert battle.seed not in told
    assert (reloaded(battle).number, reloaded(battle).latest.seat) == (battle.number + 1, 1)


def test_no_frame_holds_the_seed(pair):
    battle = play_on(battle_between(*pair), until=lambda battle: battle.number == 12)
    mover = pair[battle.waiting_on]
    replies = [
        mover.get(address("history", battle), {"seen": 0}),
        mover.get(address("frames", battle)),
        mover.get(address("controls", battle), {"seen": battle.number}),
        mover.get(f"/api/v1/battles/{battle.pk}"),
        post_action(mover, battle),
    ]
    assert [reply.status_code for reply in replies] == [200] * 5
    assert not any(battle.seed in reply.text for reply in replies)


def test_changing_standing_orders_makes_no_move_stale(pair):
    battle = battle_between(*pair)
    mover, other = in_turn_order(battle, pair)
    seat = 1 - battle.waiting_on
    chosen = {"medic": "always", "feeds": "audience"}
    other.post(
        address("habits", battle, seat), {f"habits{seat}-{key}": chosen[key] for key in chosen}
    )
    habits = reloaded(battle).seating[seat].preferences
    assert (habits.orders, habits.diner.feeds) == ({"medic": "always"}, "audience")
    assert post_action(mover, battle).status_code == 200


def test_a_player_is_present_while_their_page_reports_in(pair):
    battle = battle_between(*pair)

    def bob_looks_present():
        return pair[0].get(address("status", battle)).json()["present"] == [1]

    assert not bob_looks_present()
    pair[1].post(address("here", battle), {"seen": 1})
    assert bob_looks_present()
    Seat.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    assert not bob_looks_present()


def test_a_move_takes_no_more_queries_late_in_a_battle(pair):
    battle = battle_between(*pair)

    def queries():
        action = easy_action(battle)
        with CaptureQueriesContext(connection) as captured:
            assert post_action(pair[battle.waiting_on], battle, action).status_code == 200
        return len(captured)

    early = queries()
    battle = play_on(reloaded(battle), until=lambda battle: battle.number == 25)
    # The battle, its seats, its last move and the player; then a claim, a row and a notification,
    # in a transaction.
    assert queries() == early <= 4 + 3 + 2
