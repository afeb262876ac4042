"""Offering the same battle again, and calling that off."""

from django.db import transaction

from armybuilder.models import Player
from battles import play
from battles.engine.contract import IllegalAction
from battles.lobby.seating import bot_seat, delete, open_battle, open_seat, program_seat
from battles.models import Battle, Seat
from battles.storage.changes import announce


@transaction.atomic
def rematch(battle: Battle, player: Player) -> Battle:
    """The same seats, entries and rules, with new dice. Everyone who asks gets the same one."""
    battle.lock()
    if battle.status != Battle.Status.OVER:
        raise IllegalAction("Finish this battle first.")
    if laid := battle.standing_rematch:
        return laid
    battle.rematch = open_battle(
        battle.ruleset,
        [_same_again(seat, player) for seat in battle.seating],
        host=player,
        house_rules=battle.typed_house_rules,
        turn_clock=battle.turn_clock,
        table=battle.game.setup.table,
    )
    battle.save(update_fields=["rematch"])
    announce(battle)
    return battle.rematch


def can_call_off(battle: Battle, player: Player | None) -> bool:
    """Whoever asked for a rematch may withdraw it, and the others decline it until they play."""
    may = (seat.may_decline or battle.is_hosted_by(player) for seat in battle.seats_of(player))
    return battle.is_on_offer and any(may)


@transaction.atomic
def call_off(battle: Battle, player: Player) -> None:
    """Decline or withdraw a rematch. Nobody wins or loses it."""
    battle.lock()
    if battle.is_called_off:
        return
    if not can_call_off(battle, player):
        raise IllegalAction("It is too late to call this battle off, but you can resign.")
    for earlier in Battle.objects.filter(rematch=battle):
        announce(earlier)
    if battle.status == Battle.Status.LOBBY:
        delete(battle)
        return
    seat = battle.seats_of(player)[0]
    verb = "withdrew" if battle.is_hosted_by(player) else "declined"
    battle.is_called_off = True
    battle.save(update_fields=["is_called_off"])
    play.end_without_result(battle, seat, f"{seat.name} {verb} the rematch.")


def _same_again(seat: Seat, asker: Player) -> Seat:
    if seat.is_program:  # With a new token, as the asker becomes the host and is shown it.
        return program_seat(seat.name, seat.entry)
    if seat.player_id is None:
        return bot_seat(seat.bot, seat.entry) if seat.bot else open_seat()
    kept = {name: getattr(seat, name) for name in ("player_id", "name", "entry", "orders", "feeds")}
    is_asked = seat.player_id != asker.pk
    return Seat(has_agreed=not is_asked, may_decline=is_asked, **kept)
