"""What a unit's Battle Facts card says. The page, the paper and the text all print this."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.roster import Roster
from armybuilder.rules.armies.shopping import allergen_note
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.rulesets.problems import Profile, is_fence
from armybuilder.rules.rulesets.ruling import Ruling
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from armybuilder.rules.rulesets.warmunchies.suggestions import customary_rules
from armybuilder.rules.wording import counted, number

MOST_BOXES = 160  # Past this, paper gets a blank to write in.
PARTS_ABREAST = 5  # The most that fit across a printed page.
PHOTO_HOST = "https://images.openfoodfacts.org/"

_SOURCES = {"usda": "the USDA", "openfoodfacts": "Open Food Facts (ODbL; photos CC BY-SA)"}
_WARMUNCHIES_COLUMNS = ("Dice", "Each model", "Sections", "Squares", "Weight", "Carries", "Range")


class Line(NamedTuple):
    """A figure with its working, or a rule or spell with its text."""

    id: str
    name: str
    value: str
    detail: str
    minor: bool = False  # It belongs to the line above, or is a spell too weak to cast.
    ruling: Ruling | None = None


@dataclass(frozen=True)
class Panel:
    """A squad, or one part of a vehicle."""

    label: Label
    heading: str
    stats: list[Line]
    abilities: list[Line]
    health: tuple[int, ...]  # Of each section of one model.
    count: int

    @property
    def total_health(self) -> int:
        return self.count * sum(self.health)

    @property
    def damage_boxes(self) -> list[range]:
        """A run of boxes for each model or section; none if there would be too many."""
        fits = self.total_health <= MOST_BOXES
        return [range(boxes) for boxes in self.health * self.count] if fits else []


@dataclass(frozen=True)
class Card:
    title: str
    serving: str
    cost: Line
    panels: list[Panel]
    notes: list[str]  # What a player would trip over.
    has_spells: bool  # Its stats are Lite's, for one piece, and its abilities are spells.
    parts_before: int = 0  # On paper, a long vehicle goes on to a second card.

    @property
    def photo(self) -> str:
        """An imported file may name any address, and only the one host is ever shown."""
        url = self.label.image_url
        return url if url.startswith(PHOTO_HOST) else ""

    @property
    def credit(self) -> str:
        return credit_for([self])

    @property
    def label(self) -> Label:
        return self.panels[0].label

    @property
    def labels(self) -> list[Label]:
        return [panel.label for panel in self.panels]

    @property
    def is_vehicle(self) -> bool:
        return self.parts_before + len(self.panels) > 1

    @property
    def allergens(self) -> str:
        return allergen_note(self.labels)


def cards_of(roster: Roster) -> list[Card]:
    return [card_of(roster, index) for index in range(len(roster.units))]


def card_of(roster: Roster, index: int) -> Card:
    army, profile = roster.army, roster.units[index]
    cost = _cost_line(profile, roster.ruleset.cost_unit)
    if isinstance(profile, lite.UnitProfile):
        panels, notes = [_lite_panel(profile)], _lite_notes(profile)
    else:
        unit = army.units[index]
        pairs = zip(profile.parts, unit.squads, strict=True)
        panels = [_part_panel(part, profile, squad, unit, army) for part, squad in pairs]
        notes = _warmunchies_notes(profile)
    serving = panels[0].heading
    if len(panels) > 1:
        serving = f"A vehicle of {len(panels)} parts, damaged in this order"
    warnings = list(notes) if profile.priced else []
    return Card(profile.name, serving, cost, panels, warnings, has_spells=army.ruleset == "lite")


def paper_cards(cards: list[Card]) -> list[Card]:
    """A vehicle's parts are printed side by side, so that its card is never taller than a page."""
    return [
        replace(
            card,
            title=f"{card.title}, continued" if start else card.title,
            panels=card.panels[start : start + PARTS_ABREAST],
            parts_before=start,
        )
        for card in cards
        for start in range(0, len(card.panels), PARTS_ABREAST)
    ]


def stat_names(cards: list[Card]) -> list[str]:
    """The columns of a table of these cards."""
    names = {line.name for card in cards for panel in card.panels for line in panel.stats}
    lite_columns = ("Health", *(stat.name for stat in lite.LABEL_STATS if stat.id != "cost"))
    columns = lite_columns if any(card.has_spells for card in cards) else _WARMUNCHIES_COLUMNS
    return [name for name in columns if name in names]


def credit_for(cards: list[Card]) -> str:
    labels = [label for card in cards for label in card.labels]
    sources = {label.source for label in labels}
    names = " and ".join(name for source, name in _SOURCES.items() if source in sources)
    corrected = ", ".join(dict.fromkeys(label.name for label in labels if label.corrected))
    notes = [f"Figures from {names}."] if names else []
    if corrected:
        notes.append(f"A player has corrected the label of {corrected}.")
    return " ".join(notes)


def glossary(cards: list[Card]) -> list[Line]:
    """The rules or spells on these cards and any that their text names, each once, by name."""
    is_lite = any(card.has_spells for card in cards)
    unlisted = set(map(_spell_line, SPELLS) if is_lite else map(_rule_line, SPECIAL_RULES))
    ids = {line.id for card in cards for panel in card.panels for line in panel.abilities}
    listed: set[Line] = set()
    wanted = {line for line in unlisted if line.id in ids}
    while wanted:
        listed |= wanted
        unlisted -= wanted
        wanted = {other for other in unlisted if any(_cites(line, other) for line in wanted)}
    return sorted(listed, key=lambda line: line.name)


