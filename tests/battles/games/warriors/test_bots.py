from random import Random

import pytest

from battles.engine.selfplay import play_out
from battles.games.warriors import RULESET
from battles.games.warriors.state import Attack, Bag, LetGo, Save
from tests.battles.games.warriors.table import Table, attack, counts, new_game, sq


def decide(level, table):
    return RULESET.bots[level](table.game, table.state, Random(0))


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("hard", "easy")])
def test_each_bot_beats_the_one_below_it(better, worse):
    wins = 0
    for seed in range(6):
        seat, game = seed % 2, RULESET.game(RULESET.sample_setup(Random(seed)))
        bots = [RULESET.bots[better if it == seat else worse] for it in (0, 1)]
        wins += play_out(game, bots, seed).outcome.winners == (seat,)
    assert wins >= 5


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_walks_up_to_eat_the_better_piece(level):
    chosen = decide(level, Table("s . . N . . o"))
    assert isinstance(chosen, Attack)
    assert chosen.target == sq("G1")


def test_hard_does_not_set_off_a_berzerker_among_its_own():
    table = Table(
        """
        O b O
        O O O
        """
    )
    assert isinstance(decide("easy", table), Attack)
    assert not isinstance(decide("hard", table), Attack)


def test_hard_spends_a_medic_only_when_the_piece_will_stay_saved():
    assert decide("hard", Table("S o", ("S", "ms")).play(attack("A1", "B1"))) == LetGo()
    last_blow = Table("S . o", ("S", "ms")).play(attack("A1", "C1", via="B1"))
    assert decide("hard", last_blow) == Save()


def test_hard_bots_fight_it_out_with_pieces_that_could_keep_away_for_ever():
    for seed in range(3):
        game = new_game(*[Bag("", counts("TBSS"))] * 2)
        assert "ran out of candy" in play_out(game, [RULESET.bots["hard"]] * 2, seed).outcome.reason


def test_hard_gives_up_a_good_piece_rather_than_lose_on_the_count():
    drawing, bags = "T . T . . O . . . b", ("", "sss")
    assert not isinstance(decide("hard", Table(drawing, bags)), Attack)
    assert isinstance(decide("hard", Table(drawing, bags, turn=50)), Attack)


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    ("bag", "house_rules"),
    [("MMMM", {}), ("BBBBBM", {"diagonals": False}), ("TSNO", {"board_size": 20})],
)
def test_a_bot_finishes_an_odd_battle(level, bag, house_rules):
    game = new_game(*[Bag("", counts(bag))] * 2, **house_rules)
    assert play_out(game, [RULESET.bots[level], RULESET.bots["easy"]], 1).outcome.reason
