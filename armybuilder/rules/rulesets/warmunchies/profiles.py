"""A Warmunchies unit's stat line: its models, dice, range and rules."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import grams_a_piece
from armybuilder.rules.rulesets.costing import Costing
from armybuilder.rules.rulesets.warmunchies.costings import costing_for
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.fresh_attacks import (
    Group,
    IdenticalModels,
    has_melee_dice,
    shooting_ranges,
)
from armybuilder.rules.rulesets.warmunchies.special_rules import (
    SPECIAL_RULES,
    SpecialRule,
    with_implied,
)

SECTION_GRAMS = 100
SQUAD_GRAMS = 50
MIN_SQUARES = 2
MAX_SQUARES = 12
DEFAULT_SQUARES = 4


@dataclass(frozen=True, kw_only=True)
class Part:
    """Identical models: a whole squad, or one part of a vehicle."""

    name: str
    label: Label
    count: int
    rules: tuple[str, ...]  # All that apply: chosen, the factions' and implied.
    grams_per_die: int
    piece_grams: Fraction  # 0 while the label lacks its serving; so are all the figures.
    pieces_per_model: int
    model_grams: Fraction
    sections: tuple[int, ...]  # The dice of each section of one model.
    squares: int  # How many a Breakaway model snaps into; 0 if it cannot.
    shooting_range: int = 0  # It has a die for anything nearer, in the open. 0 is melee only.

    @property
    def special_rules(self) -> list[SpecialRule]:
        return [SPECIAL_RULES[id] for id in self.rules]

    @property
    def is_terrain(self) -> bool:
        return any(rule.is_terrain for rule in self.special_rules)

    @property
    def has_squares(self) -> bool:
        return has_squares(self.rules)

    @property
    def model_dice(self) -> int:
        return sum(self.sections)

    @property
    def dice(self) -> int:
        return self.count * self.model_dice

    @property
    def grams(self) -> Fraction:
        return self.count * self.model_grams

    @property
    def pieces(self) -> int:
        return self.count * self.pieces_per_model

    @property
    def multiplier(self) -> int:
        """Of its dice and its cost."""
        return _multiplier(self.rules)

    @property
    def multiplying_rules(self) -> list[SpecialRule]:
        return [rule for rule in self.special_rules if rule.multiplier > 1]


@dataclass(frozen=True, kw_only=True)
class UnitProfile:
    name: str
    parts: tuple[Part, ...]  # One for a squad. A vehicle takes damage in this order.
    is_vehicle: bool
    costing: Costing["UnitProfile"]

    @property
    def priced(self) -> bool:
        """False while a label lacks its serving. Such a unit cannot fight."""
        return all(part.piece_grams for part in self.parts)

    @property
    def can_fight(self) -> bool:
        return not all(part.is_terrain for part in self.parts)

    @cached_property
    def cost(self) -> int:
        return self.costing.cost(self)

    @property
    def grams(self) -> Fraction:
        return sum((part.grams for part in self.parts), Fraction())

    @property
    def heaviest_model(self) -> Fraction:
        return max(part.model_grams for part in self.parts)

    @property
    def portions(self) -> list[tuple[Label, Fraction]]:
        return [(part.label, part.grams) for part in self.parts]

    @property
    def dice(self) -> int:
        return sum(part.dice for part in self.parts)

    @property
    def hold(self) -> Fraction:
        """The grams that it can carry."""
        share = max((r.carries_share for p in self.parts for r in p.special_rules), default=0)
        return self.grams * share

    @property
    def fighting(self) -> "UnitProfile":
        """The unit without the parts that are set up as terrain, which may be all of them."""
        return replace(self, parts=tuple(part for part in self.parts if not part.is_terrain))

    @property
    def can_fight_in_melee(self) -> bool:
        return any(map(has_melee_dice, _groups(self.parts)))

    @property
    def models(self) -> int:
        return sum(part.count for part in self.parts)

    @property
    def rules(self) -> tuple[str, ...]:
        """Every rule that any of its parts has."""
        return with_implied(rule for part in self.parts for rule in part.rules)

    @property
    def squad_grams(self) -> int:
        """The most that it may weigh, unless it is one model alone."""
        return min(
            max([SQUAD_GRAMS, *(rule.squad_grams for rule in part.special_rules)])
            for part in self.parts
        )


def profile_unit(unit: Unit, army: Army) -> UnitProfile:
    """A vehicle's own rules go to every part, and its count multiplies them."""
    if unit.parts:
        parts = tuple(
            _profile_part(part, army, count=unit.count * part.count, shared_rules=unit.rules)
            for part in unit.parts
        )
    else:
        parts = (_profile_part(unit, army, count=unit.count),)
    return UnitProfile(
        name=unit.title,
        parts=_with_ranges(parts),
        is_vehicle=bool(unit.parts),
        costing=costing_for(army),
    )


