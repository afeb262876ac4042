"""From a program's request to a battle. The games decide what can be played."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from random import Random
from typing import Any

import msgspec

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.plain_text import UNPRINTABLE
from battles import lobby
from battles.api.errors import Refused
from battles.api.requests import BattleRequest, SeatRequest, fault_in
from battles.boards import BOARDS
from battles.engine.contract import BadSetup, Ruleset
from battles.games import RULESETS
from battles.models import Battle, Seat


def sitters(ruleset: Ruleset) -> list[str]:
    return ["program", "friend", *ruleset.bots]


def open_requested(sent: BattleRequest) -> Battle:
    """Raises `Refused` for what cannot be read, and `BadSetup` for what cannot be played."""
    if (ruleset := RULESETS.get(sent.game)) is None:
        raise Refused(f"There is no game {sent.game[:40]!a}. Choose from {', '.join(RULESETS)}.")
    if len(sent.seats) not in (counts := ruleset.game.seat_counts):
        wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise BadSetup(f"{ruleset.name} takes {wanted} seats, not {len(sent.seats)}.")

    seats, given = [], []
    samples = ruleset.game.sample_entries(len(sent.seats), Random())
    for number, (asked, sample) in enumerate(zip(sent.seats, samples, strict=True)):
        try:
            entry = _entry(ruleset, asked, sample)
            seats.append(_seat(ruleset, asked, entry, sample))
        except (Refused, ArmyError) as error:
            raise Refused(f"In seats[{number}]: {error}") from None
        given += [] if entry is None else [entry]
    minutes = sent.turn_clock_minutes
    return lobby.open_battle(
        ruleset,
        seats,
        host=None,
        house_rules=_house_rules(ruleset, sent.house_rules or {}, given),
        turn_clock=timedelta(minutes=minutes) if minutes else None,
        table=sent.table or "online",
    )


def _seat(ruleset: Ruleset, asked: SeatRequest, entry: Any, sample: Any) -> Seat:
    if asked.who not in sitters(ruleset):
        raise Refused(f'"who" is one of {", ".join(sitters(ruleset))}, not {asked.who[:40]!a}.')
    name = _name(asked.name or "")
    if asked.who == "friend":
        return lobby.open_seat(name, entry)
    entry = sample if entry is None else entry
    if asked.who == "program":
        return lobby.program_seat(name, entry)
    return lobby.bot_seat(asked.who, entry, name)


def _entry(ruleset: Ruleset, asked: SeatRequest, sample: Any) -> Any:
    """None if there is none. Whatever a bag or a robot leaves out is as the sample has it."""
    if asked.entry is None:
        return None
    if sample is None:
        raise Refused(f"{ruleset.name} takes no entry, as the seat decides the character.")
    if isinstance(sample, Army):
        return read_army(msgspec.json.encode(asked.entry))
    names = {key: _name(value) for key, value in asked.entry.items() if isinstance(value, str)}
    entry = _changed(sample, asked.entry | names, "The entry")
    return msgspec.structs.replace(entry, name=entry.name or sample.name)


def _house_rules(ruleset: Ruleset, asked: Mapping[str, Any], given: Sequence[Any]) -> Any:
    """By default, those that the first entry was built under, as on the set-up page."""
    suggested = BOARDS[ruleset.id].suggested_house_rules(given[0]) if given else {}
    return _changed(ruleset.game.house_rules_type(**suggested), asked, '"house_rules"')


def _changed(defaults: msgspec.Struct, changes: Mapping[str, Any], what: str) -> Any:
    known = defaults.__struct_encode_fields__
    if unknown := [key for key in changes if key not in known]:
        raise Refused(f"{what} has no key {unknown[0][:40]!a}. It takes {', '.join(known)}.")
    try:
        return msgspec.convert({**msgspec.to_builtins(defaults), **changes}, type(defaults))
    except msgspec.ValidationError as error:
        raise fault_in(what, error) from None


def _name(sent: str) -> str:
    name = " ".join(sent.split())
    if len(name) > MAX_NAME_LENGTH:
        raise Refused(f"A name may have {MAX_NAME_LENGTH} characters at most.")
    if UNPRINTABLE.search(name):
        raise Refused("A name holds a character that cannot be printed.")
    return name
