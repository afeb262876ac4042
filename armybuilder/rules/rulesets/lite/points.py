"""What a Lite squad is worth in battle: its attack, its spells, and being there."""

import math
from typing import TYPE_CHECKING

from armybuilder.rules.rulesets.worth import Factor, Points, Product, bends
from armybuilder.rules.wording import counted

if TYPE_CHECKING:
    from armybuilder.rules.rulesets.lite.profiles import Piece, UnitProfile

_FARTHEST = 36  # Inches. The table gives no use for more.
_BETWEEN_ARMIES, _ROUNDS = 11, 10  # Inches as they deploy, and the rounds in which to cross them.
_SPELL_KINDS = {
    "Phosphorus": {"phosphorus"},
    "Magnesium": {"magnesium"},
    "conjuring": {"zinc", "copper"},
}


class LitePoints(Points["UnitProfile"]):
    def products(self, profile: "UnitProfile") -> list[Product]:
        if not (piece := profile.piece):
            return []
        count = profile.count
        hp, attack = count * piece.hp, count * (piece.attack_dice + piece.attack_bonus)
        move, reach = min(piece.move, _FARTHEST), min(piece.range, _FARTHEST)
        size = {
            "squad": 1,
            "hp": math.log(hp),
            "attack": math.log(attack),
            **bends("hp", hp, (15, 50, 150)),
            **bends("attack", attack, (5, 20, 60)),
        }
        speed = {
            **bends("move", move, (6, 12)),
            **bends("range", 1 + reach, (1, 4, 10, 20)),
            "move with range": math.log(move) * math.log(1 + reach),
            "move with attack": math.log(move) * math.log(attack / 15),
            "range with attack": math.log(1 + reach) * math.log(attack / 15),
        }
        defence = math.log(1 + count * piece.defence_dice / 4)
        fighting = [
            Factor(f"{hp:,} hp and {counted(attack, 'attack die', 'attack dice')}", size),
            Factor(counted(count, "piece"), bends("pieces", count, (1, 4))),
            Factor("move and range", speed),
            Factor("defence", {"defence": defence, "defence squared": defence**2}, least=1),
            Factor("spells", _spells(piece, count, attack), least=1),
        ]
        presence = {"unit": 1, "unit move": math.log(move), "unit hp": math.log(min(hp, 50))}
        return [fighting, [Factor("being a unit", presence)]]

    def is_slow(self, profile: "UnitProfile") -> bool:
        return not profile.piece or profile.piece.move * _ROUNDS / 2 < _BETWEEN_ARMIES

    def why_harmless(self, profile: "UnitProfile") -> str:
        piece = profile.piece
        if (
            not piece
            or _ROUNDS * piece.move + max(piece.range, piece.spell_range) > _BETWEEN_ARMIES
        ):
            return ""
        return f"it moves {piece.move}″ a round, so it only ever fights what comes to it"


def _spells(piece: "Piece", count: int, attack: int) -> dict[str, float]:
    """A spell counts by the successes that it can expect, against the attack that it adds to."""
    dice = count * (piece.cast_dice + piece.spell_bonus)
    successes = {id: dice * min(strength - 1, 5) / 6 for id, strength in piece.spells.items()}
    reach = math.log(1 + min(piece.spell_range, _FARTHEST))
    measures = {"dispel": math.log(1 + count * (piece.dispel_dice + piece.spell_bonus) / 6)}
    others = dict(successes)
    for kind, ids in _SPELL_KINDS.items():
        best = max(others.pop(id, 0) for id in ids)
        power = math.log(1 + 7 * best / attack) if reach or kind == "conjuring" else 0
        measures |= {kind: power, f"{kind} by range": power * reach}
        measures[f"{kind} by move"] = power * math.log(min(piece.move, _FARTHEST))
    measures["other spells"] = math.log(1 + max(others.values(), default=0))
    return measures


POINTS = LitePoints("lite")
