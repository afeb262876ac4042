"""Addresses of the snack pages, which remember the army that the player came from."""

from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from armybuilder.models import Army, Snack
from armybuilder.players.identity import current_player
from armybuilder.rules.rulesets.previews import need_of


def army_being_built(request: HttpRequest) -> Army | None:
    """The player's own army that this page was opened from."""
    army_id = request.GET.get("army", "")
    player = current_player(request) if army_id.isprintable() and army_id else None
    return Army.objects.filter(id=army_id, owner=player).first() if player else None


def snack_url(name: str, army: Army | None, snack: Snack | None = None, /, **query: str) -> str:
    """The address of one of the snack pages, which remembers the army."""
    path = reverse(f"snacks:{name}", args=[snack.token] if snack else [])
    query = {
        key: value for key, value in {"army": army.id if army else "", **query}.items() if value
    }
    return f"{path}?{urlencode(query)}" if query else path


def question_url(snack: Snack, army: Army) -> str | None:
    """Where the player supplies what the snack lacks for this army, if it lacks anything."""
    need = need_of(snack.label, army.as_rules(()))
    return snack_url("weigh" if need == "weight" else "correct", army, snack) if need else None
