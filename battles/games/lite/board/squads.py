"""A squad as the table and the panel show it."""

from typing import NamedTuple

from armybuilder.rules.labels.kinds import kind_of
from armybuilder.rules.rulesets.lite.spells import SPELLS
from armybuilder.rules.wording import counted
from battles.boards.tabletop.drawing import Badge, Look, Piece
from battles.engine.geometry import inches
from battles.games.lite.board.controls import Controls
from battles.games.lite.casting import castable, strength
from battles.games.lite.combat import plan_strike
from battles.games.lite.effects import describe, is_harmful, strongest
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter

# Each lasting spell's badge is its element's symbol or its vitamin's number.
_SYMBOLS = {
    "vitamin_a": "A",
    "calcium": "Ca",
    "iron": "Fe",
    "vitamin_d": "D",
    "riboflavin": "B2",
    "niacin": "B3",
    "vitamin_b6": "B6",
    "folate": "B9",
    "vitamin_b12": "B12",
    "biotin": "B7",
    "pantothenic_acid": "B5",
    "iodine": "I",
    "manganese": "Mn",
    "chromium": "Cr",
    "molybdenum": "Mo",
    "chloride": "Cl",
}


class Card(NamedTuple):
    """A living squad's line in the panel, with its figures as they now stand."""

    name: str
    piece: Piece
    figures: str
    spells: str


def card_of(field: Field, fighter: Fighter, controls: Controls) -> Card:
    strike = plan_strike(fighter, fighter, gap=0, cover=False)
    reach = inches(fighter.attack_reach) if fighter.piece.range else "touch"
    figures = (
        f"{counted(fighter.pieces, 'piece')} · move {inches(fighter.move)} · range {reach} · "
        f"attack {strike.attack.size} · defence {strike.defence.size}"
    )
    spells = [f"{SPELLS[id].name} {strength(fighter, id)}" for id in castable(field, fighter)]
    return Card(fighter.name, _piece(field, fighter, controls), figures, ", ".join(spells))


def _piece(field: Field, fighter: Fighter, controls: Controls) -> Piece:
    profile = fighter.profile
    return Piece(
        id=f"squad-{fighter.index}",
        seat=fighter.seat,
        base=fighter.base,
        kind=kind_of(profile.label),
        title=f"{fighter.name} ({field.names[fighter.seat]}), {fighter.hp} of {profile.hp} hp",
        health=fighter.hp,
        full_health=profile.hp,
        bitten=fighter.pieces < profile.count or 2 * fighter.hp <= profile.hp,
        badges=[badge_of(*effect) for effect in strongest(fighter.effects).items()],
        choice=controls.taps.get(fighter),
        drag=controls.drags.get(fighter),
        look=_look(fighter, controls),
    )


def badge_of(spell: str, successes: int) -> Badge:
    title = f"{SPELLS[spell].name}: {describe(spell, successes)}"
    return Badge(_SYMBOLS[spell], title, "bad" if is_harmful(spell) else "good")


def _look(fighter: Fighter, controls: Controls) -> Look:
    if fighter is controls.selected:
        return "selected"
    if fighter in controls.targets:
        return "target"
    if fighter in controls.ready:
        return "ready"
    return "spent" if fighter.acted else ""
