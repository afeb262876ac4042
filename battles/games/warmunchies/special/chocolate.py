"""The Chocolate Kingdoms and the Hershey Conscripts."""

from armybuilder.rules.rulesets.warmunchies.special_rules import Change
from battles.engine.contract import ReactionKind
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.hooks import Decision, Reply, Rule
from battles.games.warmunchies.special.splitting import Splitting
from battles.games.warmunchies.state import Batch, Ref, Unit


class Melty(Rule):
    """Once a unit has given up its next move, melting again is free, so it is not asked again."""

    id = "melty"
    decision = Decision(
        "hit",
        "melt",
        ReactionKind("Melt to save 1 damage"),
        Reply("Melt", "1 less damage, but it misses its next move", "Always melt"),
        Reply("Take it all", "It can still move next turn", "Never melt"),
    )

    def question(self, field: Field, ref: Ref) -> str | None:
        if self._has_melted(field.units[ref.unit], field.state.turn):
            return None
        return "Melt, to take 1 less?"

    def accept(self, field: Field, ref: Ref) -> None:
        unit = field.units[ref.unit]
        unit.note(self.id, field.state.next_turn_of(unit.seat))

    def damage_ignored(self, attack: Attack) -> int:
        return int(self._has_melted(attack.defender.unit, attack.turn))

    def holds_still(self, unit: Unit, turn: int) -> bool:
        return unit.noted(self.id, turn)

    def _has_melted(self, unit: Unit, turn: int) -> bool:
        return unit.noted(self.id, turn + 1) or unit.noted(self.id, turn + 2)


class Breakaway(Splitting):
    id = "breakaway"

    def shares(self, field: Field, unit: Unit, model: Batch) -> list[int]:
        squares = min(field.profile(unit).kinds[model.part].squares, model.full)
        return [(model.full + square) // squares for square in range(squares)]


class Hollow(Rule):
    id = "hollow"
    once_a_turn = True

    def defending(self, attack: Attack) -> Change:
        return Change(once=-1, at_least_one=True)

    def damage_ignored(self, attack: Attack) -> int:
        return 1


class AztecOrigins(Rule):
    id = "aztec_origins"

    def damage_added(self, attack: Attack) -> int:
        return int(attack.melee)


RULES = (Melty, Breakaway, Hollow, AztecOrigins)
