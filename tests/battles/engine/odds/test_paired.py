from collections import Counter
from functools import cache
from itertools import product
from operator import gt

import pytest

from battles.engine.odds import paired
from battles.engine.odds.paired import paired_hits, quick_paired_hits
from tests.oracles import assert_same_chances, icepool_hits

FACES = range(1, 7)


@cache
def every_roll(dice, rerolls):
    """The chance of each sorted pool, by trying every roll and every reroll."""
    pools = Counter()
    for roll, ways in Counter(tuple(sorted(r)) for r in product(FACES, repeat=dice)).items():
        picked_up = sum(face <= 3 for face in roll[:rerolls])
        for again in product(FACES, repeat=picked_up):
            pool = tuple(sorted(roll[picked_up:] + again, reverse=True))
            pools[pool] += ways / 6 ** (dice + picked_up)
    return pools


def brute_force(attack, defence, attack_rerolls, defence_rerolls):
    hits = Counter()
    for attackers, first in every_roll(attack, attack_rerolls).items():
        for defenders, second in every_roll(defence, defence_rerolls).items():
            hits[sum(map(gt, attackers, defenders))] += first * second
    return hits


def test_one_die_beats_another_15_times_in_36():
    assert paired_hits(1, 1).chances == pytest.approx({0: 21 / 36, 1: 15 / 36})


@pytest.mark.parametrize(("attack", "defence"), [(0, 3), (3, 0), (0, 5000)])
def test_an_empty_pool_makes_no_pairs(attack, defence):
    hits = paired_hits(attack, defence, 1, 1)
    assert (hits.chances, hits.exact) == ({0: 1}, True)


@pytest.mark.parametrize(("attack", "defence"), list(product(range(1, 5), repeat=2)))
def test_small_pools_agree_with_trying_every_roll(attack, defence):
    for rerolls in product((0, 1, 2, 5), repeat=2):
        expected = brute_force(attack, defence, *rerolls)
        assert_same_chances(paired_hits(attack, defence, *rerolls), expected)


@pytest.mark.parametrize(("attack", "defence"), [(8, 8), (5, 9), (18, 3), (2, 30)])
def test_larger_pools_agree_with_icepool(attack, defence):
    assert_same_chances(paired_hits(attack, defence), icepool_hits(attack, defence))


@pytest.mark.parametrize("pools", [(100, 100, 0, 0), (100, 37, 0, 0), (20, 20, 7, 3)])
def test_the_largest_exact_pools_agree_with_sampling(pools):
    exact, estimate = paired_hits(*pools), paired._sampled(*pools, paired.SAMPLES)
    assert exact.exact
    assert sum(exact.chances.values()) == pytest.approx(1, abs=1e-9)
    for least in exact.chances:
        assert estimate.at_least(least) == pytest.approx(exact.at_least(least), abs=0.02)


@pytest.mark.parametrize("pools", [(101, 100), (21, 20, 1), (20, 21, 0, 1), (10**6, 10**6, 9, 9)])
def test_past_the_limits_the_answer_is_a_repeatable_estimate(pools):
    estimate = paired_hits(*pools)
    assert not estimate.exact
    assert sum(estimate.chances.values()) == pytest.approx(1)
    assert paired_hits.__wrapped__(*pools) == estimate


def test_quick_odds_are_exact_for_small_pools_and_close_for_large_ones():
    assert quick_paired_hits(8, 8, 1) == paired_hits(8, 8, 1)
    estimate = quick_paired_hits(60, 40)
    assert not estimate.exact
    assert estimate.mean == pytest.approx(paired_hits(60, 40).mean, abs=1)
