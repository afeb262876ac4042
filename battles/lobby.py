"""Getting people into seats: new battles, invitations, stand-in bots and rematches."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from armybuilder.models import Player
from armybuilder.tokens import new_token
from battles import play
from battles.engine.contract import IllegalAction, Ruleset, Setup
from battles.engine.namesakes import numbered_by_seat
from battles.models import Battle, Seat
from battles.storage.changes import announce
from battles.storage.packing import pack


class SeatTaken(Exception):
    """An invitation seats one person."""


def player_seat(player: Player, name: str, entry: Any) -> Seat:
    return Seat(player=player, name=name, entry=msgspec.to_builtins(entry))


def bot_seat(level: str, entry: Any) -> Seat:
    name = f"{level.capitalize()} bot"
    return Seat(bot=level, name=name, entry=msgspec.to_builtins(entry), feeds="audience")


def program_seat(name: str, entry: Any) -> Seat:
    entry = msgspec.to_builtins(entry)
    return Seat(token=new_token(), name=name or "Program", entry=entry, feeds="audience")


def open_seat() -> Seat:
    return Seat(is_open=True, invitation=new_token())


@transaction.atomic
def open_battle(
    ruleset: Ruleset,
    seats: Sequence[Seat],
    *,
    host: Player | None,
    house_rules: Any = None,
    turn_clock: timedelta | None = None,
) -> Battle:
    """Create a battle, and begin it unless a seat is still open. Raises `BadSetup`."""
    battle = Battle.objects.create(
        game_id=ruleset.id,
        host=host,
        house_rules=msgspec.to_builtins(house_rules or ruleset.game.house_rules_type()),
        turn_clock=turn_clock,
    )
    for number, seat in enumerate(seats):
        seat.battle, seat.number = battle, number
        seat.name = seat.name or _default_name(number)
    Seat.objects.bulk_create(seats)
    _begin_when_full(battle)
    return battle


def quick_battle(ruleset: Ruleset, player: Player) -> Battle:
    """Something ready to play, against the easy bot."""
    mine, *others = ruleset.sample_setup(Random()).entries
    seats = [player_seat(player, player.name, mine), *(bot_seat("easy", entry) for entry in others)]
    return open_battle(ruleset, seats, host=player)


@transaction.atomic
def fill_seat(invitation: str, newcomer: Seat) -> Battle:
    """Put a player or a bot in an open seat.

    Raises `SeatTaken`, `BadSetup`, or `Battle.DoesNotExist` if it has been called off.
    """
    battle = Battle.objects.get(seats__invitation=invitation)
    battle.lock()
    seat = next((seat for seat in battle.seating if seat.invitation == invitation), None)
    if seat is None or not seat.is_open:
        raise SeatTaken
    seat.is_open = False
    seat.player, seat.bot, seat.feeds = newcomer.player, newcomer.bot, newcomer.feeds
    seat.name = newcomer.name or seat.name
    seat.entry = newcomer.entry
    seat.save()
    _begin_when_full(battle)
    announce(battle)
    return battle


def likely_entry(battle: Battle, seat: Seat) -> Any:
    """A sample for a seat whose player has not chosen."""
    return battle.ruleset.game.sample_entries(len(battle.seating), Random())[seat.number]


def can_seat_stand_in(battle: Battle, asker: Seat) -> bool:
    is_waiting = battle.out_of_time and asker.number != battle.waiting_on
    return is_waiting and play.is_in_play(battle, asker)


@transaction.atomic
def seat_stand_in(battle: Battle, asker: Seat) -> None:
    """Let a bot play for the seat whose clock has run out, until its player is back."""
    battle.lock()
    late = battle.waiting_seat
    if late is None or not can_seat_stand_in(battle, battle.seating[asker.number]):
        raise IllegalAction("A bot can stand in only for a player whose clock has run out.")
    late.bot = "easy"
    late.save(update_fields=["bot"])
    announce(battle)


@transaction.atomic
def take_seat_back(battle: Battle, seat: Seat) -> None:
    battle.lock()
    seat = battle.seating[seat.number]
    if seat.has_stand_in:
        seat.bot = ""
        seat.save(update_fields=["bot"])
        _restart_clock(battle, seat)
        announce(battle)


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
    )
    battle.save(update_fields=["rematch"])
    announce(battle)
    return battle.rematch


def agree(battle: Battle, seats: Sequence[Seat]) -> None:
    """Coming to a rematch starts a player's clock, though they may still decline it."""
    if all(seat.has_agreed for seat in seats):
        return
    with transaction.atomic():
        battle.lock()
        for seat in (battle.seating[seat.number] for seat in seats):
            if not seat.has_agreed:
                seat.has_agreed = True
                seat.save(update_fields=["has_agreed"])
                _restart_clock(battle, seat)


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
        _delete(battle)
        return
    seat = battle.seats_of(player)[0]
    verb = "withdrew" if battle.is_hosted_by(player) else "declined"
    battle.is_called_off = True
    battle.save(update_fields=["is_called_off"])
    play.end_without_result(battle, seat, f"{seat.name} {verb} the rematch.")


