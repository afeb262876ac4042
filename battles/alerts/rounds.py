"""Telling a night's players where they sit next."""

from collections.abc import Iterator, Sequence

from django.utils import timezone

from battles.alerts.due import Alert
from battles.models import Seat
from battles.nights.models import Night, Pairing


def alerts_of_round(night: Night, pairings: Sequence[Pairing]) -> list[Alert]:
    """They stand for each battle's first turn too, which then gets no alert of its own."""
    battles = [pairing.battle_id for pairing in pairings if pairing.battle_id]
    Seat.objects.filter(battle__in=battles).update(alerted_to=timezone.now())
    title, path = f"Round {night.round} of {night} is paired", night.get_absolute_url()
    return [Alert(player, title, where, path) for each in pairings for player, where in _told(each)]


def _told(pairing: Pairing) -> Iterator[tuple[int, str]]:
    for entrant, opponent in ((pairing.first, pairing.second), (pairing.second, pairing.first)):
        if entrant and entrant.player_id:
            where = f"Table {pairing.table}, against {opponent}." if opponent else "You have a bye."
            yield entrant.player_id, where
