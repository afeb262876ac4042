"""Dice, drawn as dice."""

from collections import Counter

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from battles.engine.events import Pool

register = template.Library()

MOST_DRAWN = 40  # Past this, a count of each face reads better.


@register.filter
def working(pool: Pool) -> str:
    """How a pool came about: "8 dice, −2 range, −1 Flexible"."""
    parts = [
        f"{modifier.amount:{'+' if place else ''}}".replace("-", "−") + f" {modifier.label}"
        for place, modifier in enumerate(pool.modifiers)
    ]
    if pool.rerolled:
        parts.append(f"{len(pool.rerolled)} rerolled")
    return ", ".join(parts)


@register.simple_tag
def draw_dice(pool: Pool) -> SafeString:
    scored = set(pool.successes)
    dice = [(face, place in scored) for place, face in enumerate(pool.faces)]
    if len(dice) <= MOST_DRAWN:
        groups = [(face, hit, "") for face, hit in dice]
    else:
        groups = [(*die, f"×{count}") for die, count in sorted(Counter(dice).items(), reverse=True)]
    drawn = format_html_join(
        "",
        '<i class="die {}{}">{}</i>{}',
        (
            (f"pips-{face}" if pool.sides == 6 else "many-sided", " hit" * hit, face, times)
            for face, hit, times in groups
        ),
    )
    said = ", ".join(f"{face}{times}" for face, _, times in groups) or "No dice"
    return format_html('<p class="dice" role="img" aria-label="{}">{}</p>', said, drawn)
