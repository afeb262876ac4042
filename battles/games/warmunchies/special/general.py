"""The rules that any snack may have."""

from armybuilder.rules.rulesets.warmunchies.special_rules import (
    ASSORTED_FILLINGS,
    SPECIAL_RULES,
    Change,
)
from battles.engine.events import Pool
from battles.engine.geometry import INCH, Disc
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Rule
from battles.games.warmunchies.state import LandingQuestion, Ref, Strike, Unit


class Hover(Rule):
    id = "hover"
    frailty = 1

    def ignores_terrain(self, unit: Unit, turn: int) -> bool:
        return True


class Aircraft(Hover):
    id = "aircraft"
    frailty = Hover.frailty + 1
    starts_away = True

    def own_turn_begins(self, field: Field, unit: Unit) -> None:
        if field.state.round % 2:
            field.then(LandingQuestion(unit.id))
        elif unit.base or unit.carrier is not None:
            unit.base = unit.carrier = None
            field.cite(self, unit, f"{field.name(unit)} flew off for a turn.", kind="leave")


class Carrier(Rule):
    id = "carrier"


class OpenAir(Carrier):
    id = "open_air"
    exposes_passengers = True

    def destroyed(self, field: Field, unit: Unit, where: Disc, *, in_melee: bool) -> None:
        for passenger in field.passengers(unit):
            for ref in passenger.refs:
                models = sum(batch.models for batch in passenger.sections[ref.section])
                field.then(*[Strike(Ref(unit.id), ref, False, "crashed on", self.id)] * models)


class DreadedDust(Rule):
    id = "dreaded_dust"

    def hindering(self, attack: Attack) -> Change | None:
        return Change(once=-1, at_least_one=True) if attack.melee else None


class Sour(DreadedDust):
    id = "sour"

    def defending(self, attack: Attack) -> Change | None:
        return Change(rerolls_each=1) if attack.melee else None


class FruitFilled(Rule):
    id = "fruit_filled"

    def splashed(self, field: Field, unit: Unit, where: Disc, *, in_melee: bool) -> list[Unit]:
        return field.ground.melee_foes(field, unit, where) if in_melee else []

    def destroyed(self, field: Field, unit: Unit, where: Disc, *, in_melee: bool) -> None:
        close = field.ground.melee_foes(field, unit, where)
        splashes = [
            Strike(Ref(unit.id), enemy.refs[0], enemy in close, "splashed", self.id)
            for enemy in self.splashed(field, unit, where, in_melee=in_melee)
        ]
        if splashes:
            field.cite(self, unit, f"{field.name(unit)} burst!", kind="blast")
            field.then(*splashes)


class Stack(Rule):
    id = "stack"
    base_radius = INCH // 2

    def models_attacking(self, attack: Attack, models: int) -> int:
        return (models + 1) // 2 if attack.attacker.unit.stance == "charged" else models


class Swarm(Rule):
    id = "swarm"


class Assorted(Rule):
    id = "assorted"

    def battle_begins(self, field: Field, unit: Unit, part: int) -> None:
        face = field.dice.roll()
        filling = SPECIAL_RULES[ASSORTED_FILLINGS[face - 1]]
        unit.gained += ((part, filling.id),)
        text = f"{field.name(unit)} turned out to have {filling.name}."
        field.cite(self, unit, text, pools=(Pool("Filling", (face,)),))


RULES = (Hover, Aircraft, Carrier, OpenAir, DreadedDust, Sour, FruitFilled, Stack, Swarm, Assorted)
