"""The Island of Cookies and the Scouting Legions."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.engine.geometry import INCH, Disc
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special.general import FruitFilled
from battles.games.warmunchies.state import Unit


class Tough(Rule):
    id = "tough"

    def defending(self, attack: Attack) -> Change:
        return Change(each=-1, at_least_one=True)

    def damage_ignored(self, attack: Attack) -> int:
        return 1


class ChemicalComposition(FruitFilled):
    id = "chemical_composition"

    def splashed(self, field: Field, unit: Unit, where: Disc, *, in_melee: bool) -> list[Unit]:
        return field.ground.foes_within(field, unit, where, 6 * INCH)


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
