"""The Chip Canyon Mercenaries and the Pirates of Ruffel."""

from collections import Counter

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from armybuilder.rules.wording import counted
from battles.engine.contract import ReactionKind
from battles.engine.geometry import Disc
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Decision, Reply, Rule
from battles.games.warmunchies.state import Ref, Unit, dice_in


class PuffedBravado(Rule):
    id = "puffed_bravado"
    decision = Decision(
        "run",
        "bravado",
        ReactionKind("Run through terrain"),
        Reply("Run through", "It rolls 1 attack die fewer this turn", "Always run through"),
        Reply("Stop short", "It stops at the edge of the terrain", "Always stop short"),
    )

    def question(self, field: Field, ref: Ref) -> str:
        name = field.name(field.units[ref.unit])
        return f"Terrain is in the way of {name}. Run through it, with {self.name}?"

    def ignores_terrain(self, unit: Unit, turn: int) -> bool:
        return unit.noted(self.id, turn)

    def attacking(self, attack: Attack) -> Change | None:
        return Change(once=-1) if attack.attacker.unit.noted(self.id, attack.turn) else None


class FunDontStop(Rule):
    id = "fun_dont_stop"
    frailty = 1

    def losses_counted(self, field: Field, unit: Unit) -> None:
        profile = field.profile(unit)
        lost = [
            model
            for batch in unit.lost
            if self in profile.kinds[batch.part].rules
            for model in [batch._replace(models=1, dice=batch.full)] * batch.models
        ]
        if not (arrivals := Counter(lost[1::2])):
            return
        models = tuple(model._replace(models=count) for model, count in arrivals.items())
        radius = profile.radius(sum(batch.models * batch.grams for batch in models))
        refill = sum(
            (other.seat, other.listed) == (unit.seat, unit.listed) for other in field.units
        )
        squad = Unit(
            len(field.units),
            unit.seat,
            unit.listed,
            (models,),
            radius,
            refill=refill,
            refill_dice=dice_in(models),
            gained=unit.gained,
        )
        if spot := field.ground.spot_at_edge(field, squad):
            squad.base = Disc(spot, radius)
            field.units.append(squad)
            size = counted(arrivals.total(), "model")
            field.cite(self, squad, f"{field.name(squad)} arrived, with {size}.", kind="arrive")


class Pretzel(Rule):
    id = "pretzel"
    may_run = False
    once_a_turn = True

    def defending(self, attack: Attack) -> Change:
        return Change(rerolls_once=1)


class Ridged(Rule):
    id = "ridged"
    extra_cover = 1


RULES = (PuffedBravado, FunDontStop, Pretzel, Ridged)
