"""Odds, small enough for a button."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from battles.engine.odds.distribution import Odds

register = template.Library()

MOST_BARS = 12
WIDTH, HEIGHT = 48, 24


@register.filter
def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility into a certainty."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


@register.filter
def in_words(odds: Odds) -> str:
    words = f"{odds.damage.mean:.1f} {odds.of} on average"
    if odds.kill_chance:
        words += f", {percent(odds.kill_chance)} to kill"
    return words if odds.damage.exact else f"{words} (estimate)"


@register.filter
def sparkline(odds: Odds) -> SafeString:
    """The distribution as bars, from no damage on the left."""
    likely = {amount: chance for amount, chance in odds.damage.chances.items() if chance > 0.001}
    per_bar = max(likely, default=0) // MOST_BARS + 1
    bars = [0.0] * max(4, max(likely, default=0) // per_bar + 1)
    for amount, chance in likely.items():
        bars[amount // per_bar] += chance
    width, tallest = WIDTH // len(bars), max(bars) or 1
    heights = (max(1, round(HEIGHT * bar / tallest)) for bar in bars)
    rectangles = format_html_join(
        "",
        '<rect x="{}" y="{}" width="{}" height="{}"/>',
        (
            (place * width, HEIGHT - height, width - 1, height)
            for place, height in enumerate(heights)
        ),
    )
    return format_html(
        '<svg class="sparkline" viewBox="0 0 {} {}" aria-hidden="true">{}</svg>',
        WIDTH,
        HEIGHT,
        rectangles,
    )
