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
        return f"{name} can use {self.name} for this attack. Double the dice?"

    def accept(self, field: Field, ref: Ref) -> None:
        super().accept(field, ref)
        unit = field.units[ref.unit]
        field.cite(self, unit, f"{field.name(unit)} got double dice.")

    def doubles_dice(self, attack: Attack) -> bool:
        return attack.attacker.unit.noted(self.id, attack.turn)

    def turn_ends(self, field: Field, unit: Unit) -> None:
        if unit.noted(self.id, field.state.turn):
            field.cite(self, unit, f"{field.name(unit)} crashed after the sugar rush.")
            field.then(Harm(unit.refs[0], 1, unit.id))


class Traitors(Rule):
    id = "traitors"


RULES = (Organic, Tofu, EnergyFilled, Traitors)
