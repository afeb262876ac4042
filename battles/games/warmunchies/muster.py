"""What never changes about a unit: an army's list, made ready for the table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from armybuilder.rules.army import Army
from armybuilder.rules.label import Label
from armybuilder.rules.warmunchies import SECTION_GRAMS, Part, UnitProfile, profile_unit
from battles.engine.battlefield.bases import base_radius
from battles.engine.contract import BadSetup
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special import RULES, rules_for
from battles.games.warmunchies.state import Batch, Gained, Section, Unit, dice_in

MOST_DICE = 20_000
MOST_SECTIONS = 120


@dataclass(frozen=True)
class Kind:
    """One snack in a unit. Only a vehicle has several."""

    name: str
    label: Label
    rules: tuple[Rule, ...]
    squares: int


@dataclass(frozen=True)
class Profile:
    name: str
    kinds: tuple[Kind, ...]
    sections: tuple[Section, ...]  # As it starts.
    cost: int
    grams: float

    @cached_property
    def dice(self) -> int:
        return sum(map(dice_in, self.sections))

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return self.rules_of(range(len(self.kinds)))

    def rules_of(self, parts: Iterable[int]) -> tuple[Rule, ...]:
        return rules_for(frozenset(rule.id for part in parts for rule in self.kinds[part].rules))

    def gaining(self, gained: Gained) -> "Profile":
        if gained not in self._variants:
            kinds = list(self.kinds)
            for part, rule_id in gained:
                ids = frozenset({rule_id, *(rule.id for rule in kinds[part].rules)})
                kinds[part] = replace(kinds[part], rules=rules_for(ids))
            self._variants[gained] = replace(self, kinds=tuple(kinds))
        return self._variants[gained]

    @cached_property
    def _variants(self) -> dict[Gained, "Profile"]:
        return {}

    def radius(self, grams: float) -> int:
        return next((r.base_radius for r in self.rules if r.base_radius), base_radius(grams))


class Muster:
    """Both armies' profiles. Raises `BadSetup` for an army that cannot fight."""

    fence_rule = next(rule for rule in RULES.values() if rule.becomes_terrain)

    def __init__(self, armies: Iterable[Army], names: tuple[str, ...]) -> None:
        self.names = names
        self.profiles: dict[tuple[int, int], Profile] = {}  # By seat, and place in the list.
        self.fences = [0, 0]
        self.grams = [0.0, 0.0]
        for seat, army in enumerate(armies):
            self._enlist(seat, army)
        self._tell_namesakes_apart()

    def units(self) -> list[Unit]:
        return [
            Unit(id, seat, listed, profile.sections, profile.radius(profile.grams))
            for id, ((seat, listed), profile) in enumerate(self.profiles.items())
        ]

    def _enlist(self, seat: int, army: Army) -> None:
        if army.ruleset != "warmunchies":
            raise BadSetup(f"{army.title} is built for Lite. Convert it in the builder first.")
        units = [profile_unit(unit, army) for unit in army.units]
        _check_size(army, units)
        for listed, unit in enumerate(units):
            fighting = [part for part in unit.parts if not _is_terrain(part)]
            self.fences[seat] += unit.models - sum(part.count for part in fighting)
            self.grams[seat] += float(unit.grams)
            if fighting:
                self.profiles[seat, listed] = _profile(replace(unit, parts=tuple(fighting)))
        if not any(owner == seat for owner, _ in self.profiles):
            raise BadSetup(f"{army.title} has no unit that can fight.")

    def _tell_namesakes_apart(self) -> None:
        """Number namesakes within an army, and name the owner of one that both armies have."""
        held = Counter((seat, profile.name) for (seat, _), profile in self.profiles.items())
        seen: Counter[tuple[int, str]] = Counter()
        for (seat, listed), profile in self.profiles.items():
            name = profile.name
            seen[seat, name] += 1
            number = f" {seen[seat, name]}" if held[seat, name] > 1 else ""
            owner = f" ({self.names[seat]})" if held[1 - seat, name] else ""
            self.profiles[seat, listed] = replace(profile, name=name + number + owner)


def _check_size(army: Army, units: list[UnitProfile]) -> None:
    for unit in units:
        if not unit.priced:
            raise BadSetup(f"{unit.name} has no dice until its label says what a piece weighs.")
    if sum(unit.dice for unit in units) > MOST_DICE:
        raise BadSetup(f"{army.title} is too big for the table: {MOST_DICE:,} dice at most.")
    superheavies = [part for unit in units for part in unit.parts if len(part.sections) > 1]
    if sum(part.count * len(part.sections) for part in superheavies) > MOST_SECTIONS:
        raise BadSetup(f"{army.title} is too big for the table: {MOST_SECTIONS} sections at most.")


def _is_terrain(part: Part) -> bool:
    return any(rule.becomes_terrain for rule in rules_for(frozenset(part.rules)))


def _profile(unit: UnitProfile) -> Profile:
    kinds = tuple(
        Kind(part.name, part.label, rules_for(frozenset(part.rules)), part.squares)
        for part in unit.parts
    )
    return Profile(unit.name, kinds, tuple(_sections(unit)), unit.cost, float(unit.grams))


def _sections(unit: UnitProfile) -> Iterator[Section]:
    """Ordinary models fight as one, and each section of a superheavy by itself."""
    squad = tuple(
        Batch(index, part.count, part.model_dice, part.model_dice, float(part.model_grams))
        for index, part in enumerate(unit.parts)
        if len(part.sections) == 1
    )
    if squad:
        yield squad
    for index, part in enumerate(unit.parts):
        if whole := len(part.sections) - 1:
            weights = [SECTION_GRAMS] * whole + [part.model_grams - whole * SECTION_GRAMS]
            for dice, grams in list(zip(part.sections, weights, strict=True)) * part.count:
                yield (Batch(index, 1, dice, dice, float(grams)),)
