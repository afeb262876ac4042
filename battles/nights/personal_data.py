"""What nights hold about one player: to hand over, or to erase."""

from typing import Any

from armybuilder.models import Player
from battles.nights import running
from battles.nights.models import Entrant, Night


def export(player: Player) -> list[dict[str, Any]]:
    """With nobody else's allergies, not even those that an organiser typed."""
    return [_night(night, player) for night in Night.objects.of(player)]


def _night(night: Night, player: Player) -> dict[str, Any]:
    own = night.entrant_set.filter(player=player).values("name", "army", "dealt", "has_left")
    settings = ("format_code", "table", "system", "ruled_out", "budget", "currency")
    organised = {name: getattr(night, name) for name in settings}
    organised["shelf"] = [snack.data for snack in night.shelf.all()]
    return {
        "id": night.id,
        "name": night.name,
        "game": night.game_id,
        "organised": organised if night.is_organised_by(player) else None,
        "joined_as": list(own),
        "pairings": [
            {"round": each.round, "players": [*map(str, each.sides)], "result": each.result}
            for each in night.pairings
        ],
    }


def leave_all(player: Player) -> None:
    """The nights that they organise go with them. In the others, their results lose their name."""
    for night in Night.objects.of(player).order_by("pk").select_for_update():
        for entrant_id in night.entrant_set.filter(player=player).values_list("pk", flat=True):
            running.leave(night, entrant_id)
    Entrant.objects.filter(player=player).update(name="A former player", player=None, dealt=None)
