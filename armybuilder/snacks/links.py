"""Addresses of the snack pages, which remember the army that the player came from."""

from functools import cache
from urllib.parse import quote_plus

from django.http import HttpRequest
from django.urls import reverse

from armybuilder.models import Army, Snack
from armybuilder.players.identity import current_player
from armybuilder.rules.rulesets.previews import Need, need_of

_ANY_TOKEN = "TOKEN"


def army_being_built(request: HttpRequest) -> Army | None:
    """The player's own army that this page was opened from."""
    army_id = request.GET.get("army", "")
    player = current_player(request) if army_id.isprintable() and army_id else None
    return Army.objects.owned_by(player, army_id) if player else None


def snack_url(name: str, army: Army | None, snack: Snack | None = None, /, **query: str) -> str:
    """The address of one of the snack pages, which remembers the army."""
    path = _path_with(f"snacks:{name}", snack.token) if snack else _path(f"snacks:{name}")
    given = {"army": army.id if army else "", **query}
    encoded = "&".join(f"{key}={quote_plus(value)}" for key, value in given.items() if value)
    return f"{path}?{encoded}" if encoded else path


def adding_url(army: Army) -> str:
    return _path_with("armies:add-unit", army.id)


def _path_with(name: str, token: str) -> str:
    return _path(name, _ANY_TOKEN).replace(_ANY_TOKEN, token)


@cache  # A page of snacks has dozens of links, and reversing is slow.
def _path(name: str, *args: str) -> str:
    return reverse(name, args=args)


def question_url(snack: Snack, army: Army) -> str | None:
    """Where the player supplies what the snack lacks for this army, if it lacks anything."""
    return answering_url(need_of(snack.label, army.as_rules(())), snack, army)


def answering_url(need: Need | None, snack: Snack, army: Army) -> str | None:
    return snack_url("weigh" if need == "weight" else "correct", army, snack) if need else None
