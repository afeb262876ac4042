"""Whether an army can be stored at all: within `limits`, and naming only known ids.

An army that fails is refused. One that merely breaks the game's rules has `problems`, and plays.
"""

import math
from collections.abc import Collection, Mapping
from typing import Any

from armybuilder.rules import limits
from armybuilder.rules.armies.army import USUAL_LIMITS, Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import MOST_PER_100G, NUTRIENTS
from armybuilder.rules.labels.prices import read_currency
from armybuilder.rules.missions import MISSIONS
from armybuilder.rules.plain_text import UNPRINTABLE
from armybuilder.rules.rulesets.registry import ruleset_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.profiles import MAX_SQUARES, MIN_SQUARES
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES

_LEAST_AMOUNT = 0.001


class ArmyError(ValueError):
    """Why an army, or a change to one, is refused, in words for the player."""


def check_army(army: Army) -> None:
    _check_name(army.name, "The army's name")
    check_unit_count(len(army.units))
    _check_range(army.budget, 1, limits.MAX_BUDGET, "The limit")
    grams_per_die = army.house_rules.grams_per_die
    _check_range(grams_per_die, limits.MIN_GRAMS_PER_DIE, limits.MAX_GRAMS_PER_DIE, "grams_per_die")
    _check_format(army)
    if army.faction is not None:
        _check_id(army.faction, FACTIONS, "faction")
    if army.unique_faction is not None:
        _check_id(army.unique_faction, UNIQUE_FACTIONS, "unique faction")
    for position, unit in enumerate(army.units, 1):
        try:
            if unit.parts and (why := ruleset_of(army).why_no_vehicles):
                raise ArmyError(f"{why}; list its parts as units.")
            check_unit(unit)
        except ArmyError as error:
            raise ArmyError(f"Unit {position}: {error}") from None


def check_named_choices(data: Mapping[str, Any]) -> None:
    """Of a file before it is converted, which would name the fault but not the choices."""
    rules = data["house_rules"] if isinstance(data.get("house_rules"), dict) else {}
    _check_choice(data.get("costing"), USUAL_LIMITS, "costing")
    _check_choice(rules.get("mission"), MISSIONS, "mission")
    for name in ("parry", "spices"):
        if (given := str(rules.get(name, False))).lower() not in ("true", "false", "1", "0"):
            raise ArmyError(f"The house rule {name} is true or false, not {given[:40]!a}.")


def _check_format(army: Army) -> None:
    _check_name(army.format_name, "The format's name")
    _check_choice(army.costing, USUAL_LIMITS, "costing")
    _check_choice(army.house_rules.mission, MISSIONS, "mission")
    if army.caps.model_g is not None:
        _check_range(army.caps.model_g, 1, limits.MAX_MODEL_GRAMS, "The cap on a model's grams")
    if army.caps.copies is not None:
        _check_range(army.caps.copies, 1, limits.MAX_UNITS, "The cap on copies")
    try:
        read_currency(army.currency)
    except ValueError as error:
        raise ArmyError(str(error)) from None


def check_unit_count(count: int) -> None:
    if count > limits.MAX_UNITS:
        raise ArmyError(f"An army may have {limits.MAX_UNITS} units at most.")


def check_unit(unit: Unit) -> None:
    _check_name(unit.name, "A unit's name")
    _check_range(unit.count, 1, limits.MAX_COUNT, "The count")
    if unit.squares is not None:
        _check_range(unit.squares, MIN_SQUARES, MAX_SQUARES, "Squares")
    for rule in unit.rules:
        _check_id(rule, SPECIAL_RULES, "special rule")
    if bool(unit.parts) == bool(unit.snack):
        raise ArmyError("A unit needs either a snack or parts.")
    if unit.snack:
        check_label(unit.snack)
    if len(unit.parts) > limits.MAX_PARTS:
        raise ArmyError(f"A vehicle may have {limits.MAX_PARTS} parts at most.")
    for part in unit.parts:
        if part.parts:
            raise ArmyError("A vehicle cannot be part of another vehicle.")
        check_unit(part)
        _check_range(unit.count * part.count, 1, limits.MAX_COUNT, "The count of a part")


def check_label(label: Label) -> None:
    _check_name(label.name, "A snack's name")
    _check_name(label.brand, "A brand")
    _check_id(label.faction, FACTIONS, "faction")
    words = (*(label.allergens or ()), *(label.traces or ()), *label.categories)
    words += label.other_allergens + label.checked_allergens + label.found_allergens
    notes = (label.barcode or "", label.maker or "", label.source, label.image_url)
    small_print = " ".join((*notes, *words, label.doubted_serving))
    if len(small_print) > limits.MAX_SMALL_PRINT:
        most = limits.MAX_SMALL_PRINT
        raise ArmyError(f"A label's lists and addresses may have {most:,} characters at most.")
    if UNPRINTABLE.search(small_print):
        raise ArmyError("The label holds a character that cannot be printed.")
    if label.pieces_per_serving is not None:
        most = limits.MAX_PIECES_PER_SERVING
        _check_range(label.pieces_per_serving, _LEAST_AMOUNT, most, "Pieces a serving")
    if label.serving_g is not None:
        most = limits.MAX_MODEL_GRAMS * limits.MAX_PIECES_PER_SERVING
        _check_range(label.serving_g, _LEAST_AMOUNT, most, "The grams of a serving")
    if (label.piece_grams or 0) > limits.MAX_MODEL_GRAMS:
        raise ArmyError(f"A model may weigh {limits.MAX_MODEL_GRAMS:,} g at most.")
    if label.pack_g is not None:
        _check_range(label.pack_g, _LEAST_AMOUNT, limits.MAX_PACK_GRAMS, "pack_g, a pack's grams,")
    if label.pack_price is not None:
        what = f"The price of {label.name} (pack_price, in cents)"
        _check_range(label.pack_price, 0, limits.MAX_PACK_PRICE, what)
    for key, amount in label.per_100g.items():
        _check_id(key, NUTRIENTS, "nutrient")
        _check_range(amount, 0, MOST_PER_100G[NUTRIENTS[key].unit], f"{key} per 100 g")


def _check_name(name: str, what: str) -> None:
    if len(name) > limits.MAX_NAME_LENGTH:
        raise ArmyError(f"{what} may have {limits.MAX_NAME_LENGTH} characters at most.")
    if UNPRINTABLE.search(name):
        raise ArmyError(f"{what} holds a character that cannot be printed.")


def _check_range(value: float, least: float, most: float, what: str) -> None:
    if not least <= value <= most:  # NaN fails this too.
        raise ArmyError(f"{what} must be from {least:,} to {math.floor(most):,}.")


def _check_id(id: str, known: Collection[str], what: str) -> None:
    if id not in known:
        raise ArmyError(f"There is no {what} called {id[:40]!a}.")


def _check_choice(id: object, known: Collection[str], what: str) -> None:
    if id is not None and str(id) not in known:
        choices = ", ".join(known)
        raise ArmyError(f"There is no {what} called {str(id)[:40]!a}. Choose from {choices}.")
