import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from armybuilder.rules.armies.army import HouseRules
from armybuilder.rules.armies.army_file import write_army
from armybuilder.rules.armies.formats import built_in_formats
from battles.games import RULESETS
from battles.lab.house_rules import house_rules_for
from tests.battles.lab.armies import CRUMBS, GIANTS

FINE_CRUMBS = replace(CRUMBS, house_rules=HouseRules(grams_per_die=1))


def run(line):
    output = StringIO()
    call_command(*line.split(), stdout=output)
    return json.loads(output.getvalue()) if "--json" in line else output.getvalue()


@pytest.fixture(autouse=True)
def army_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, army in {"giants": GIANTS, "crumbs": CRUMBS, "fine": FINE_CRUMBS}.items():
        (tmp_path / name).write_bytes(write_army(army))
    (tmp_path / "junk").write_bytes(b"\xff\x00")


def test_odds_include_overkill():
    beats_a_die = sum(1 - (face / 6) ** 11 for face in range(1, 7)) / 6
    report = run("odds 11 1 --json")
    assert report["damage"] == pytest.approx({"2": 1 - beats_a_die, "3": beats_a_die})
    assert report["mean"] == pytest.approx(2 + beats_a_die)


def test_odds_for_people_give_each_chance():
    assert "1   41.67%" in run("odds 1 1")


def test_odds_take_rerolls():
    # A rerolled die shows 1, 2 or 3 once in 12 each, and 4, 5 or 6 three times.
    expected = ((0 + 1 + 2) / 12 + (3 + 4 + 5) / 4) / 6
    assert run("odds 1 1 --attack-rerolls 1 --json")["mean"] == pytest.approx(expected)


def test_odds_of_huge_pools_say_that_they_are_estimates():
    assert "estimate" in run("odds 5000 4000")
    assert run("odds 5000 4000 --json")["exact"] is False


@pytest.mark.parametrize("game", RULESETS)
def test_simulate_plays_every_game_with_its_samples(game):
    report = run(f"simulate {game} --games 1 --json")
    assert len(report["wins"]) == RULESETS[game].game.seat_counts.start
    assert report["games"] == max(report["wins"]) + report["draws"] == 1


def test_the_number_of_bots_sets_the_seats():
    assert len(run("simulate robots --games 1 --bots Easy,random,easy,easy --json")["wins"]) == 4


def test_simulate_for_people_gives_rates_with_intervals():
    text = run("simulate warmunchies --games 4 --workers 1 --swap --armies giants crumbs")
    assert "Giants (easy) 4 of 4 100.0% (51.0% to 100.0%)" in " ".join(text.split())


@pytest.mark.parametrize("typed", ["soft_tanks=true", "Soft-Tanks = ON", "soft_tanks=1"])
def test_a_house_rule_is_read_however_it_is_typed(typed):
    rules = house_rules_for(RULESETS["warriors"], [], [typed, "board_size=12"])
    assert (rules.soft_tanks, rules.board_size, rules.diagonals) == (True, 12, True)


def test_armies_are_played_by_the_house_rules_that_they_were_built_for_unless_told():
    game = RULESETS["warmunchies"]
    assert house_rules_for(game, [FINE_CRUMBS] * 2).grams_per_die == 1
    assert house_rules_for(game, [FINE_CRUMBS, GIANTS], ["grams_per_die=2"]).grams_per_die == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("odds -1 3", "from 0 to 100,000"),
        ("odds 3 nan", "from 0 to 100,000"),
        ("simulate chess", "invalid choice"),
        ("simulate lite --games 0", "from 1 to 1,000,000"),
        ("simulate lite --bots easy", "takes 2 bots"),
        ("simulate lite --bots easy,genius", "no bot called 'genius'"),
        ("simulate lite --house-rule gravity=1", "no house rule 'gravity'"),
        ("simulate lite --house-rule generous_spells", "generous_spells=VALUE"),
        ("simulate lite --house-rule generous_spells=maybe", "cannot be 'maybe'"),
        ("simulate lite --house-rule stomach_kcal=500", "eat nothing"),
        ("simulate warmunchies --house-rule grams_per_die=0", "from 1 to 10"),
        ("simulate lite --armies giants crumbs", "giants: this army is for warmunchies"),
        ("simulate robots --armies giants crumbs", "not played with armies"),
        ("simulate warmunchies --armies giants", "Give 2 armies"),
        ("simulate warmunchies --armies giants missing", "missing: No such file"),
        ("simulate warmunchies --armies giants junk", "junk: "),
        ("simulate warmunchies --armies giants fine", "differ on grams_per_die"),
    ],
)
def test_a_refusal_names_its_cause(line, reason):
    with pytest.raises(CommandError, match=reason):
        run(line)


def test_odds_with_parry_cut_the_defence_to_the_attack():
    assert run("odds 1 9 --parry --json")["mean"] == pytest.approx(15 / 36)


def test_a_simulation_starts_from_a_format_and_takes_club_house_rules():
    club = built_in_formats("lite")["club"]
    rules = house_rules_for(RULESETS["lite"], [], ["mission=Raid", "spices=on"], club)
    assert (rules.costing, rules.parry, rules.mission, rules.spices) == (
        "points",
        True,
        "raid",
        True,
    )


def test_a_simulation_says_when_an_army_breaches_the_format():
    text = run("simulate warmunchies --games 1 --format original --armies giants crumbs")
    assert "Crumbs: The army may be outmatched: it uses only 5 of 250 g." in text


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--format clubb", "no format called 'clubb'"),
        ("--house-rule costing=beans", "no costing called 'beans'"),
        ("--house-rule mission=siege", "no mission called 'siege'"),
        ("--house-rule spices=mace", "not 'mace'"),
    ],
)
def test_simulate_refuses_by_name(option, words):
    with pytest.raises(CommandError, match=words):
        run(f"simulate lite --games 1 {option}")