def _cites(line: Line, other: Line) -> bool:
    name = other.name.partition(" (")[0]  # "Flexible" names both kinds.
    text = f"{line.detail} {line.ruling.text if line.ruling else ''}"
    return re.search(rf"\b{re.escape(name)}\b", text) is not None


def _cost_line(profile: Profile, unit: str) -> Line:
    if not profile.priced:
        return Line("cost", "Cost", "?", "It needs the weight of a serving and the pieces in it.")
    return Line("cost", "Cost", f"{number(profile.cost)} {unit}", profile.cost_working)


def _part_panel(
    part: warmunchies.Part, whole: warmunchies.UnitProfile, squad: Unit, unit: Unit, army: Army
) -> Panel:
    heading = f"{part.count} × {part.label.name}"
    if part.pieces_per_model > 1:
        heading = f"{counted(part.count, 'model')} of {part.pieces_per_model} × {part.label.name}"
    agreed = {*unit.rules, *squad.rules} - customary_rules(part.label, army)
    agreed -= set(warmunchies.granted_rules(part.label, army))
    rules = [_rule_line(id, "by agreement" if id in agreed else "") for id in part.rules]
    stats = list(_part_stats(part, whole)) if part.piece_grams else []
    if part.is_terrain:
        return Panel(part.label, f"{heading}, set up as fences", stats, rules, (), part.count)
    return Panel(part.label, heading, stats, rules, part.sections, part.count)


def _part_stats(part: warmunchies.Part, whole: warmunchies.UnitProfile) -> Iterator[Line]:
    working = part.working
    if not part.is_terrain:
        yield from _dice_stats(part, working)
    yield Line("weight", "Weight", f"{number(part.grams)} g", working["weight"])
    if whole.is_vehicle:
        cost = f"{number(part.count * part.model_cost)} g"
        yield Line("part-cost", "Part's cost", cost, working["cost"], minor=True)
    if part.is_terrain:
        return
    if any(rule.carries_share for rule in part.special_rules):
        hold = f"{number(whole.fighting.hold)} g"
        half = f"Half of the unit's {number(whole.fighting.grams)} g is {hold}."
        yield Line("holds", "Carries", hold, half, minor=True)
    reach = f"under {part.shooting_range}″" if part.shooting_range else "melee only"
    yield Line("range", "Range", reach, working["range"])


def _dice_stats(part: warmunchies.Part, working: dict[str, str]) -> Iterator[Line]:
    yield Line("dice", "Dice", number(part.dice), working["dice"])
    if part.count > 1:
        yield Line("each", "Each model", number(part.model_dice), working["each"], minor=True)
    if len(part.sections) > 1:
        yield Line("sections", "Sections", part.sections_text, working["sections"], minor=True)
    if part.squares:
        yield Line("squares", "Squares", str(part.squares), working["squares"], minor=True)


def _warmunchies_notes(profile: warmunchies.UnitProfile) -> Iterator[str]:
    if is_fence(profile):
        yield "This is terrain: it never moves, attacks or is eaten."
        return
    if not profile.can_fight_in_melee:
        yield "Its rules leave it no die to attack with in melee."
    splits = any(SPECIAL_RULES[id].splits_in == "halves" for id in profile.rules)
    if splits and all(part.model_dice == 1 for part in profile.parts):
        yield "A model of 1 die is eaten by any damage, so it never gets to split."


def _rule_line(id: str, note: str = "") -> Line:
    rule = SPECIAL_RULES[id]
    return Line(id, rule.name, note, rule.text, ruling=rule.ruling)


def _lite_panel(profile: lite.UnitProfile) -> Panel:
    label, piece = profile.label, profile.piece
    heading = f"{profile.count} × {label.name}"
    if piece is None:
        return Panel(label, heading, [], [], (), profile.count)
    working = lite.working_of(label)
    stats = [
        Line("squad_size", "Squad size", number(piece.squad_size), working["squad_size"]),
        Line("hp", "Health", number(piece.hp), working["hp"]),
    ]
    for stat in lite.LABEL_STATS:
        value = number(getattr(piece, stat.id)) + stat.unit
        mark = "" if stat.nutrient in label.per_100g else "*"
        name = "Piece cost" if stat.id == "cost" else stat.name
        stats.append(Line(stat.id, name, value + mark, working[stat.id], minor=stat.is_bonus))
    spells = []
    for id, strength in piece.spells.items():
        line = _spell_line(id)
        weak = strength < lite.WEAKEST_CASTABLE
        detail = f"{line.detail} {working[id]}" + " That is too weak to cast unaided." * weak
        spells.append(line._replace(value=f"{number(strength)}%", detail=detail, minor=weak))
    heading += ", a full serving" * profile.is_full_serving
    return Panel(label, heading, stats, spells, (piece.hp,), profile.count)


def _lite_notes(profile: lite.UnitProfile) -> Iterator[str]:
    piece, amounts = profile.piece, profile.label.per_100g
    if piece is None:
        return
    if missing := [stat.nutrient for stat in lite.LABEL_STATS if stat.nutrient not in amounts]:
        names = ", ".join(NUTRIENTS[key].name.lower() for key in missing)
        yield f"* Missing from the label, so counted as 0: {names}."
    yield from (f"Check the label. {warning.text}" for warning in warnings_for(profile.label))
    if not piece.range:
        yield "Melee only: it must touch its target."
    if piece.spells and not piece.spell_range:
        yield "With no fat, it can cast only on itself."
    if any(strength < lite.WEAKEST_CASTABLE for strength in piece.spells.values()):
        yield "A 1% spell is too weak to cast unaided."


def _spell_line(id: str) -> Line:
    spell = SPELLS[id]
    return Line(id, spell.name, "", f"At {spell.target.value}. {spell.text}", ruling=spell.ruling)
