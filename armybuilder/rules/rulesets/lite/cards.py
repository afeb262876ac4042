"""What a Lite squad's card says."""

from collections.abc import Iterator

from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.labels.warnings import warnings_for
from armybuilder.rules.rulesets.lite.costings import CALORIES
from armybuilder.rules.rulesets.lite.profiles import (
    LABEL_STATS,
    MARCH,
    WEAKEST_CASTABLE,
    UnitProfile,
    working_of,
)
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.rulesets.panels import CardLayout, Line, Panel
from armybuilder.rules.wording import number

LAYOUT = CardLayout(
    columns=("Health", *(stat.name for stat in LABEL_STATS if stat.id != "cost")),
    abilities_heading="Spell strength",
    glossary_heading="Spells (n is the successes)",
    stats_heading="Amount a piece",
    abilities_hint="(n = successes)",
    is_dense=True,
)


def panel(profile: UnitProfile) -> Panel:
    label, piece = profile.label, profile.piece
    heading = f"{profile.count} × {label.name}"
    if piece is None:
        return Panel(label, heading, [], [], (), profile.count)
    working = working_of(label)
    if profile.marches:
        working = working | {"move": f"{working['move']} With points, March makes it {MARCH}."}
    stats = [
        Line("squad_size", "Squad size", number(piece.squad_size), working["squad_size"]),
        Line("hp", "Health", number(piece.hp), working["hp"]),
    ]
    for stat in LABEL_STATS:
        value = number(getattr(piece, stat.id)) + stat.unit
        mark = "" if stat.nutrient in label.per_100g else "*"
        name = stat.name
        if stat.id == "cost":
            name = "Piece cost" if profile.costing is CALORIES else "Energy"
        stats.append(Line(stat.id, name, value + mark, working[stat.id], minor=stat.is_bonus))
    spells = []
    for id, strength in piece.spells.items():
        line = spell_line(id)
        weak = strength < WEAKEST_CASTABLE
        detail = f"{line.detail} {working[id]}" + " That is too weak to cast unaided." * weak
        spells.append(line._replace(value=f"{number(strength)}%", detail=detail, minor=weak))
    heading += ", a full serving" * profile.is_full_serving
    return Panel(label, heading, stats, spells, (piece.hp,), profile.count)


def card_notes(profile: UnitProfile) -> Iterator[str]:
    piece, amounts = profile.piece, profile.label.per_100g
    if piece is None:
        return
    if missing := [stat.nutrient for stat in LABEL_STATS if stat.nutrient not in amounts]:
        names = ", ".join(NUTRIENTS[key].name.lower() for key in missing)
        yield f"* Missing from the label, so counted as 0: {names}."
    yield from (f"Check the label. {warning.text}" for warning in warnings_for(profile.label))
    if not piece.range:
        yield "Melee only: it must touch its target."
    if piece.spells and not piece.spell_range:
        yield "With no fat, it can cast only on itself."
    if any(strength < WEAKEST_CASTABLE for strength in piece.spells.values()):
        yield "A 1% spell is too weak to cast unaided."


def spell_line(id: str) -> Line:
    spell = SPELLS[id]
    return Line(id, spell.name, "", f"At {spell.target.value}. {spell.text}", ruling=spell.ruling)
