"""The odds of an attack, in words that a child can act on."""

from collections.abc import Callable

from battles.engine.odds.chances import Chances, chances_of, percent
from battles.engine.odds.distribution import Odds

_FAIR_CHANCE = 0.2


def appeal(odds: Odds) -> tuple[bool, float]:
    """The attack to put first has most. One that is likely to eat it all beats more damage."""
    return _is_likely_to_kill(odds), odds.damage.mean


def _is_likely_to_kill(odds: Odds) -> bool:
    return odds.to_kill is not None and odds.damage.median >= odds.to_kill


def forecast(odds: Odds, eaten_by: Callable[[int], str]) -> Chances:
    """`eaten_by` says what so much damage would eat ("3 gummy bears"), or "" for nothing.

    "Likely" is what happens at least half the time.
    """
    likely = odds.damage.median
    if _is_likely_to_kill(odds):
        return chances_of(odds, "Likely to eat it all", "eat it?")
    if likely:
        eaten = eaten_by(likely)
        words = f"Likely to do {likely} damage{f', and eat {eaten}' if eaten else ''}"
        return chances_of(odds, words, f"−{likely}?")
    chance = odds.damage.at_least(1)
    if chance:
        words = "Might hurt it" if chance >= _FAIR_CHANCE else "Unlikely to hurt it"
        return chances_of(odds, words, f"{percent(chance)} hit")
    return chances_of(odds, "Cannot hurt it", "0")
