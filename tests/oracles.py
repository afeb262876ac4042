"""Odds worked out by other means, to check ours against."""

import icepool
import pytest


def chances_of(die):
    return {outcome: ways / die.denominator() for outcome, ways in die.items()}


def icepool_hits(attack, defence):
    # `sort_pair` alone is wrong when the attacker has fewer dice, so both pools are trimmed.
    attackers, defenders = (
        icepool.d6.pool(dice).highest(min(attack, defence)) for dice in (attack, defence)
    )
    return chances_of(attackers.sort_pair(">", defenders).size())


def assert_same_chances(distribution, expected):
    assert distribution.exact
    for amount in {*distribution.chances, *expected}:
        ours = distribution.chances.get(amount, 0)
        assert ours == pytest.approx(expected.get(amount, 0), abs=1e-12), amount
