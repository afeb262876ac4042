import pytest

from battles.engine.confidence import Rate
from battles.engine.odds.pools import binomial


@pytest.mark.parametrize("wins", [1, 81, 131, 262])
def test_each_end_of_the_interval_is_1_96_standard_errors_from_the_rate(wins):
    rate = Rate(wins, 263)
    for end in (rate.low, rate.high):
        error = (end * (1 - end) / 263) ** 0.5
        assert abs(rate.value - end) / error == pytest.approx(1.96, abs=1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    assert (Rate(20, 20).low, Rate(20, 20).high) == pytest.approx((20 / (20 + 1.96**2), 1), 1e-4)


def test_with_no_battles_anything_is_possible():
    assert (Rate(0, 0).low, Rate(0, 0).high) == pytest.approx((0, 1))


@pytest.mark.parametrize("true_rate", [0.05, 0.5, 0.8])
def test_the_interval_holds_the_true_rate_about_95_times_in_100(true_rate):
    covered = sum(
        chance
        for wins, chance in binomial(400, true_rate).chances.items()
        if Rate(wins, 400).low <= true_rate <= Rate(wins, 400).high
    )
    assert covered == pytest.approx(0.95, abs=0.01)
