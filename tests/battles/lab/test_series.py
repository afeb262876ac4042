from dataclasses import replace

import pytest

from battles.engine.confidence import Rate
from battles.engine.contract import BadSetup
from battles.games import RULESETS
from battles.lab.series import Result, Series, play_series
from battles.lab.standings import Standings
from tests.battles.lab.armies import CRUMBS, GIANTS

MISMATCH = Series("warmunchies", ("easy", "easy"), entries=(GIANTS, CRUMBS))


def standings(series, games):
    return Standings(series, play_series(series, games, workers=1))


def test_a_seed_gives_the_same_results_whatever_the_number_of_workers():
    series = Series("robots", ("easy", "random", "easy"), seed=7, swap=True)
    alone = list(play_series(series, 12, workers=1))
    assert list(play_series(series, 12, workers=2)) == alone
    assert list(play_series(replace(series, seed=8), 12, workers=1)) != alone


def test_without_swap_an_army_keeps_its_seat():
    assert standings(MISMATCH, 4).seats == [Rate(4, 4), Rate(0, 4)]


def test_with_swap_an_army_changes_seats_and_keeps_its_wins():
    table = standings(replace(MISMATCH, swap=True), 4)
    assert table.seats == [Rate(2, 4), Rate(2, 4)]
    assert table.sides == [Rate(4, 4), Rate(0, 4)]
    assert table.armies == {"Giants": Rate(4, 4), "Crumbs": Rate(0, 4)}


def test_with_swap_each_bot_gets_a_turn_with_each_sample():
    series = Series("warmunchies", ("easy", "random"), swap=True)
    first, second = series.play(0), series.play(1)
    assert first.armies == second.armies
    assert (first.seats, second.seats) == (((0,), (1,)), ((1,), (0,)))


def test_a_mirror_gives_both_seats_the_same_sample():
    ours, theirs = Series("lite", ("easy", "easy"), mirror=True).set_up().setup.entries
    assert ours == theirs


def test_a_team_changes_sides_together(monkeypatch):
    asked = {}

    def noting(level, bot=RULESETS["next_zone"].bots["easy"]):
        def decide(game, state, rng):
            asked[game.prompt(state).seat] = level
            return bot(game, state, rng)

        return decide

    for level in ("hard", "random"):
        monkeypatch.setitem(RULESETS["next_zone"].bots, level, noting(level))
    series = Series("next_zone", ("hard", "hard", "random"), swap=True)
    series.play(0)
    assert asked == {0: "hard", 1: "hard", 2: "random"}
    series.play(1)
    assert asked == {0: "random", 1: "random", 2: "hard"}


def test_a_team_of_two_levels_cannot_swap():
    with pytest.raises(BadSetup, match="same level"):
        Series("next_zone", ("hard", "easy", "easy"), swap=True).check()


def test_a_teams_win_counts_for_each_member_and_a_draw_for_nobody():
    series = Series("next_zone", ("easy",) * 3)
    endings = [((0, 1), 10), ((0, 1), 20), ((2,), 25), ((), 60)]
    table = Standings(series, (Result(*ending, series.sides, (), {}) for ending in endings))
    assert [rate.wins for rate in table.seats] == [2, 2, 1]
    assert [rate.wins for rate in table.sides] == [2, 1]
    assert (table.draws, table.median_rounds) == (1, 22.5)
