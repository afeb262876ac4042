"""A finished battle: its size, its result, its replay and the check of its dice."""

import hashlib
from unittest.mock import patch

import pytest
from django.utils.html import escape
from msgspec.structs import replace

from armybuilder.site import personal_data
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.games import RULESETS
from battles.models import Battle, Move
from battles.storage.packing import pack
from tests.battles.tables import address, battle_between, play_on


def finished(guest, game):
    bots = ["easy"] * (RULESETS[game].game.seat_counts.start - 1)
    return play_on(battle_between(guest, *bots, game=game))


@pytest.mark.parametrize("game", RULESETS)
def test_a_whole_battle_is_small_and_replays_without_playing(guest, game):
    battle = finished(guest, game)
    rows = battle.moves.values_list("packed_events", "packed_position")
    assert sum(len(events) + len(position) for events, position in rows) < 300_000

    with patch.object(RULESETS[game].game, "apply", side_effect=AssertionError):
        assert escape(battle.position.outcome.reason) in guest.get(address("table", battle)).text
        for step in (1, battle.number // 2, battle.number):
            page = guest.get(address("replay", battle), {"step": step}).text
            told = [escape(event.text) for event in battle.moves.get(number=step).events]
            assert [text for text in told if text in page] == told
        ending = f"<b>{battle.result}.</b> {escape(battle.position.outcome.reason)}"
        assert ending in page
        assert ending in guest.get(address("log", battle)).text
        assert ending not in guest.get(address("replay", battle), {"step": 1}).text
        assert f"all {battle.position.rolled} dice match" in guest.get(address("dice", battle)).text


@pytest.mark.parametrize("game", RULESETS)
def test_the_rulebook_has_every_rule_that_the_log_links_to(guest, game):
    battle = finished(guest, game)
    rulebook = guest.get(f"/rules/{game}/").text
    linked = {event.rule for move in battle.moves.all() for event in move.events if event.rule}
    assert {rule for rule in linked if f'id="rule-{rule}"' in rulebook} == linked


def test_a_win_on_points_is_in_the_download(guest):
    battle = battle_between(guest, "easy", game="lite")
    names, state = battle.game.setup.names, battle.position.state
    beaten = [replace(squad, hp=1) if squad.seat else squad for squad in state.squads]
    state = replace(state, squads=tuple(beaten), round=LAST_ROUND + 1)
    position = replace(battle.position, state=state, outcome=battle.game.prompt(state))
    battle.moves.update(packed_position=pack(position))
    Battle.objects.update(status="over", waiting_on=None, winners=[0])

    result = personal_data.export(guest.player)["battles"][0]["result"]
    points = result["standings"][0].removeprefix(f"{names[0]}: ")
    assert result["headline"] == f"{names[0]} wins"
    assert result["reason"] == f"After round 10, {names[0]} leads by {points} to 0."
    assert result["standings"][1] == "Easy bot: 0 points"


def test_the_seed_is_revealed_at_the_end_and_matches_its_hash(guest):
    battle = battle_between(guest, "easy", game="robots")
    before = guest.get(address("dice", battle)).text
    assert hashlib.sha256(battle.seed.encode()).hexdigest() in before
    assert battle.seed not in before
    assert battle.seed in guest.get(address("dice", play_on(battle))).text


def test_the_check_finds_a_die_that_was_tampered_with(guest):
    battle = finished(guest, "robots")
    start = Move.objects.get(number=1)
    sides, face = start.dice[0]
    start.dice[0] = [sides, face % sides + 1]
    start.save()
    assert "do not come from this seed" in guest.get(address("dice", battle)).text


def test_the_result_shows_luck_against_expectation(guest):
    battle = finished(guest, "robots")
    fortunes = guest.get(address("table", battle)).context["table"].ending.fortunes
    assert fortunes
    assert all(fortune.expected > 0 for _, fortune in fortunes)
