"""A finished battle: its size, its result, its replay and the check of its dice."""

import hashlib
from unittest.mock import patch

import pytest
from django.utils.html import escape

from battles.games import RULESETS
from battles.models import Move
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
