"""From a program's request to a battle. The games decide what can be played."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from typing import Any

import msgspec

from armybuilder.rules.armies.army import OWN_COSTINGS, Army
from armybuilder.rules.armies.army_file import read_army
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.format_samples import deal_samples
from armybuilder.rules.armies.validation import ArmyError, check_named_choices
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.plain_text import UNPRINTABLE
from battles import lobby
from battles.api.errors import Refused
from battles.api.requests import BattleRequest, SeatRequest, fault_in
from battles.boards import BOARDS
from battles.engine.battlefield.formats import agreed_format, changed_rules, rules_of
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

    seats, entries = [], []
    samples = ruleset.game.sample_entries(len(sent.seats), Random())
    for number, (asked, sample) in enumerate(zip(sent.seats, samples, strict=True)):
        with _in_seat(number):
            entries.append(_entry(ruleset, asked, sample))
    first = next((entry for entry in entries if entry is not None), samples[0])
    house_rules = _house_rules(ruleset, sent, first)
    format = agreed_format(ruleset.id, house_rules)
    if format and (sent.format or format.costing != OWN_COSTINGS[format.ruleset]):
        samples = deal_samples(format, len(samples), Random())
    for number, seat in enumerate(zip(sent.seats, entries, samples, strict=True)):
        with _in_seat(number):
            seats.append(_seat(ruleset, *seat))
    minutes = sent.turn_clock_minutes
    return lobby.open_battle(
        ruleset,
        seats,
        host=None,
        house_rules=house_rules,
        turn_clock=timedelta(minutes=minutes) if minutes else None,
        table=sent.table or "online",
    )


def breaches_in(battle: Battle) -> list[str]:
    board, rules = BOARDS[battle.game_id], battle.typed_house_rules
    return [
        f"In seats[{seat.number}]: {breach}"
        for seat in battle.seating
        if seat.has_entry and not seat.is_open
        for breach in board.entry_problems(seat.typed_entry, rules)
    ]


@contextmanager
def _in_seat(number: int) -> Iterator[None]:
    try:
        yield
    except (Refused, ArmyError) as error:
        raise Refused(f"In seats[{number}]: {error}") from None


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


def _house_rules(ruleset: Ruleset, sent: BattleRequest, first: Any) -> Any:
    """By default the format's, or those that the first entry was built under, as on the page."""
    kind, asked = ruleset.game.house_rules_type, sent.house_rules or {}
    rules = BOARDS[ruleset.id].suggested_house_rules(first)
    if sent.format and not isinstance(first, Army):
        raise Refused(f"{ruleset.name} has no formats.")
    try:
        check_named_choices({"costing": asked.get("costing"), "house_rules": asked})
        rules = rules_of(read_format(sent.format, first.ruleset), kind) if sent.format else rules
    except ArmyError as error:
        raise Refused(str(error)) from None
    return _changed(kind(), changed_rules(rules, asked), '"house_rules"')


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