def note_presence(battle: Battle, seats: Sequence[Seat], seen: int) -> None:
    """A player has the table in view, and has seen this far."""
    is_news = not seats[0].is_present and any(
        seat.player_id and seat not in seats for seat in battle.seating
    )
    agree(battle, seats)
    now = timezone.now()
    for seat in seats:
        present = battle.seating[seat.number]
        present.seen_at, present.seen_number = now, seen
        # A seat that its player has just left is not touched.
        own = battle.seats.filter(pk=seat.pk, player=seat.player_id)
        own.update(seen_at=now, seen_number=seen)
    if is_news:
        announce(battle)


def _restart_clock(battle: Battle, seat: Seat) -> None:
    if battle.waiting_on == seat.number:
        battle.waiting_since = timezone.now()
        battle.save(update_fields=["waiting_since"])


@transaction.atomic
def delete_battle(battle: Battle, player: Player | None) -> None:
    battle.lock()
    if not battle.can_be_deleted_by(player):
        raise IllegalAction("Another player sits at this battle, so it is theirs too.")
    _delete(battle)


def _delete(battle: Battle) -> None:
    announce(battle)
    battle.delete()


@transaction.atomic
def leave_all(player: Player) -> None:
    """Take a player out of their battles. Those that nobody else sits at go with them."""
    # While this waits for a lock, an opponent may be laying a rematch. So look again afterwards.
    while battles := list(Battle.objects.of(player).select_for_update().order_by("pk")):
        for battle in battles:
            _leave(battle, player)


def _leave(battle: Battle, player: Player) -> None:
    others, is_host = battle.seats_of_others(player), battle.is_hosted_by(player)
    is_lobby = battle.status == Battle.Status.LOBBY
    if not others and (is_host or not is_lobby):
        _delete(battle)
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


def _reopen(seat: Seat) -> None:
    reopened = open_seat()
    reopened.pk, reopened.battle, reopened.number = seat.pk, seat.battle, seat.number
    reopened.name = _default_name(seat.number)
    reopened.save()


def _leave_begun(battle: Battle, player: Player) -> None:
    if can_call_off(battle, player):
        call_off(battle, player)
    for seat in battle.seats_of(player):
        if battle.status == Battle.Status.PLAYING and not seat.has_left:
            play.resign(battle, seat)
    battle.seats.filter(player=player).update(name="A former player", player=None)


def _default_name(number: int) -> str:
    return f"Player {number + 1}"


def _same_again(seat: Seat, asker: Player) -> Seat:
    if seat.player_id is None:
        return bot_seat(seat.bot, seat.entry) if seat.bot else open_seat()
    kept = {name: getattr(seat, name) for name in ("player_id", "name", "entry", "orders", "feeds")}
    is_asked = seat.player_id != asker.pk
    return Seat(has_agreed=not is_asked, may_decline=is_asked, **kept)


def _begin_when_full(battle: Battle) -> None:
    seats = battle.seating
    chosen = [seat.typed_entry for seat in seats if not seat.is_open]
    if not chosen:
        return
    # An open seat is tried with a copy of another's entry, to refuse early what cannot be played.
    entries = tuple(chosen[0] if seat.is_open else seat.typed_entry for seat in seats)
    names = numbered_by_seat([seat.name for seat in seats], longest=90)
    setup = Setup(battle.typed_house_rules, entries, tuple(names))
    game = battle.ruleset.game(setup)
    if len(chosen) < len(seats):
        return
    for seat, name in zip(seats, setup.names, strict=True):
        seat.name = name
    Seat.objects.bulk_update(seats, ["name"])
    battle.packed_setup, battle.packed_derived = pack(setup), pack(game.derived)
    battle.rules_version = game.rules_version
    battle.save(update_fields=["packed_setup", "packed_derived", "rules_version"])
    play.begin(battle)