def _with_ranges(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    ranges = {place: reach for group in _groups(parts) for place, reach in shooting_ranges(group)}
    return tuple(replace(part, shooting_range=ranges.get(n, 0)) for n, part in enumerate(parts))


def _groups(parts: tuple[Part, ...]) -> Iterator[Group]:
    """The ordinary models, which attack together, then the best section of each superheavy."""
    fighting = [(place, part) for place, part in enumerate(parts) if not part.is_terrain]
    unit_dice = sum(part.dice for _, part in fighting)
    squad = []
    for place, part in fighting:
        if len(part.sections) == 1:
            squad.append(IdenticalModels(place, part.model_dice, part.count, part.rules))
        elif part.sections:
            yield Group((IdenticalModels(place, max(part.sections), 1, part.rules),), unit_dice)
    yield Group(tuple(squad), unit_dice)


def _profile_part(unit: Unit, army: Army, count: int, shared_rules: tuple[str, ...] = ()) -> Part:
    label = unit.label
    rules = with_implied((*unit.rules, *shared_rules, *granted_rules(label, army)))
    grams_per_die = army.house_rules.grams_per_die
    piece_grams = grams_a_piece(label) or Fraction()
    pieces, grams, section_dice = _model_of(piece_grams, grams_per_die)
    factor = _multiplier(rules)
    sections = tuple(factor * each for each in section_dice)
    squares = min(unit.squares or DEFAULT_SQUARES, sum(sections)) if has_squares(rules) else 0
    return Part(
        name=unit.title,
        label=label,
        count=count,
        rules=rules,
        grams_per_die=grams_per_die,
        piece_grams=piece_grams,
        pieces_per_model=pieces,
        model_grams=grams,
        sections=sections,
        squares=squares if squares >= MIN_SQUARES else 0,
    )


def granted_rules(label: Label, army: Army) -> tuple[str, ...]:
    """The rules that a snack has in this army without choosing them."""
    unique = (UNIQUE_FACTIONS[army.unique_faction].rule,) if army.unique_faction else ()
    return FACTIONS[label.faction].rules + unique


@lru_cache(maxsize=1024)  # Every edit prices the whole army.
def _model_of(piece_grams: Fraction, grams_per_die: int) -> tuple[int, Fraction, tuple[int, ...]]:
    """Its pieces, its weight, and the dice of each of its sections."""
    pieces = math.ceil(grams_per_die / piece_grams) if piece_grams else 0
    grams = pieces * piece_grams
    whole, remainder = divmod(grams, SECTION_GRAMS)
    weights = [Fraction(SECTION_GRAMS)] * whole + [remainder]
    return pieces, grams, tuple(each // grams_per_die for each in weights if each >= grams_per_die)


def has_squares(rules: Iterable[str]) -> bool:
    """Whether a model with these rules snaps into a number of squares that its player sets."""
    return any(SPECIAL_RULES[id].has_squares for id in rules)


def _multiplier(rules: tuple[str, ...]) -> int:
    return math.prod(SPECIAL_RULES[id].multiplier for id in rules)
