"""What a player can do."""

from msgspec import Struct

from battles.engine.geometry import Point


class Deploy(Struct, frozen=True, tag="deploy"):
    squad: int
    to: Point


class Ready(Struct, frozen=True, tag="ready"):
    """Accept the deployment as it stands."""


class NameChief(Struct, frozen=True, tag="name_chief"):
    squad: int


class TakeSpice(Struct, frozen=True, tag="take_spice"):
    spice: str


class UseSpice(Struct, frozen=True, tag="use_spice"):
    """Sprinkle the spice on a squad. It takes no order."""

    squad: int


class Move(Struct, frozen=True, tag="move"):
    """Head straight for a point, and get as near to it as the rules allow."""

    squad: int
    to: Point


class Attack(Struct, frozen=True, tag="attack"):
    squad: int
    target: int


class Cast(Struct, frozen=True, omit_defaults=True, tag="cast"):
    squad: int
    spell: str
    target: int | None = None
    victim: int | None = None  # Whom the target is made to attack.
    to: Point | None = None  # Where something is conjured.


class Hold(Struct, frozen=True, tag="hold"):
    """End a squad's activation with no further order."""

    squad: int


class HoldAll(Struct, frozen=True, tag="hold_all"):
    """Give no more orders this round."""


class Engage(Struct, frozen=True, tag="engage"):
    """A whole activation: close on an enemy if need be, and attack it if it is then in range."""

    squad: int
    target: int


class AdvanceAll(Struct, frozen=True, tag="advance_all"):
    """For the rest of the round, a squad with no enemy in range engages the nearest, unasked."""


Order = Move | Attack | Cast
Deployment = Deploy | NameChief | TakeSpice | Ready
Action = Deployment | UseSpice | Order | Hold | HoldAll | Engage | AdvanceAll

ORDER_NAMES: dict[type[Order], str] = {Move: "move", Attack: "attack", Cast: "cast"}
