"""Requests that cross at a night. Neither fails and the result is right."""

from random import Random

import pytest

from battles import play
from battles.models import Move
from battles.nights import running
from battles.nights.models import Night
from tests import postgres
from tests.battles.tables import address, reloaded
from tests.interleaving import races

pytestmark = pytest.mark.django_db(transaction=bool(postgres.SERVER_URL))


class Room:
    def __init__(self, new_guest):
        self.new_guest, self.organiser = new_guest, new_guest()

    def open(self, table):
        player = self.organiser.player
        self.id = Night.objects.create(organiser=player, game_id="robots", table=table).pk
        self.ann, self.bob = self.new_guest(), self.new_guest()
        self.entrant = running.join(self.night, "Ann", self.ann.player)
        running.join(self.night, "Bob", self.bob.player)
        running.pair_round(self.night, 1, Random(0))
        return self.night.this_round[0]

    @property
    def night(self):
        return Night.objects.get(pk=self.id)

    def posting(self, client, path, **sent):
        url = path if path.startswith("/") else f"/nights/{self.id}/{path}"
        return lambda: client.post(url, sent).status_code

    def pairing(self, number):
        return self.posting(self.organiser, f"rounds/{number}/")


def confirm_v_correct(room):
    pairing = room.open("paper")
    running.report(room.night, pairing.pk, "first", room.entrant.pk)

    def check(confirmed, corrected):
        (after,) = room.night.pairings
        assert (confirmed, corrected) in [(302, 302), (422, 302)]
        assert (after.result, after.claim) == ("draw", "")

    confirm = room.posting(room.bob, f"games/{pairing.pk}/report/", result="first")
    return (
        confirm,
        room.posting(room.organiser, f"games/{pairing.pk}/correct/", result="draw"),
        check,
    )


def undo_v_pair(room):
    battle = room.open("real").battle
    play.resign(battle, battle.seating[0])
    Move.objects.filter(battle=battle, number=2).update(undo_to=1)  # As a last blow can be.

    def check(undone, paired):
        first, status = room.night.pairings[0], reloaded(battle).status
        if paired == 302:
            assert (undone, first.result, status) in [(n, "second", "over") for n in (409, 422)]
        else:
            assert (undone, paired, first.result, status) == (200, 422, "", "playing")

    return room.posting(room.ann, address("undo", battle), seen=2), room.pairing(2), check


@pytest.mark.parametrize(
    ("race", "is_swapped"),
    [(confirm_v_correct, False), (undo_v_pair, False), (undo_v_pair, True)],
)
def test_crossing_requests(new_guest, race, is_swapped):
    def prepare(round):
        first, second, check = race(Room(new_guest))
        if is_swapped:
            return second, first, lambda *results: check(*reversed(results))
        return first, second, check

    for *replies, check in races(prepare):
        check(*replies)
