"""Requests that cross. Whichever way round they fall, neither fails and the result is right."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from battles import lobby, play
from battles.models import Battle, Move, Seat
from tests import postgres
from tests.battles.tables import (
    address,
    answer_for_bot,
    battle_between,
    bots_question,
    easy_action,
    play_on,
    reloaded,
)
from tests.interleaving import races

pytestmark = pytest.mark.django_db(transaction=bool(postgres.SERVER_URL))


def posting(client, url, data=None):
    return lambda: client.post(url, data).status_code


def moving(client, battle):
    sent = {"seen": battle.number, "action": easy_action(battle)}
    return posting(client, address("act", battle), sent)


def erasing(client):
    return posting(client, reverse("delete-my-data"))


def exists(battle):
    return Battle.objects.filter(pk=battle.pk).exists()


def finished(ann, bob):
    battle = battle_between(ann, bob)
    play.resign(battle, battle.seating[0])
    return battle


def accept_v_delete(ann, bob):
    battle = battle_between(ann, None)
    invitation = reverse("battles:invitation", args=[battle.seating[1].invitation])

    def check(accepted, deleted):
        assert (accepted, deleted, exists(battle)) in [(302, 403, True), (404, 302, False)]

    return posting(bob, invitation), posting(ann, address("delete", battle)), check


def bot_v_delete(ann, bob):
    battle = play_on(battle_between(ann, "easy"), until=lambda battle: battle.waiting_on == 1)
    question, action = bots_question(battle), easy_action(battle)

    def bot():
        answer_for_bot(battle, question, action)

    def check(_, deleted):
        assert (deleted, Move.objects.filter(battle=battle.pk).count()) == (302, 0)

    return bot, posting(ann, address("delete", battle)), check


def look_v_delete(ann, bob):
    battle = play_on(battle_between(ann, "easy"), until=lambda battle: battle.number == 2)

    def look():
        return bob.get(address("table", battle)).status_code

    def check(looked, deleted):
        assert (looked, deleted) in [(200, 302), (404, 302)]

    return look, posting(ann, address("delete", battle)), check


def here_v_delete_my_data(ann, bob):
    battle = battle_between(ann, "easy")

    def check(here, erased):
        assert here in (200, 403, 404)
        assert (erased, exists(battle)) == (302, False)

    return posting(ann, address("here", battle), {"seen": 1}), erasing(ann), check


def resign_v_move(ann, bob):
    battle = play_on(battle_between(ann, bob), until=lambda battle: battle.waiting_on == 1)

    def check(resigned, moved):
        assert (resigned, moved) in [(302, 200), (302, 409)]
        assert reloaded(battle).position.outcome.reason == "Ann resigned."

    return posting(ann, address("resign", battle, 0)), moving(bob, battle), check


def claim_v_stand_in(ann, bob):
    battle = battle_between(ann, bob, turn_clock=timedelta(minutes=2))
    play_on(battle, until=lambda battle: battle.waiting_on == 1)
    Battle.objects.update(waiting_since=timezone.now() - battle.turn_clock)

    def check(*statuses):
        after = reloaded(battle)
        assert (after.status, after.seating[1].bot) in [("over", ""), ("playing", "easy")]

    claim, stand_in = (posting(ann, address(name, battle, 0)) for name in ("claim", "stand-in"))
    return claim, stand_in, check


def decline_v_first_move(ann, bob):
    battle = lobby.rematch(finished(ann, bob), ann.player)
    play_on(battle, until=lambda battle: battle.waiting_on == 1)

    def check(_, moved):
        assert (moved, reloaded(battle).is_called_off) in [(200, False), (409, True)]

    return posting(bob, address("call-off", battle)), moving(bob, battle), check


def rematch_v_delete_my_data(ann, bob):
    battle = finished(ann, bob)

    def check(*statuses):
        assert statuses == (302, 302)
        assert not Seat.objects.filter(name="Bob", player=None).exists()

    return posting(ann, address("rematch", battle)), erasing(bob), check


@pytest.mark.parametrize("is_swapped", [False, True], ids=["interrupted", "interrupting"])
@pytest.mark.parametrize(
    "race",
    [
        accept_v_delete,
        bot_v_delete,
        look_v_delete,
        here_v_delete_my_data,
        resign_v_move,
        claim_v_stand_in,
        decline_v_first_move,
        rematch_v_delete_my_data,
    ],
)
def test_crossing_requests(new_guest, race, is_swapped):
    def prepare(round):
        first, second, check = race(new_guest("Ann"), new_guest("Bob"))
        if is_swapped:
            return second, first, lambda *results: check(*reversed(results))
        return first, second, check

    for *replies, check in races(prepare):
        check(*replies)
