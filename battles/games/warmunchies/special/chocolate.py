"""The Chocolate Kingdoms and the Hershey Conscripts."""

from armybuilder.rules.catalogue import Change
from battles.engine.contract import ReactionKind
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.battle import Battle
from battles.games.warmunchies.hooks import Decision, Rule
from battles.games.warmunchies.special.splitting import Splitting
from battles.games.warmunchies.state import Batch, Ref, Unit


class Melty(Rule):
    """Once a unit has given up its next move, melting again is free, so it is not asked again."""

    id = "melty"
    decision = Decision("hit", "melt", ReactionKind("Melt to save 1 damage"), "Melt", "Take it all")

    def question(self, battle: Battle, ref: Ref) -> str | None:
        if self._has_melted(battle.units[ref.unit], battle.state.turn):
            return None
        return "Melt to take 1 off, and miss its next move?"

    def accept(self, battle: Battle, ref: Ref) -> None:
        unit = battle.units[ref.unit]
        unit.note(self.id, battle.state.next_turn_of(unit.seat))

    def damage_ignored(self, attack: Attack) -> int:
        return int(self._has_melted(attack.defender.unit, attack.turn))

    def holds_still(self, unit: Unit, turn: int) -> bool:
        return unit.noted(self.id, turn)

    def _has_melted(self, unit: Unit, turn: int) -> bool:
        return unit.noted(self.id, turn + 1) or unit.noted(self.id, turn + 2)


class Breakaway(Splitting):
    id = "breakaway"

    def shares(self, battle: Battle, unit: Unit, model: Batch) -> list[int]:
        squares = min(battle.profile(unit).kinds[model.part].squares, model.full)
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
