"""The snack drawings of static/img/snacks.svg, for pages and for boards."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.labels.label import Label

register = template.Library()

# Three tooth marks in the top right corner. A shape needs no id, as a <clipPath> would.
_BITE = (
    "polygon(-20% -20%,52% -20%,50% 4%,45% 11%,44% 19%,47% 26%,54% 30%,52% 38%,55% 45%,62% 49%,"
    "70% 47%,74% 54%,81% 57%,89% 56%,96% 51%,120% 48%,120% 120%,-20% 120%) fill-box"
)


@register.simple_tag
def snack_icon(snack: Label | str, bitten: bool = False) -> SafeString:
    """A decorative drawing of a label or a kind, 32 px unless CSS sizes `.snack-icon`."""
    return _icon(kind_of(snack) if isinstance(snack, Label) else snack, bitten)


@cache
def _icon(kind: str, bitten: bool) -> SafeString:
    return format_html(
        '<svg class="snack-icon" width="32" height="32" viewBox="0 0 48 48" aria-hidden="true">'
        "{}</svg>",
        snack_use(kind, 24, 24, 45, bitten),
    )


@register.simple_tag
def snack_use(
    snack: Label | str, x: float, y: float, size: float, bitten: bool = False
) -> SafeString:
    """The drawing inside another SVG: a square of `size`, centred on (x, y)."""
    return format_html(
        '<use href="{0}#{1}" x="{2}" y="{3}" width="{4}" height="{4}"{5}/>',
        _sprite_url(),
        kind_of(snack) if isinstance(snack, Label) else snack,
        f"{x - size / 2:g}",
        f"{y - size / 2:g}",
        f"{size:g}",
        format_html(' clip-path="{}"', _BITE) if bitten else "",
    )


@cache
def _sprite_url() -> str:
    return static("img/snacks.svg")
