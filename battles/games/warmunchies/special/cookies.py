"""The Island of Cookies and the Scouting Legions."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.engine.geometry import INCH
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special.general import FruitFilled


class Tough(Rule):
    id = "tough"

    def defending(self, attack: Attack) -> Change:
        return Change(each=-1, at_least_one=True)

    def damage_ignored(self, attack: Attack) -> int:
        return 1


class ChemicalComposition(FruitFilled):
    id = "chemical_composition"

    def splashes(self, gap: float, *, in_melee: bool) -> bool:
        return gap <= 6 * INCH


class ChocolateCoating(Rule):
    id = "chocolate_coating"
    once_a_turn = True

    def damage_ignored(self, attack: Attack) -> int:
        return 1


class Amazonian(Rule):
    id = "amazonian"

    def damage_added(self, attack: Attack) -> int:
        return int(not attack.melee)


RULES = (Tough, ChemicalComposition, ChocolateCoating, Amazonian)
