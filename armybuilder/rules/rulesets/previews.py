"""What a snack would be as a unit, in a line, before it joins an army."""

from typing import Literal, NamedTuple

from armybuilder.rules.armies.army import Army
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import is_poured, missing_from
from armybuilder.rules.rulesets.registry import ARMY_RULESETS, ruleset_of
from armybuilder.rules.wording import counted, number

Need = Literal["weight", "nutrition"]

EMPTY_ARMIES = tuple(Army(ruleset=each.id, units=()) for each in ARMY_RULESETS.values())


class Preview(NamedTuple):
    ruleset: str
    name: str
    figures: list[str]
    question: str = ""  # What must be answered before there are any figures.
    need: Need | None = None


def need_of(label: Label, army: Army) -> Need | None:
    """What the player must supply before this army's ruleset can price the snack."""
    if any(key not in label.per_100g for key in ruleset_of(army).needed_nutrients):
        return "nutrition"
    return "weight" if missing_from(label) or _is_doubted(label) else None


def _is_doubted(label: Label) -> bool:
    return bool(label.doubted_serving) and not label.serving_g


def weight_question(label: Label) -> str:
    doubt = f"A serving of “{label.doubted_serving}” looks wrong. " if _is_doubted(label) else ""
    return doubt + _missing_measure(label)


def _missing_measure(label: Label) -> str:
    if is_poured(label):
        return "How much is in a glass?"
    if label.serving_g and not label.pieces_per_serving:
        return f"How many pieces make {number(label.serving_g)} g?"
    if (pieces := label.pieces_per_serving) and not label.serving_g:
        return f"What {'does' if pieces == 1 else 'do'} {counted(pieces, 'piece')} weigh?"
    return "What does a piece weigh?"


def preview_of(label: Label, army: Army) -> Preview:
    ruleset = ruleset_of(army)
    if need := need_of(label, army):
        asked = weight_question(label) if need == "weight" else "What does its nutrition label say?"
        return Preview(ruleset.id, ruleset.name, [], asked, need)
    return Preview(ruleset.id, ruleset.name, ruleset.preview(label, army))
