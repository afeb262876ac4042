"""What a real table keeps in place of positions, and the moves that name no place."""

from typing import TypeAlias

from msgspec import Struct

from battles.games.warmunchies import actions
from battles.games.warmunchies.state import State

Pairs: TypeAlias = tuple[tuple[int, int], ...]


class TableState(State):
    """Only a charge or an arrival begins a melee, so it is asked about then, and remembered."""

    melees: Pairs = ()  # Each both ways round.
    pins: Pairs = ()  # A unit, and an enemy that is near enough to hold it this turn.


class Walk(Struct, frozen=True, tag="walk"):
    """It may be left unsaid: where it matters, the players are asked."""

    unit: int


class RunOn(Struct, frozen=True, tag="run"):
    unit: int
    through_terrain: bool = False  # By a rule that allows it at a price.


class GetOut(Struct, frozen=True, tag="disembark"):
    unit: int


class Land(Struct, frozen=True, tag="land"):
    pass


class RunAway(Struct, frozen=True, tag="flee"):
    pass


Movement: TypeAlias = Walk | RunOn | actions.Charge | actions.Embark | GetOut
RealAction: TypeAlias = (
    Movement
    | Land
    | RunAway
    | actions.NameChief
    | actions.TakeSpice
    | actions.UseSpice
    | actions.Fight
    | actions.BoostedFight
    | actions.Answer
    | actions.StrikeBack
    | actions.EndPhase
)
