"""Getting people into seats: new battles, invitations, stand-in bots and rematches."""

from collections import Counter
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
from battles.live import announce
from battles.models import Battle, Seat
from battles.packing import pack


class SeatTaken(Exception):
    """An invitation seats one person."""


def player_seat(player: Player, name: str, entry: Any) -> Seat:
    return Seat(player=player, name=name, entry=msgspec.to_builtins(entry))


def bot_seat(level: str, entry: Any) -> Seat:
    name = f"{level.capitalize()} bot"
    return Seat(bot=level, name=name, entry=msgspec.to_builtins(entry), feeds="audience")


def open_seat() -> Seat:
    return Seat(is_open=True, invitation=new_token())


@transaction.atomic
def open_battle(
    ruleset: Ruleset,
    seats: Sequence[Seat],
    *,
    host: Player,
    house_rules: Any = None,
    turn_clock: timedelta | None = None,
) -> Battle:
    """Lay a table, and begin unless a seat is still open. Raises `BadSetup`."""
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
    """Put a player or a bot in an open seat. Raises `SeatTaken` or `BadSetup`."""
    battle = _locked(Battle.objects.get(seats__invitation=invitation))
    seat = next(seat for seat in battle.seating if seat.invitation == invitation)
    if not seat.is_open:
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
    return battle.out_of_time and asker.number != battle.waiting_on and not asker.has_left


@transaction.atomic
def seat_stand_in(battle: Battle, asker: Seat) -> None:
    """Let a bot play for the seat whose clock has run out, until its player is back."""
    battle = _locked(battle)
    late = battle.waiting_seat
    if late is None or not can_seat_stand_in(battle, asker):
        raise IllegalAction("A bot can stand in only for a player whose clock has run out.")
    late.bot = "easy"
    late.save(update_fields=["bot"])
    announce(battle)


@transaction.atomic
def take_seat_back(battle: Battle, seat: Seat) -> None:
    if seat.bot:
        seat.bot = ""
        seat.save(update_fields=["bot"])
        _restart_clock(battle, seat)
        announce(battle)


@transaction.atomic
def rematch(battle: Battle, player: Player) -> Battle:
    """The same seats, entries and rules, with new dice. Everyone who asks gets the same one."""
    battle = _locked(battle)
    if battle.status != Battle.Status.OVER:
        raise IllegalAction("Finish this battle first.")
    if battle.rematch is None:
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
    """Coming to a rematch is agreeing to it. Only then does a player's clock start."""
    for seat in seats:
        if not seat.has_agreed:
            seat.has_agreed = True
            seat.save(update_fields=["has_agreed"])
            _restart_clock(battle, seat)


def _restart_clock(battle: Battle, seat: Seat) -> None:
    if battle.waiting_on == seat.number:
        battle.waiting_since = timezone.now()
        battle.save(update_fields=["waiting_since"])


@transaction.atomic
def leave_all(player: Player) -> None:
    """Take a player out of their battles. Those that nobody else sits at go with them."""
    for battle in Battle.objects.of(player).select_for_update():
        announce(battle)
        if battle.status == Battle.Status.LOBBY and not battle.is_hosted_by(player):
            for seat in battle.seats_of(player):
                reopened = open_seat()
                reopened.pk, reopened.battle, reopened.number = seat.pk, battle, seat.number
                reopened.name = _default_name(seat.number)
                reopened.save()
            continue
        if not battle.is_shared_beyond(player):
            battle.delete()
            continue
        for seat in battle.seats_of(player):
            if battle.status == Battle.Status.PLAYING and not seat.has_left:
                play.resign(battle, seat)
            seat.name, seat.player, seat.allergies = "A former player", None, []
            seat.save()


def _default_name(number: int) -> str:
    return f"Player {number + 1}"


def _same_again(seat: Seat, asker: Player) -> Seat:
    if seat.player_id is None:
        return bot_seat(seat.bot, seat.entry) if seat.bot else open_seat()
    kept = ("player_id", "name", "entry", "orders", "feeds", "allergies")
    return Seat(
        has_agreed=seat.player_id == asker.pk, **{field: getattr(seat, field) for field in kept}
    )


def _locked(battle: Battle) -> Battle:
    return Battle.objects.select_for_update().get(pk=battle.pk)


def _begin_when_full(battle: Battle) -> None:
    seats = battle.seating
    chosen = [seat.typed_entry for seat in seats if not seat.is_open]
    if not chosen:
        return
    # An open seat is tried with a copy of another's entry, to refuse early what cannot be played.
    entries = tuple(chosen[0] if seat.is_open else seat.typed_entry for seat in seats)
    setup = Setup(battle.typed_house_rules, entries, _distinct([seat.name for seat in seats]))
    battle.ruleset.game(setup)
    if len(chosen) < len(seats):
        return
    for seat, name in zip(seats, setup.names, strict=True):
        seat.name = name
    Seat.objects.bulk_update(seats, ["name"])
    battle.packed_setup = pack(setup)
    battle.save(update_fields=["packed_setup"])
    play.begin(battle)


def _distinct(names: list[str]) -> tuple[str, ...]:
    """Number the namesakes by seat, so that the log can tell them apart."""
    uses = Counter(names)
    return tuple(
        f"{name[:90]} {seat + 1}" if uses[name] > 1 else name for seat, name in enumerate(names)
    )
