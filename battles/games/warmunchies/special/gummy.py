"""The Gummy Empire and the Haribo Dynasty."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.special.splitting import Splitting
from battles.games.warmunchies.state import Batch, Unit


class FlexibleMelee(Rule):
    id = "flexible_melee"

    def defending(self, attack: Attack) -> Change | None:
        return Change(rerolls_once=1) if attack.melee else None


class FlexibleShooting(Rule):
    id = "flexible_shooting"


class DefensiveLine(Rule):
    id = "defensive_line"


class Worm(Splitting):
    id = "worm"

    def shares(self, field: Field, unit: Unit, model: Batch) -> list[int]:
        return [(model.full + 1) // 2] * 2


class MightOfTheFatherland(Rule):
    id = "might_of_the_fatherland"

    def damage_ignored(self, attack: Attack) -> int:
        return int(2 * attack.defender.unit.dice < attack.defender.profile.dice)


RULES = (FlexibleMelee, FlexibleShooting, DefensiveLine, Worm, MightOfTheFatherland)
