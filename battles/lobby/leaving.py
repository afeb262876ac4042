"""Taking a player whose data is being deleted out of their battles."""

from django.db import transaction

from armybuilder.models import Player
from armybuilder.tokens import new_token
from battles import play
from battles.lobby.rematches import call_off, can_call_off
from battles.lobby.seating import default_name, delete, open_seat, public_seat
from battles.models import Battle, Seat
from battles.storage.changes import announce


@transaction.atomic
def leave_all(player: Player) -> None:
    """Take a player out of their battles. Those that nobody else sits at go with them."""
    # While this waits for a lock, an opponent may be laying a rematch. So look again afterwards.
    while battles := list(Battle.objects.of(player).select_for_update().order_by("pk")):
        for battle in battles:
            _leave(battle, player)


def _leave(battle: Battle, player: Player) -> None:
    battle.lock()
    others, is_host = battle.seats_of_others(player), battle.is_hosted_by(player)
    is_lobby = battle.status == Battle.Status.LOBBY
    is_a_programs = battle.host_id is None and any(seat.is_program for seat in battle.seating)
    if not others and not is_a_programs and (is_host or not is_lobby):
        delete(battle)
        return
    announce(battle)
    if is_lobby:
        for seat in battle.seats_of(player):
            _reopen(seat)
    else:
        _leave_begun(battle, player)
    if is_host:
        # Only a lobby's host sees its invitations, so it needs one.
        battle.host_id = others[0].player_id if is_lobby else None
        battle.save(update_fields=["host"])
        if is_lobby:  # The new host must not be shown the old one's tokens.
            for seat in battle.seats.exclude(token=""):
                seat.token = new_token()
                seat.save(update_fields=["token"])


def _reopen(seat: Seat) -> None:
    reopened = public_seat() if seat.is_public else open_seat()
    reopened.pk, reopened.battle, reopened.number = seat.pk, seat.battle, seat.number
    reopened.name = default_name(seat.number)
    if seat.battle.host_id is None:  # Nobody would be shown a new invitation.
        reopened.invitation = seat.invitation
    reopened.save()


def _leave_begun(battle: Battle, player: Player) -> None:
    if can_call_off(battle, player):
        call_off(battle, player)
    for seat in battle.seats_of(player):
        if battle.status == Battle.Status.PLAYING and not seat.has_left:
            play.resign(battle, seat)
    battle.seats.filter(player=player).update(name="A former player", player=None, cheer="")
