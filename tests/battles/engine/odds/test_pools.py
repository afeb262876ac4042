import pytest
from icepool import d, d6

from battles.engine.odds.distribution import Distribution
from battles.engine.odds.pools import add, binomial, certain, dice_sum, mix, surplus, then
from tests.oracles import assert_same_chances, chances_of

ESTIMATE = Distribution({0: 0.5, 1: 0.5}, exact=False)


@pytest.mark.parametrize("count", [0, 1, 7, 60])
def test_successes_agree_with_icepool(count):
    assert_same_chances(binomial(count, 1 / 3), chances_of(count @ (d6 >= 5)))


def test_dice_that_cannot_fail_or_cannot_succeed_leave_nothing_to_chance():
    assert (binomial(4, 1), binomial(4, 0)) == (certain(4), certain(0))


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 6), (13, 6), (3, 20)])
def test_sums_agree_with_icepool(count, sides):
    assert_same_chances(dice_sum(count, sides), chances_of(count @ d(sides)))


def test_hits_less_saves_stop_at_none():
    expected = (6 @ (d6 >= 4) - 4 @ (d6 >= 5)).map(lambda left: max(left, 0))
    assert_same_chances(surplus(binomial(6, 1 / 2), binomial(4, 1 / 3)), chances_of(expected))


def test_a_roll_can_depend_on_an_earlier_one():
    assert_same_chances(then(binomial(3, 1 / 2), dice_sum), chances_of((3 @ (d6 >= 4)) @ d6))


def test_a_mixture_weighs_its_cases():
    assert mix([(0.25, certain(2)), (0.75, certain(5))]).chances == {2: 0.25, 5: 0.75}


def test_anything_made_from_an_estimate_is_an_estimate():
    assert not add(certain(1), ESTIMATE).exact
    assert not mix([(1, ESTIMATE)]).exact
    assert not then(ESTIMATE, certain).exact


def test_thousands_of_dice_keep_their_mean():
    assert binomial(20_000, 1 / 6).mean == pytest.approx(20_000 / 6)
    assert dice_sum(3000).mean == pytest.approx(10_500)
