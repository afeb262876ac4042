"""Looking back at a battle: its frames, its result and the check of its dice."""

import hashlib

import pytest
from django.utils.html import escape
from msgspec.structs import replace

from armybuilder.site import personal_data
from battles.boards import BOARDS
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.contract import BadSetup
from battles.games import RULESETS
from battles.models import Battle, Move
from battles.storage.frame_columns import frame_columns
from battles.storage.packing import FORMAT, pack
from tests.battles.changed_rules import change_the_rules
from tests.battles.tables import address, battle_between, play_on, reloaded


def against_bots(guest, game):
    bots = ["easy"] * (RULESETS[game].game.seat_counts.start - 1)
    return battle_between(guest, *bots, game=game)


def finished(guest, game):
    return play_on(against_bots(guest, game))


def looking_back(guest, battle):
    """The frames, the log, the verdict and the result, as their player reads them."""
    frames = []
    while more := guest.get(address("history", battle), {"seen": len(frames)}).json():
        frames += more
    pages = [guest.get(address(name, battle)) for name in ("log", "replay", "table", "dice")]
    assert {page.status_code for page in pages} == {200}
    main = pages[0].text.partition("<main")[2]
    return frames, main, personal_data.export(guest.player)["battles"][0]


def forbid_every_rule(monkeypatch, game):
    def run_a_rule(*arguments, **keywords):
        raise AssertionError("History ran a rule.")

    for name in ("derive", "start", "prompt", "options", "apply", "round"):
        monkeypatch.setattr(RULESETS[game].game, name, run_a_rule)
    for name in ("draw", "select"):
        monkeypatch.setattr(type(BOARDS[game]), name, run_a_rule)


@pytest.mark.parametrize("game", RULESETS)
def test_a_finished_battle_is_small_and_reads_the_same_under_other_rules(guest, game, monkeypatch):
    battle = finished(guest, game)
    rows = battle.moves.values_list("packed_events", "packed_position", "packed_scene")
    assert sum(len(blob) for row in rows for blob in row) < 600_000

    frames, log, download = before = looking_back(guest, battle)
    reason = battle.position.outcome.reason
    assert [frame["number"] for frame in frames] == list(range(1, battle.number + 1))
    assert frames[-1]["outcome"]["reason"] == download["result"]["reason"] == reason
    assert escape(reason) in log
    assert f"all {battle.position.rolled} dice match" in guest.get(address("dice", battle)).text

    change_the_rules(monkeypatch)
    forbid_every_rule(monkeypatch, game)
    assert looking_back(guest, battle) == before


@pytest.mark.parametrize("game", RULESETS)
def test_a_running_battle_plays_on_with_the_figures_that_it_began_with(guest, game, monkeypatch):
    battle = play_on(against_bots(guest, game), until=lambda battle: battle.number > 10)
    before, derived = looking_back(guest, battle), battle.game.derived

    change_the_rules(monkeypatch)
    with pytest.raises(BadSetup):
        battle.ruleset.game(battle.game.setup)  # It could no longer be set up.
    battle = reloaded(battle)
    assert looking_back(guest, battle) == before
    assert battle.game.derived == derived
    last = battle.number + 20
    assert play_on(battle, until=lambda battle: battle.number == last).number > len(before[0])


def test_a_battle_stamps_the_version_of_its_rules(guest, monkeypatch):
    monkeypatch.setattr(RULESETS["robots"].game, "rules_version", 7)
    assert against_bots(guest, "robots").rules_version == 7


def test_a_row_from_a_later_version_is_refused_with_the_reason(guest):
    battle = against_bots(guest, "robots")
    battle.moves.update(format=FORMAT + 1)
    guest.raise_request_exception = False
    for name in ("table", "log"):
        page = guest.get(address(name, battle))
        assert (page.status_code, f"format {FORMAT + 1}" in page.text) == (503, True)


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
    battle.moves.update(
        packed_position=pack(position), **frame_columns("lite", battle.game, position, ())
    )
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
