"""The JSON Schema of all that the API reads and writes, from the types that do so."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.army_file import FORMAT
from battles.api import answers
from battles.api.frames import ProgramFrame
from battles.api.new_battles import sitters
from battles.api.requests import ActionRequest, BattleRequest
from battles.engine.contract import Ruleset
from battles.games import RULESETS

Schema = dict[str, Any]

REFERENCE = "#/components/schemas/{name}"
_NULL = {"type": "null"}
_UNIT_REPORTS = (answers.WarmunchiesUnitReport, answers.LiteUnitReport)
_MESSAGES = (
    *(BattleRequest, answers.NewBattle, ProgramFrame, ActionRequest, answers.Error),
    *(Army, answers.RosterReport, *_UNIT_REPORTS, answers.Snacks),
)
# Where classes share a name, msgspec adds their whole modules. A game, or the last part, is enough.
_LONG_NAME = re.compile(
    r"\bbattles\.games\.(\w+)\.(?:\w+\.)*|\b(?:armybuilder|battles)\.(?:(\w+)\.)+"
)


class _GameTypes(NamedTuple):
    house_rules: Any
    entry: Any
    action: Any
    state: Any


def reference(name: str) -> Schema:
    return {"$ref": REFERENCE.format(name=name)}


def named_schemas() -> dict[str, Schema]:
    games = [ruleset.game for ruleset in RULESETS.values()]
    of_games = [
        _GameTypes(g.house_rules_type, g.entry_type, g.action_type, g.state_type) for g in games
    ]
    real = {id: ruleset.real_game for id, ruleset in RULESETS.items() if ruleset.real_game}
    of_real = [(game.action_type, game.state_type) for game in real.values()]
    types = [*_MESSAGES, *chain.from_iterable(of_games), *chain.from_iterable(of_real)]
    listed, named = msgspec.json.schema_components(types, ref_template=REFERENCE)
    for struct in _array_like_structs(inspect.multi_type_info(types), set()):
        _name_places(named, struct)

    # The rest is `Any` or `Raw` in Python, because its type depends on the game.
    any_battle, any_seat = named["BattleRequest"], named.pop("SeatRequest")
    rest, states = iter(listed[len(_MESSAGES) :]), []
    for ruleset in RULESETS.values():
        own = _GameTypes(*islice(rest, len(_GameTypes._fields)))
        named[f"{ruleset.id}.BattleRequest"] = _battle_request(ruleset, own, any_battle, any_seat)
        named[f"{ruleset.id}.Action"] = own.action
        states.append(own.state)
    for game_id in real:
        action, state = islice(rest, 2)
        named[f"{game_id}.Action"] = {"anyOf": [named[f"{game_id}.Action"], action]}
        states.append(state)
    named["BattleRequest"] = _of_any_game("BattleRequest")
    named["ActionRequest"]["properties"]["action"] = _of_any_game("Action")
    named["ProgramFrame"]["properties"] |= {
        "state": {"anyOf": [*states, _NULL]},
        "actions": {"type": "array", "items": _of_any_game("Action")},
    }
    units = {"anyOf": [reference(kind.__name__) for kind in _UNIT_REPORTS]}
    named["RosterReport"]["properties"]["units"]["items"] = units
    named["Army"]["properties"]["format"] = {"const": FORMAT}
    named["Army"]["required"].append("format")
    shortened: dict[str, Schema] = json.loads(_LONG_NAME.sub(r"\1\2.", json.dumps(named)))
    return shortened


def _of_any_game(name: str) -> Schema:
    return {"anyOf": [reference(f"{game_id}.{name}") for game_id in RULESETS]}


def _battle_request(
    ruleset: Ruleset, own: _GameTypes, any_battle: Schema, any_seat: Schema
) -> Schema:
    counts = ruleset.game.seat_counts
    entry = _NULL if own.entry == _NULL else {"anyOf": [own.entry, _NULL]}
    seat = _with(any_seat, who={"enum": sitters(ruleset)}, entry=entry)
    return _with(
        any_battle,
        game={"const": ruleset.id},
        seats={"type": "array", "items": seat, "minItems": counts[0], "maxItems": counts[-1]},
        house_rules={"anyOf": [own.house_rules, _NULL]},
    )


def _with(schema: Schema, **properties: Schema) -> Schema:
    return schema | {"properties": schema["properties"] | properties}


def _array_like_structs(info: Any, seen: set[type]) -> Iterator[inspect.StructType]:
    if isinstance(info, inspect.StructType):
        if info.cls in seen:
            return
        seen.add(info.cls)
        if info.array_like:
            yield info
    if isinstance(info, inspect.Type | inspect.Field):
        info = msgspec.structs.astuple(info)
    for inner in info if isinstance(info, tuple) else ():
        yield from _array_like_structs(inner, seen)


def _name_places(named: dict[str, Schema], struct: inspect.StructType) -> None:
    """Such a struct goes as an array, and msgspec's schema leaves out what each place holds."""
    name = struct.cls.__name__
    schema = named.get(f"{struct.cls.__module__}.{name}") or named[name]
    places = schema["prefixItems"][-len(struct.fields) :]
    for place, field in zip(places, struct.fields, strict=True):
        place["title"] = field.name
