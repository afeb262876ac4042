"""Getting people, bots and programs into seats: new battles and invitations."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any, cast

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from armybuilder.models import Player
from armybuilder.rules.armies.army import RulesetId
from armybuilder.rules.armies.format_samples import deal_samples
from armybuilder.rules.armies.formats import Format, built_in_formats, in_format
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.tokens import new_token
from battles import play
from battles.engine.battlefield.formats import agreed_format, rules_of
from battles.engine.contract import BadSetup, IllegalAction, Ruleset, Setup, TableKind
from battles.engine.namesakes import numbered_by_seat
from battles.lessons.catalogue import Lesson
from battles.lobby.challenges import check_may_post
from battles.models import Battle, Seat
from battles.models.battle import new_seed
from battles.storage.changes import announce
from battles.storage.packing import pack


class SeatTaken(Exception):
    """An invitation seats one person."""


def player_seat(player: Player, name: str, entry: Any) -> Seat:
    return Seat(player=player, name=name, entry=msgspec.to_builtins(entry))


def bot_seat(level: str, entry: Any, name: str = "") -> Seat:
    name = name or f"{level.capitalize()} bot"
    return Seat(bot=level, name=name, entry=msgspec.to_builtins(entry), feeds="audience")


def program_seat(name: str, entry: Any) -> Seat:
    entry = msgspec.to_builtins(entry)
    return Seat(token=new_token(), name=name or "Program", entry=entry, feeds="audience")


def open_seat(name: str = "", entry: Any = None) -> Seat:
    """Without an entry, whoever accepts the invitation chooses their own."""
    return Seat(is_open=True, invitation=new_token(), name=name, entry=msgspec.to_builtins(entry))


def public_seat() -> Seat:
    """An open challenge: its invitation is shown to everyone."""
    return Seat(is_open=True, is_public=True, invitation=new_token())


@transaction.atomic
def open_battle(
    ruleset: Ruleset,
    seats: Sequence[Seat],
    *,
    host: Player | None,
    house_rules: Any = None,
    turn_clock: timedelta | None = None,
    lesson: Lesson | None = None,
    table: TableKind = "online",
) -> Battle:
    """Create a battle, and begin it unless a seat is still open. Raises `BadSetup`.

    One that a program sets up has no host.
    """
    if any(seat.is_public for seat in seats):
        check_may_post(host, turn_clock)
    battle = Battle.objects.create(
        game_id=ruleset.id,
        table=table,
        host=host,
        house_rules=msgspec.to_builtins(house_rules or ruleset.game.house_rules_type()),
        turn_clock=turn_clock,
        lesson=lesson.id if lesson else "",
        seed=lesson.seed if lesson else new_seed(),
    )
    for number, seat in enumerate(seats):
        seat.battle, seat.number = battle, number
        seat.name = seat.name or default_name(number)
    Seat.objects.bulk_create(seats)
    _begin_when_full(battle)
    return battle


def quick_battle(ruleset: Ruleset, player: Player) -> Battle:
    """Something ready to play, against the easy bot. It is small until they have finished one."""
    kind, rng, rules = ruleset.game, Random(), None
    finished = Battle.objects.of(player).filter(game_id=ruleset.id, status=Battle.Status.OVER)
    if not (played := finished.count()):
        entries = kind.starter_entries(kind.seat_counts.start, rng)
    elif ruleset.id in ARMY_RULESETS:
        format = _quick_format(ARMY_RULESETS[ruleset.id].id, played)
        entries = tuple(in_format(army, format) for army in deal_samples(format, 2, rng))
        rules = kind.house_rules_type(**rules_of(format, kind.house_rules_type))
    else:
        entries = kind.sample_entries(kind.seat_counts.start, rng)
    mine, *others = entries
    seats = [player_seat(player, player.name, mine), *(bot_seat("easy", entry) for entry in others)]
    return open_battle(ruleset, seats, host=player, house_rules=rules)


def _quick_format(ruleset: RulesetId, played: int) -> Format:
    """Snack size for a second battle. Then Club, with each mission in turn, and later spices."""
    formats = built_in_formats(ruleset)
    if played == 1:
        return formats["snack_size"]
    club, mission = formats["club"], [*MISSIONS][(played - 1) % len(MISSIONS)]
    return replace(club, house_rules=replace(club.house_rules, mission=mission, spices=played > 3))


def lesson_battle(lesson: Lesson, player: Player) -> Battle:
    setup = lesson.setup
    seats = [
        bot_seat("easy", entry, side.name)
        if side.is_bot
        else player_seat(player, side.name or player.name, entry)
        for side, entry in zip(lesson.sides, setup.entries, strict=True)
    ]
    return open_battle(
        lesson.ruleset, seats, host=player, house_rules=setup.house_rules, lesson=lesson
    )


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
    seat.is_open, seat.taken_at = False, timezone.now()
    seat.player, seat.bot, seat.feeds = newcomer.player, newcomer.bot, newcomer.feeds
    seat.name = newcomer.name or seat.name
    seat.entry = newcomer.entry
    seat.save()
    _begin_when_full(battle)
    announce(battle)
    return battle


def likely_entry(battle: Battle, seat: Seat) -> Any:
    """A sample for a seat whose player has not chosen."""
    if format := agreed_format(battle.game_id, battle.typed_house_rules):
        return deal_samples(format, 1, Random())[0]
    return battle.ruleset.game.sample_entries(len(battle.seating), Random())[seat.number]


@transaction.atomic
def delete_battle(battle: Battle, player: Player | None) -> None:
    battle.lock()
    if not battle.can_be_deleted_by(player):
        raise IllegalAction("Another player sits at this battle, so it is theirs too.")
    delete(battle)


def delete(battle: Battle) -> None:
    announce(battle)
    battle.delete()


def default_name(number: int) -> str:
    return f"Player {number + 1}"


def _begin_when_full(battle: Battle) -> None:
    seats = battle.seating
    if battle.is_real and any(seat.bot for seat in seats):
        raise BadSetup("A bot cannot move real snacks. Seat people, or play online.")
    if battle.is_real and battle.turn_clock:
        raise BadSetup("A real table has no turn clock.")
    chosen = {seat.number: seat.typed_entry for seat in seats if seat.has_entry}
    # The rest are tried with a copy of another's entry, to refuse early what cannot be played.
    trial = next(iter(chosen.values())) if chosen else likely_entry(battle, seats[0])
    entries = tuple(chosen.get(seat.number, trial) for seat in seats)
    names = numbered_by_seat([seat.name for seat in seats], longest=90)
    setup = Setup(battle.typed_house_rules, entries, tuple(names), cast(TableKind, battle.table))
    game = battle.ruleset.game_at(setup.table)(setup)
    if any(seat.is_open for seat in seats):
        return
    for seat, name in zip(seats, setup.names, strict=True):
        seat.name = name
    Seat.objects.bulk_update(seats, ["name"])
    battle.packed_setup, battle.packed_derived = pack(setup), pack(game.derived)
    battle.rules_version = battle.ruleset.game.rules_version
    battle.save(update_fields=["packed_setup", "packed_derived", "rules_version"])
    play.begin(battle)
