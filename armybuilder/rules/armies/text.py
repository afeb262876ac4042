"""An army as text to paste into a chat or a forum."""

import re
from collections.abc import Iterator

from armybuilder.rules.armies.cards import Card, cards_of
from armybuilder.rules.armies.roster import Roster
from armybuilder.rules.armies.shopping import bill_for
from armybuilder.rules.rulesets.panels import Line, Panel

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#~&]")


def as_text(roster: Roster) -> str:
    lines = [roster.army.title, f"{roster.description}, {roster.total}"]
    for card in cards_of(roster):
        lines += ["", f"{card.title}: {card.cost.value}", *(f"  {fact}" for fact in _facts(card))]
    if bill := bill_for(roster.army):
        lines += [
            "",
            f"To buy: {bill.total}",
            *(f"  {name}: {packs}" for name, packs in bill.lines),
        ]
    if roster.problems:
        lines += ["", "Problems", *(f"  {problem.text}" for problem in roster.problems)]
    return "\n".join(lines) + "\n"


def as_markdown(roster: Roster) -> str:
    lines = [
        f"# {_escaped(roster.army.title)}",
        "",
        f"{_escaped(roster.description)}, **{roster.total}**",
    ]
    for card in cards_of(roster):
        lines += ["", f"## {_escaped(card.title)}: {card.cost.value}", ""]
        lines += (f"- {_escaped(fact)}" for fact in _facts(card))
    if bill := bill_for(roster.army):
        lines += ["", f"## To buy: {bill.total}", ""]
        lines += (f"- {_escaped(name)}: {packs}" for name, packs in bill.lines)
    if roster.problems:
        lines += ["", "## Problems", ""]
        lines += (f"- {_escaped(problem.text)}" for problem in roster.problems)
    return "\n".join(lines) + "\n"


def _facts(card: Card) -> Iterator[str]:
    for panel in card.panels:
        yield from filter(None, _panel_facts(panel))
    yield from card.notes


def _panel_facts(panel: Panel) -> list[str]:
    stats = ", ".join(f"{line.name.lower()} {line.value}" for line in panel.stats)
    return [panel.heading, stats, ", ".join(map(_ability, panel.abilities))]


def _ability(line: Line) -> str:
    return f"{line.name} ({line.value})" if line.value else line.name


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)
