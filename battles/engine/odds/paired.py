"""The odds of a paired roll: both pools sorted, highest against highest.

Sorted pools are known by their counts alone. Let A[f] and D[f] be the attack and defence dice that
show f or more. The defender's f's fill the places after D[f+1] up to D[f], and lose wherever the
attacker has better, which is up to place A[f+1]. So

    hits = the sum over f of  min(A[f+1], D[f]) - min(A[f+1], D[f+1]).

Rather than track the hits, we work out the mean of z**hits at the roots of unity. The sum becomes
a product of factors of two counts each, averaging is a matrix product, and an inverse Fourier
transform turns the means back into chances.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from battles.engine.odds.distribution import Distribution
from battles.engine.odds.pools import certain, from_array

EXACT_PLAIN = 100  # The largest pools that are worked out exactly.
EXACT_WITH_REROLLS = 20
SAMPLES = 10_000
_QUICK_PLAIN = 20  # The largest pools that take under a millisecond to work out exactly.
_QUICK_WITH_REROLLS = 12
_QUICK_SAMPLES = 500
# A die that shows less is worth rerolling. The exact sums are laid out for these three low faces.
WORST_KEPT = 4

Chances: TypeAlias = NDArray[np.float64]
Waves: TypeAlias = NDArray[np.complex128]  # Indexed by attack count, defence count and root.


@lru_cache(maxsize=8192)
def paired_hits(
    attack: int, defence: int, attack_rerolls: int = 0, defence_rerolls: int = 0
) -> Distribution:
    """How many pairs the attacker wins outright. Overkill is not counted.

    Each side first rerolls its lowest dice that show under `WORST_KEPT`, as many as it has rerolls.
    """
    pairs = min(attack, defence)
    if pairs <= 0:
        return certain(0)
    attack_rerolls, defence_rerolls = min(attack_rerolls, attack), min(defence_rerolls, defence)
    rerolling = attack_rerolls or defence_rerolls
    if max(attack, defence) > (EXACT_WITH_REROLLS if rerolling else EXACT_PLAIN):
        return _sampled(attack, defence, attack_rerolls, defence_rerolls, SAMPLES)

    # z**n for every number of hits and every root. Half the roots mirror the rest, and an odd
    # number of them makes 1 the only root that is its own mirror image.
    size = (pairs + 1) | 1
    roots = np.exp(-2j * np.pi / size * np.arange(size // 2 + 1))
    by_hits = roots ** np.arange(pairs + 1)[:, None]
    powers = by_hits[np.minimum.outer(np.arange(attack + 1), np.arange(defence + 1))]
    if rerolling:
        means = _with_rerolls(
            powers, _low_faces(attack, attack_rerolls), _low_faces(defence, defence_rerolls)
        )
    else:
        means = _sweep(powers, down_to=1)[attack, defence]
    return from_array((2 * (by_hits.conj() * means).real.sum(axis=1) - 1) / size)


@lru_cache(maxsize=8192)
def quick_paired_hits(
    attack: int, defence: int, attack_rerolls: int = 0, defence_rerolls: int = 0
) -> Distribution:
    """As `paired_hits`, for when a player is waiting: all but small pools are estimated."""
    largest = _QUICK_WITH_REROLLS if attack_rerolls or defence_rerolls else _QUICK_PLAIN
    if min(attack, defence) <= 0 or max(attack, defence) <= largest:
        return paired_hits(attack, defence, attack_rerolls, defence_rerolls)
    return _sampled(attack, defence, attack_rerolls, defence_rerolls, _QUICK_SAMPLES)


def _sweep(powers: Waves, down_to: int) -> Waves:
    """The mean of z**hits against faces of `down_to` or more, given A[down_to] and D[down_to].

    `powers` holds z**min(a, d) for every pair of counts.
    """
    attacks, defences, _ = powers.shape
    attack, defence = _showing_more(attacks - 1), _showing_more(defences - 1)
    inverse = powers.conj()
    waves, halfway = np.ones_like(powers), np.empty_like(powers)
    # The weights are real, so viewing the waves as pairs of floats halves the work.
    wave_floats, halfway_floats = waves.view(float), halfway.view(float)
    for face in range(5, down_to - 1, -1):
        waves *= inverse
        np.matmul(defence[face - 1], wave_floats, out=halfway_floats)
        halfway *= powers
        by_attack = halfway_floats.reshape(attacks, -1)
        np.matmul(attack[face - 1], by_attack, out=wave_floats.reshape(attacks, -1))
    return waves


@lru_cache(maxsize=32)
def _showing_more(dice: int) -> Chances:
    """[face - 1, n, k]: of n dice known to show that face or more, the chance that k show more."""
    higher_faces = np.arange(5.0, 0, -1)[:, None, None]
    n, k = np.arange(dice + 1)[:, None], np.arange(1, dice + 1)
    # A binomial's first term, then each term over the one before.
    steps = np.concatenate(((higher_faces + 1) ** -n, higher_faces * (n - k + 1) / k), axis=2)
    return steps.cumprod(axis=2)


def _with_rerolls(powers: Waves, attack: Chances, defence: Chances) -> Waves:
    """The mean of z**hits, given the chances of each side's counts of 2+, 3+ and 4+.

    Rerolls leave 4, 5 and 6 equally likely, so the sweep holds that far. They tie the lower counts
    together, and those are summed out one at a time. Each comment lists the axes after the root.
    """
    attacks, defences, roots = powers.shape
    z = np.moveaxis(powers, 2, 0)
    high = np.moveaxis(_sweep(powers, down_to=WORST_KEPT), 2, 0) * z.conj()  # A4 D4
    ones = z[:, :, -1:] * z.conj()  # A2 D2

    low = attack.reshape(attacks, -1).T @ ones
    low = low.reshape(roots, attacks, attacks, defences) * z[:, :, None]  # A3 A4 D2
    low = z.conj().mT @ low.reshape(roots, attacks, -1)
    low = low.reshape(roots, defences, attacks, defences)  # D3 A4 D2
    high = high @ defence.reshape(-1, defences).T
    high = high.reshape(roots, attacks, defences, defences)  # A4 D2 D3
    means: Waves = np.einsum("rtaw,rawt,rat->r", low, high, z)
    return means


@lru_cache(maxsize=256)
def _low_faces(dice: int, rerolls: int) -> Chances:
    """[i, j, k]: the chance that after rerolls i dice show 2+, j show 3+ and k show 4+."""
    twos, threes, fours = _showing_more(dice)[: WORST_KEPT - 1]
    first_roll = twos[dice, :, None, None] * threes[:, :, None] * fours
    by_fours = first_roll.sum(axis=(0, 1))

    # Counted from the other end (dice below 2, below 3, below 4), picking up the lowest dice takes
    # the same number off each count.
    left = np.maximum(dice - np.arange(dice + 1) - rerolls, 0)
    below: Chances = np.zeros_like(first_roll)
    np.add.at(below, np.ix_(left, left, left), first_roll)

    # Roll them again one by one. A roll with fewer low dice than rerolls joins in later.
    below[0, 0, 0] = by_fours[dice - rerolls]
    for to_roll in range(rerolls - 1, -1, -1):
        sixth = below / 6
        below /= 2
        below[1:, 1:, 1:] += sixth[:-1, :-1, :-1]
        below[:, 1:, 1:] += sixth[:, :-1, :-1]
        below[:, :, 1:] += sixth[:, :, :-1]
        below[0, 0, 0] += by_fours[dice - to_roll]
    return below[::-1, ::-1, ::-1].copy()


def _sampled(
    attack: int, defence: int, attack_rerolls: int, defence_rerolls: int, samples: int
) -> Distribution:
    """An estimate. Counts are drawn, not dice, so its cost does not grow with the pools."""
    rng = np.random.default_rng([attack, defence, attack_rerolls, defence_rerolls])
    attacks = _sample_counts(attack, attack_rerolls, samples, rng)
    defences = _sample_counts(defence, defence_rerolls, samples, rng)
    better = attacks[:, 1:]
    hits = (np.minimum(better, defences[:, :-1]) - np.minimum(better, defences[:, 1:])).sum(axis=1)
    least = int(hits.min())
    return from_array(np.bincount(hits - least) / samples, least, exact=False)


def _sample_counts(
    dice: int, rerolls: int, samples: int, rng: np.random.Generator
) -> NDArray[np.int64]:
    """One row a roll: how many dice show 1+, 2+ and so on to 6."""

    def roll(count: int | NDArray[np.int64]) -> NDArray[np.int64]:
        return rng.multinomial(count, [1 / 6] * 6, samples).cumsum(axis=1)[:, ::-1]

    counts = roll(dice)
    if not rerolls:
        return counts
    picked_up = np.minimum(dice - counts[:, WORST_KEPT - 1], rerolls)
    kept: NDArray[np.int64] = np.minimum(counts, (dice - picked_up)[:, None])
    return kept + roll(picked_up)
