import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.engine.odds.distribution import Distribution, Odds
from battles.engine.odds.pools import binomial
from battles.lab.damage_chart import damage_chart


def test_each_amount_has_a_bar_as_tall_as_its_chance():
    chart = damage_chart(Odds(Distribution({0: 0.25, 2: 0.5, 3: 0.25}), to_kill=3))
    assert [(bar.label, bar.height, bar.at_least, bar.kills) for bar in chart.bars] == [
        ("0", 80, 1, False),
        ("1", 0, 0.75, False),
        ("2", 160, 0.75, False),
        ("3", 80, 0.25, True),
    ]


def test_a_faint_tail_is_one_bar_of_its_own():
    chart = damage_chart(Odds(Distribution({0: 0.9997, 1: 0.0002, 9: 0.0001})))
    assert [(bar.label, bar.covers) for bar in chart.bars] == [("0", "0"), ("1+", "1 to 9")]


@given(st.integers(0, 2000), st.sampled_from([1 / 6, 1 / 2, 5 / 6]), st.integers(1, 600))
def test_any_pool_fits_a_phone_and_loses_no_chance(dice, chance, to_kill):
    odds = Odds(binomial(dice, chance), to_kill)
    bars = damage_chart(odds).bars
    assert len(bars) <= 14
    assert bars[0].left >= 0
    assert bars[-1].left + bars[-1].width <= 100
    assert sum(bar.chance for bar in bars) == pytest.approx(1)
    killing = sum(bar.chance for bar in bars if bar.kills)
    assert killing == pytest.approx(odds.kill_chance, abs=0.001)
