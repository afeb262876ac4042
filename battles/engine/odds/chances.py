"""Odds, small enough for a button."""

from msgspec import Struct

from battles.engine.odds.distribution import Odds

MOST_BARS = 12


class Chances(Struct, frozen=True, omit_defaults=True):
    words: str  # "Likely to eat 2".
    figures: str = ""  # "2.3 damage on average, 45% to kill".
    tag: str = ""  # A few characters, drawn on the target.
    bars: tuple[int, ...] = ()  # The distribution from no damage up, the tallest being 100.


def chances_of(odds: Odds, words: str, tag: str = "") -> Chances:
    figures = f"{odds.damage.mean:.1f} {odds.of} on average"
    if odds.kill_chance:
        figures += f", {percent(odds.kill_chance)} to kill"
    return Chances(
        words, figures if odds.damage.exact else f"{figures} (estimate)", tag, _bars(odds)
    )


def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility into a certainty."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def _bars(odds: Odds) -> tuple[int, ...]:
    likely = {amount: chance for amount, chance in odds.damage.chances.items() if chance > 0.001}
    per_bar = max(likely, default=0) // MOST_BARS + 1
    bars = [0.0] * max(4, max(likely, default=0) // per_bar + 1)
    for amount, chance in likely.items():
        bars[amount // per_bar] += chance
    tallest = max(bars) or 1
    return tuple(round(100 * bar / tallest) for bar in bars)
