"""What a player can decide."""

from typing import TypeAlias

from msgspec import Struct

from battles.engine.geometry import Point
from battles.games.warmunchies.state import Ref


class _Action(Struct, frozen=True, tag=str.lower):
    pass


class Place(_Action, frozen=True):
    """Deploy a unit, or land it."""

    unit: int
    to: Point


class Fence(_Action, frozen=True):
    """Deploy one model as terrain."""

    to: Point


class DeployForMe(_Action, frozen=True):
    """Place all that is still to be placed, passengers beside their carriers, and be ready."""


class NameChief(_Action, frozen=True):
    unit: int


class TakeSpice(_Action, frozen=True):
    spice: str


class UseSpice(_Action, frozen=True):
    """Sprinkle the spice on a unit, in any phase of one's own turn."""

    unit: int


class Move(_Action, frozen=True):
    """Walk or, past three inches, run."""

    unit: int
    to: Point


class Charge(_Action, frozen=True):
    unit: int
    target: int


class Embark(_Action, frozen=True):
    """Board a carrier, moving up to it first if need be."""

    unit: int
    carrier: int


class Disembark(_Action, frozen=True):
    """Leave a carrier, on the side that faces `to`."""

    unit: int
    to: Point


class Advance(_Action, frozen=True):
    """Move every unit that has yet to, and is too far away to charge, toward the enemy."""


class Fight(_Action, frozen=True):
    """Shoot or assault, as the phase has it."""

    attacker: Ref
    target: Ref


class BoostedFight(_Action, frozen=True):
    """Fight, saying yes beforehand to the rule that would be offered for the attack."""

    attacker: Ref
    target: Ref


class Answer(_Action, frozen=True):
    """Use the rule on offer, or not."""

    yes: bool


class StrikeBack(_Action, frozen=True):
    pass


class Flee(_Action, frozen=True):
    to: Point


class EndPhase(_Action, frozen=True):
    """At deployment, whatever is still to be placed is placed for the player."""


Action: TypeAlias = (
    Place
    | Fence
    | DeployForMe
    | NameChief
    | TakeSpice
    | UseSpice
    | Move
    | Charge
    | Embark
    | Disembark
    | Advance
    | Fight
    | BoostedFight
    | Answer
    | StrikeBack
    | Flee
    | EndPhase
)
