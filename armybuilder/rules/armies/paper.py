"""What only a printed roster has: cards that fit the page, a table's columns and a glossary."""

import re
from collections.abc import Iterable
from dataclasses import replace

from armybuilder.rules.armies.cards import Card
from armybuilder.rules.armies.roster import Roster
from armybuilder.rules.rulesets.panels import CardLayout, Line

PARTS_ABREAST = 5  # The most that fit across a printed page.
_SHORT_SHEET = 9  # With this many rows and rules, a sheet still fits a page in larger type.
_LONG_SHEET = 10  # With this many dense rows, it needs smaller type.
_CLUB_RULE_ROWS = 2  # The room that a mission takes, or the spices.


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


def sheet_type_size(roster: Roster, cards: list[Card], rules: list[Line]) -> str:
    """The largest that should keep the one-sheet layout to a page."""
    options = roster.army.house_rules
    rows = sum(len(card.panels) for card in cards)
    rows += _CLUB_RULE_ROWS * ((options.mission != "feast") + options.spices)
    if roster.ruleset.card_layout.is_dense:
        return "tight" if rows >= _LONG_SHEET else "usual"
    return "roomy" if rows + len(rules) <= _SHORT_SHEET else "usual"


def stat_names(cards: list[Card], layout: CardLayout) -> list[str]:
    """The columns of a table of these cards."""
    names = {line.name for card in cards for panel in card.panels for line in panel.stats}
    return [name for name in layout.columns if name in names]


def glossary(cards: list[Card], abilities: Iterable[Line]) -> list[Line]:
    """The rules or spells on these cards and any that their text names, each once, by name."""
    unlisted = set(abilities)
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
