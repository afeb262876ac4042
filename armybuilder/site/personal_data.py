"""Everything that both apps hold about one player: to hand over, or to erase."""

from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F

from armybuilder.models import Player, Snack
from armybuilder.models.army import armies_as_data
from battles import lobby
from battles.lobby.records import record_of
from battles.models import Battle, Challenge, Subscription
from battles.nights import personal_data as nights
from battles.storage.packing import unpack
from battles.table.verdicts import verdict_of


def export(player: Player) -> dict[str, Any]:
    battles = Battle.objects.of(player).order_by("created")
    return {
        "name": player.name,
        "account": player.user.get_username() if player.user else None,
        "allergies": player.allergies,
        "wants_alcohol": player.wants_alcohol,
        "devices": list(player.devices.values("description", "added", "last_seen")),
        "alerts": list(
            Subscription.objects.of(player.pk).values("created", on=F("device__description"))
        ),
        "armies": armies_as_data(player),
        "earlier_formats": [
            msgspec.to_builtins(format)
            for army in player.armies.all()
            for format in army.earlier_formats
        ],
        "snacks": [
            msgspec.to_builtins(snack.label) for snack in Snack.objects.filter(owner=player)
        ],
        "keepsakes": list(player.keepsakes.values("game", "name", "entry")),
        "lab_tests": list(player.lab_jobs.values("created", "experiment_data", "findings_data")),
        "ladder_stars": Challenge.objects.filter(player=player).best_stars(),
        "record": record_of(player)._asdict(),
        "nights": nights.export(player),
        "battles": [_battle(battle, player) for battle in battles],
    }


def _battle(battle: Battle, player: Player) -> dict[str, Any]:
    """With neither the seed nor anything private to another seat."""
    own_seats = battle.seats.filter(player=player).values(
        "number", "entry", "orders", "feeds", "cheer"
    )
    log = battle.moves.values_list("number", "seat", "action", "packed_events")
    return {
        "id": battle.id,
        "game": battle.game_id,
        "lesson": battle.lesson,
        "status": battle.status,
        "result": msgspec.to_builtins(verdict_of(battle)),
        "created": battle.created,
        "house_rules": battle.house_rules,
        "players": [seat.name for seat in battle.seating],
        "my_seats": [seat | {"allergies": player.allergies} for seat in own_seats],
        "log": [
            {"number": number, "seat": seat, "action": action, "events": unpack(events)}
            for number, seat, action, events in log
        ],
    }


@transaction.atomic
def erase(player: Player) -> bool:
    """Delete a player and all that is theirs. False if they were already adopted or deleted."""
    if not Player.objects.locked().filter(pk=player.pk).first():
        return False
    nights.leave_all(player)
    # Wait for moves and rematches under way before reading anything that they might change.
    list(Battle.objects.of(player).select_for_update().order_by("pk").values_list("pk"))
    player.lock_belongings()
    lobby.leave_all(player)
    (player.user or player).delete()
    return True
