"""What a snack would be as a unit, in a line, before it joins an army."""

from typing import Literal, NamedTuple

from armybuilder.rules.armies.army import RULESETS, Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from armybuilder.rules.labels.pieces import is_poured, missing_from
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies
from armybuilder.rules.wording import counted, dice, number

Need = Literal["weight", "nutrition"]

EMPTY_ARMIES = (Army(ruleset="warmunchies", units=()), Army(ruleset="lite", units=()))
_SPELL_NAMES = {nutrient.id: nutrient.name for nutrient in MICRONUTRIENTS}


class Preview(NamedTuple):
    ruleset: str
    name: str
    figures: list[str]
    question: str = ""  # What must be answered before there are any figures.


def need_of(label: Label, army: Army) -> Need | None:
    """What the player must supply before this army's ruleset can price the snack."""
    if army.ruleset == "lite" and "kcal" not in label.per_100g:
        return "nutrition"
    return "weight" if missing_from(label) else None


def weight_question(label: Label) -> str:
    if is_poured(label):
        return "How much is in a glass?"
    if label.serving_g and not label.pieces_per_serving:
        return f"How many pieces make {number(label.serving_g)} g?"
    if (pieces := label.pieces_per_serving) and not label.serving_g:
        return f"What {'does' if pieces == 1 else 'do'} {counted(pieces, 'piece')} weigh?"
    return "What does a piece weigh?"


def preview_of(label: Label, army: Army) -> Preview:
    name = RULESETS[army.ruleset].name
    if need := need_of(label, army):
        asked = weight_question(label) if need == "weight" else "What does its nutrition label say?"
        return Preview(army.ruleset, name, [], asked)
    piece = lite.piece_of(label) if army.ruleset == "lite" else None
    return Preview(
        army.ruleset, name, _lite_figures(piece) if piece else _warmunchies_figures(label, army)
    )


def _warmunchies_figures(label: Label, army: Army) -> list[str]:
    model = warmunchies.profile_unit(Unit(count=1, snack=label), army).parts[0]
    pieces = counted(model.pieces_per_model, "piece")
    return [
        dice(model.model_dice),
        f"costs {number(model.model_cost)} g",
        f"range under {model.shooting_range}″" if model.shooting_range else "melee only",
        f"{'1 glass' if is_poured(label) else pieces} a model",
    ]


def _lite_figures(piece: lite.Piece) -> list[str]:
    bonus = f"+{piece.attack_bonus}" if piece.attack_bonus else ""
    return [
        f"{piece.hp} hp",
        f"costs {number(piece.cost)} kcal",
        f"move {piece.move}″",
        f"range {piece.range}″",
        f"attack {piece.attack_dice}{bonus}",
        f"defence {piece.defence_dice}",
        f"squad of {piece.squad_size}",
        *_spells(piece),
    ]


def _spells(piece: lite.Piece) -> list[str]:
    strongest = sorted(piece.spells, key=piece.spells.__getitem__, reverse=True)
    named = [f"{_SPELL_NAMES[id]} {piece.spells[id]}%" for id in strongest[:2]]
    return named + [counted(len(strongest) - 2, "more spell")] * (len(strongest) > 2)
