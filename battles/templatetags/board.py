"""Attributes that make a part of a drawn board answer to a tap or a key."""

from typing import Any

import msgspec
from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from battles.boards.base import Choice

register = template.Library()


@register.filter
def as_json(action: Any) -> str:
    return msgspec.json.encode(action).decode()


@register.filter
def behaviour(choice: Choice) -> SafeString:
    if choice.action is not None:
        return format_html('data-action="{}"', as_json(choice.action))
    if choice.pick is not None:
        return format_html('data-pick="{}"', choice.pick)
    return format_html('data-why="{}"', choice.why_not)


@register.filter
def tappable(choice: Choice | None) -> str:
    """Makes an SVG element a button: `<g {{ piece.choice|tappable }}>`."""
    if not choice:
        return ""
    name = ". ".join(filter(None, [choice.label, choice.detail]))
    return format_html('role="button" tabindex="0" aria-label="{}" {}', name, behaviour(choice))
