"""A squad in play: its profile, and what has happened to it."""

from dataclasses import dataclass

from armybuilder.rules.rulesets.lite.profiles import Piece
from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.battlefield.bases import TOUCHING
from battles.engine.battlefield.objectives import Contender
from battles.engine.battlefield.spices import damage_factor
from battles.engine.events import Modifier
from battles.engine.geometry import INCH, Disc, Point, distance
from battles.games.lite.effects import CHANGES, Hook, strongest
from battles.games.lite.profiles import Profile
from battles.games.lite.rolls import Modifiers, total
from battles.games.lite.state import Effect, Squad


@dataclass(slots=True, eq=False)
class Fighter:
    """A working copy of a stored `Squad`, whose fields follow `profile`."""

    index: int
    profile: Profile
    seat: int
    unit: int
    at: Point
    hp: int
    acted: bool = False
    effects: tuple[Effect, ...] = ()
    conjured_kcal: int = 0
    spices: tuple[str, ...] = ()

    def stored(self) -> Squad:
        return Squad(
            self.seat,
            self.unit,
            self.at,
            self.hp,
            self.acted,
            self.effects,
            self.conjured_kcal,
            self.spices,
        )

    @property
    def id(self) -> str:
        """What a scene calls it."""
        return str(self.index)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def contender(self) -> Contender:
        return Contender(self.index, self.seat, self.name)

    @property
    def piece(self) -> Piece:
        return self.profile.piece

    @property
    def pieces(self) -> int:
        """Damage falls on the wounded piece first, so hp says how many are left."""
        return -(-self.hp // self.profile.piece.hp)

    @property
    def wounds(self) -> int:
        """The hp that healing can restore."""
        return -self.hp % self.profile.piece.hp

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.profile.radius)

    @property
    def move(self) -> int:
        return (self.profile.piece.move + total(self.modifiers(Hook.MOVE))) * INCH

    @property
    def attack_reach(self) -> int:
        return self.profile.piece.range * INCH or TOUCHING

    @property
    def spell_reach(self) -> int:
        return self.profile.piece.spell_range * INCH

    def gap_to(self, other: "Fighter") -> float:
        return distance(self.at, other.at) - self.profile.radius - other.profile.radius

    def in_spell_range(self, other: "Fighter") -> bool:
        """With no spell range, a squad reaches only itself."""
        reach = self.spell_reach
        return other is self or (reach > 0 and self.gap_to(other) <= reach)

    def modifiers(self, hook: Hook) -> Modifiers:
        """What the spells on it do to one of its figures."""
        if not self.effects:
            return ()
        return tuple(
            Modifier(SPELLS[spell].name, CHANGES[spell].amount(successes))
            for spell, successes in strongest(self.effects).items()
            if CHANGES[spell].hook is hook
        )

    def grams_lost_to(self, damage: int) -> float:
        """The weight of the whole pieces that so much damage would finish."""
        left = -(-max(0, self.hp - damage) // self.profile.piece.hp)
        return self.profile.grams * (self.pieces - left) / self.profile.count

    def suffers(self, damage: int) -> int:
        """What a blow of so much really does to it."""
        damage = damage and damage + total(self.modifiers(Hook.DAMAGE_TAKEN))
        return damage * damage_factor(self.spices) if self.spices else damage
