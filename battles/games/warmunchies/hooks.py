"""The moments at which a special rule can act. The core knows rules by these alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES, Change
from battles.engine.contract import ReactionKind

if TYPE_CHECKING:
    from battles.engine.geometry import Disc
    from battles.games.warmunchies.attack import Attack
    from battles.games.warmunchies.field import Field
    from battles.games.warmunchies.state import Batch, Ref, Unit

# As a run meets terrain, before an attack is rolled, before its damage is dealt, and after.
Moment = Literal["run", "attack", "hit", "damaged"]


class Reply(NamedTuple):
    """The words of one answer to a rule's question."""

    label: str
    effect: str
    standing: str  # The label of the standing order that always gives this answer.


class Decision(NamedTuple):
    """Makes a rule a choice, which its owner is offered at a moment."""

    moment: Moment
    kind: str  # Which standing order answers it.
    order: ReactionKind
    yes: Reply
    no: Reply


class Rule:
    """A special rule overrides only what it changes. One that "has" another is its subclass."""

    id: ClassVar[str]

    def __init__(self) -> None:
        self.entry = SPECIAL_RULES[self.id]  # Its text, and the effects that a card shows.
        self.name = self.entry.name

    # Setting up

    starts_away: ClassVar[bool] = False
    base_radius: ClassVar[int | None] = None

    def battle_begins(self, field: Field, unit: Unit, part: int) -> None:
        return

    # Turns

    def own_turn_begins(self, field: Field, unit: Unit) -> None:
        return

    def turn_ends(self, field: Field, unit: Unit) -> None:
        """Either player's."""

    def losses_counted(self, field: Field, unit: Unit) -> None:
        """The very last thing in a turn in which the unit lost models, perhaps all of them."""

    # Moving

    may_run: ClassVar[bool] = True
    stops_flight: ClassVar[bool] = False  # Of enemies in melee with it.
    pins_within: ClassVar[int] = 0  # Enemies this near cannot move.
    exposes_passengers: ClassVar[bool] = False

    def holds_still(self, unit: Unit, turn: int) -> bool:
        return False

    def ignores_terrain(self, unit: Unit, turn: int) -> bool:
        return False

    # The pools, in the order that they are counted

    ignores_cover: ClassVar[bool] = False
    extra_cover: ClassVar[int] = 0  # Dice that each shooter loses, for each step of range.
    once_a_turn: ClassVar[bool] = False  # Limits its rerolls and its reduction of damage.

    def models_attacking(self, attack: Attack, models: int) -> int:
        return models

    def extra_dice(self, model: Batch) -> int:
        return 0

    def doubles_dice(self, attack: Attack) -> bool:
        return False

    def attacking(self, attack: Attack) -> Change | None:
        return self.entry.melee if attack.melee else self.entry.shooting

    def hindering(self, attack: Attack) -> Change | None:
        """What a defender does to the attacker's pool."""
        return None

    def defending(self, attack: Attack) -> Change | None:
        return None

    # Damage

    frailty: ClassVar[int] = 0  # Added to the 1 that damage to it is multiplied by.
    punishes_failure: ClassVar[int] = 0  # The damage to an attacker that does it none.

    def damage_added(self, attack: Attack) -> int:
        return 0

    def damage_ignored(self, attack: Attack) -> int:
        return 0

    def was_attacked(self, field: Field, attack: Attack, damage: int) -> None:
        return

    def destroyed(self, field: Field, unit: Unit, where: Disc, *, in_melee: bool) -> None:
        return

    # Choices

    decision: ClassVar[Decision | None] = None

    def question(self, field: Field, ref: Ref) -> str | None:
        """What to ask at the decision's moment, if the rule can be used now."""
        return None

    def accept(self, field: Field, ref: Ref) -> None:
        """The owner has said yes."""
        field.units[ref.unit].note(self.id, field.state.turn)
