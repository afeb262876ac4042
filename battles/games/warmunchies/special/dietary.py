"""The Dietary Rebellion and the Sugarfree Underground."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.engine.contract import ReactionKind
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Decision, Reply, Rule
from battles.games.warmunchies.state import Harm, Ref, Unit


class Organic(Rule):
    id = "organic"


class Tofu(Rule):
    id = "tofu"
    once_a_turn = True

    def defending(self, attack: Attack) -> Change:
        return Change(once=1)

    def damage_ignored(self, attack: Attack) -> int:
        return 1


class EnergyFilled(Rule):
    id = "energy_filled"
    decision = Decision(
        "attack",
        "energy",
        ReactionKind("Burn energy"),
        Reply("Double the dice", "It takes 1 damage when the turn ends", "Always double"),
        Reply("Attack as normal", "It takes no damage", "Never double"),
    )

    def question(self, field: Field, ref: Ref) -> str | None:
        unit = field.units[ref.unit]
        if not self.entry.can_double(unit.dice) or unit.noted(self.id, field.state.turn):
            return None
        name = field.name(unit)
        return f"{self.name}: double the dice of {name}, for 1 damage at the end of the turn?"

    def doubles_dice(self, attack: Attack) -> bool:
        return attack.attacker.unit.noted(self.id, attack.turn)

    def turn_ends(self, field: Field, unit: Unit) -> None:
        if unit.noted(self.id, field.state.turn):
            field.cite(self, f"{field.name(unit)} crashes after the rush.", unit.seat)
            field.then(Harm(unit.refs[0], 1, unit.id))


class Traitors(Rule):
    id = "traitors"


RULES = (Organic, Tofu, EnergyFilled, Traitors)
