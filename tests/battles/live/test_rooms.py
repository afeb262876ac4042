"""Moves that are played from a room, and saved by the writer."""

import asyncio
import json
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import IntegrityError, OperationalError, transaction
from django.utils import timezone

from armybuilder.models import Player
from battles import play
from battles.live import rooms as rooms_module
from battles.live import writer
from battles.live.hub import hub
from battles.live.rooms import rooms
from battles.models import Battle, Move
from battles.storage.claims import Claim, save_together
from tests.armybuilder.site.routes import undone
from tests.battles.live.calls import (
    LEFT_TO_DJANGO,
    off_the_loop,
    on_the_loop,
    page_action,
    program_action,
    stream,
)
from tests.battles.tables import (
    address,
    battle_between,
    between_programs,
    easy_action,
    loaded,
    play_on,
    post_action,
)


def claim_on(battle, **options):
    decision = play.decide(battle, seen=battle.number, action_json=easy_action(battle), **options)
    return Claim(decision, battle.revision)


def test_a_room_answers_as_django_does_and_stores_the_same_to_the_end(pair):
    def stored():
        row = Battle.objects.values("number", "status", "waiting_on", "winners").get()
        move = Move.objects.values().last()
        return row, {name: move[name] for name in move.keys() - {"id", "created"}}

    @on_the_loop
    async def through_the_room(mover):
        call = await page_action(mover, battle)
        assert (call.status, json.loads(call.body)) == (200, expected.json())
        for name in ("X-Content-Type-Options", "X-Frame-Options", "Referrer-Policy"):
            assert call.headers[name.lower().encode()].decode() == expected[name]

    battle = loaded(battle_between(*pair, game="robots"))
    while battle.status == "playing":
        with undone(mover := pair[battle.waiting_on]):
            expected, rows = post_action(mover, battle), stored()
        through_the_room(mover)
        assert stored() == rows
        battle = loaded(battle)


@on_the_loop
async def test_whatever_is_amiss_goes_to_django_with_its_body(pair, new_guest):
    battle = await off_the_loop(lambda: loaded(battle_between(*pair)))
    mover, other = pair[battle.waiting_on], pair[1 - battle.waiting_on]
    for call in [
        await page_action(mover, battle, {"host": "other.example"}),
        await page_action(mover, battle, {"origin": "http://other.example"}),
        await page_action(mover, battle, {"x-csrftoken": "d" * 32}),
        await page_action(mover, battle, {"cookie": ""}),
        await page_action(mover, battle, {"content-type": "multipart/form-data"}),
        await page_action(mover, battle, seen=2),
        await page_action(mover, battle, seen="one"),
        await page_action(mover, battle, action="{}"),
        await page_action(other, battle),
        await page_action(await off_the_loop(new_guest), battle),
    ]:
        assert (call.status, call.body[:5]) == (LEFT_TO_DJANGO, b"seen=")
    assert await Move.objects.acount() == 1

    await Player.objects.filter(pk=mover.player.pk).aupdate(key="ended")
    assert (await page_action(mover, battle)).status == LEFT_TO_DJANGO
    await mover.player.asave()
    assert (await page_action(mover, battle, {"origin": "http://localhost"})).status == 200


@on_the_loop
async def test_a_program_plays_only_its_own_turn_and_only_once():
    battle = await off_the_loop(between_programs)
    other = battle.seating[1 - battle.waiting_on]
    assert (await program_action(battle, other)).status == LEFT_TO_DJANGO
    calls = await asyncio.gather(program_action(battle), program_action(battle))
    assert [call.status for call in calls] == [200, LEFT_TO_DJANGO]
    assert await Move.objects.acount() == 2


@on_the_loop
async def test_a_room_that_missed_a_change_of_seats_saves_nothing(pair):
    # No news is sent here, as the test's transaction never commits.
    clock = timedelta(minutes=2)
    battle = await off_the_loop(lambda: loaded(battle_between(*pair, turn_clock=clock)))
    late, other = battle.waiting_on, 1 - battle.waiting_on
    await Battle.objects.aupdate(waiting_since=timezone.now() - clock)
    habits = {f"habits{other}-medic": "always", f"habits{other}-feeds": "audience"}
    for route, sent in [("habits", habits), ("stand-in", {})]:
        await rooms[battle.pk].snapshot()
        await off_the_loop(pair[other].post, address(route, battle, other), sent)
        assert (await page_action(pair[late], battle)).status == LEFT_TO_DJANGO
    seats = (await rooms[battle.pk].snapshot()).battle.seating
    assert (seats[late].bot, seats[other].feeds) == ("easy", "audience")
    assert await Move.objects.acount() == 1


def test_the_writer_saves_a_standing_order_with_its_move(pair):
    battle = battle_between(*pair)
    play_on(battle, until=lambda battle: battle.game.prompt(battle.position.state).reaction)
    assert save_together([claim_on(battle, order="never")]) == [True]
    assert loaded(battle).seating[battle.waiting_on].orders == {"medic": "never"}


@pytest.mark.django_db(transaction=True)  # As in a server, where a lone move needs no transaction.
@on_the_loop
async def test_waiting_moves_share_a_commit_and_a_stale_or_failing_one_fails_alone():
    battles = [await off_the_loop(between_programs) for _ in range(4)]
    claims = [claim_on(battle) for battle in battles]
    await off_the_loop(transaction.atomic(battles[1].lock))
    claims[2].decision.move.kind = None
    with patch.object(writer, "commit", wraps=writer.commit) as commit:
        saves = asyncio.gather(*map(writer.writer.save, claims), return_exceptions=True)
        first, stale, failed, last = await saves
    assert (commit.call_count, first, stale, last) == (1, True, False, True)
    assert isinstance(failed, IntegrityError)
    assert [(await off_the_loop(loaded, battle)).number for battle in battles] == [2, 1, 1, 2]


def test_a_stale_claim_leaves_the_rest_of_its_commit_saved():
    battles = [between_programs() for _ in range(2)]
    first, second = map(claim_on, battles)
    assert save_together([first, first, second]) == [True, False, True]
    assert [loaded(battle).number for battle in battles] == [2, 2]


@on_the_loop
async def test_a_move_is_passed_on_even_if_the_answer_to_its_commit_is_lost(monkeypatch):
    def saved_unheard(claims):
        monkeypatch.setattr(writer, "save_together", save_together)
        save_together(claims)
        raise OperationalError

    battle = await off_the_loop(between_programs)
    monkeypatch.setattr(writer, "save_together", saved_unheard)
    monkeypatch.setattr(hub, "loop", asyncio.get_running_loop())
    async with stream(f"/api/v1/battles/{battle.pk}/frames") as call:
        await program_action(battle)
        assert [(await call.event())["number"] for _ in range(2)] == [1, 2]


@on_the_loop
async def test_rooms_are_bounded_and_a_dropped_one_plays_on(monkeypatch):
    monkeypatch.setattr(rooms_module, "MOST_ROOMS", 2)
    battles = [await off_the_loop(between_programs) for _ in range(3)]
    for battle in [*battles, battles[0]]:
        assert (await program_action(await off_the_loop(loaded, battle))).status == 200
    assert [battle.pk in rooms for battle in battles] == [True, False, True]

    rooms[battles[0].pk].last_used -= rooms_module.IDLE_SECONDS
    rooms.drop(idle_for=rooms_module.IDLE_SECONDS)
    assert [battle.pk in rooms for battle in battles] == [False, False, True]
