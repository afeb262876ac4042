"""One attack between two units with no table, through the same code as in a battle."""

from armybuilder.rules.armies.army import Army
from armybuilder.rules.rulesets.warmunchies.profiles import profile_unit
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES, SpecialRule
from battles.engine.battlefield.spices import Sprinkled
from battles.engine.battlefield.table import Table
from battles.engine.dice import Dice
from battles.engine.events import Event, Modifier
from battles.engine.geometry import INCH
from battles.engine.odds.distribution import Odds
from battles.games.warmunchies import combat
from battles.games.warmunchies.attack import Attack, attack_pool, defence_pool, modifiers
from battles.games.warmunchies.casualties import inflict
from battles.games.warmunchies.damage import adjustments, odds_of, overkill
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.lists import army_lists, check_army
from battles.games.warmunchies.movement import carried_over_terrain_by
from battles.games.warmunchies.muster import Muster
from battles.games.warmunchies.positions import POSITIONS
from battles.games.warmunchies.special import RULES
from battles.games.warmunchies.state import Harm, Ref, State
from battles.games.warmunchies.targeting import fighter


class Duel:
    """The first unit of one army attacks the first of another. Raises `BadSetup`.

    Both are fresh, a superheavy fights with its first section, and no optional rule is used.
    In melee, `cover` means that the attacker has charged into the defender's terrain.
    """

    base_dice_name = "Its own dice"

    def __init__(
        self,
        attacker: Army,
        defender: Army,
        *,
        inches: float,
        cover: bool,
        parry: bool = False,
        spices: Sprinkled = ((), ()),
    ) -> None:
        check_army(attacker)
        check_army(defender)
        names = ("attacker", "defender")
        self._muster = Muster(army_lists((attacker, defender), names), names, RULES, parry=parry)
        self._gap = inches * INCH
        self._cover = cover
        self._spices = spices
        self._armies = attacker, defender

    def odds(self) -> Odds:
        return odds_of(self._attack(self._field()))

    def explain(self) -> tuple[tuple[Modifier, ...], tuple[Modifier, ...]]:
        """The attack pool and the defence pool. Each adds up to the dice that are rolled."""
        attack = self._attack(self._field())
        return modifiers(attack_pool(attack)), modifiers(defence_pool(attack))

    def rules(self, seat: int) -> list[SpecialRule]:
        army = self._armies[seat]
        return [SPECIAL_RULES[id] for id in profile_unit(army.units[0], army).rules]

    def notes(self) -> dict[str, str]:
        attack, defence = (max(0, sum(each.amount for each in pool)) for pool in self.explain())
        extra = overkill(attack, defence)
        text = f"The attacker's extra dice add {extra} to every roll."
        return {"Overkill": text} if extra else {}

    def assumptions(self) -> str:
        return (
            f"Both units have a die for every {self._armies[0].house_rules.grams_per_die} g, are "
            "unhurt, and make no choice such as to melt. A superheavy fights with its first "
            "section. In melee, cover is terrain that the attacker has charged into."
        )

    def roll(self, dice: Dice) -> list[Event]:
        """The event with the pools has the damage in `luck.actual`."""
        field = Field(self._muster, self._field().state, POSITIONS, dice, track_luck=True)
        attack = self._attack(field)
        hits = combat.roll(field, attack, "attacked" if attack.melee else "shot")
        if hits is not None:
            combat.deal(field, attack, hits, adjustments(attack))
        for step in field.state.pending:
            if isinstance(step, Harm):
                inflict(field, step.target, step.damage, field.units[step.source])
        return field.events

    def _field(self) -> Field:
        state = State(Table(), self._muster.units(), first=0, seat=0, fences=(0, 0), turn=1)
        field = Field(self._muster, state, POSITIONS)
        for seat, spices in enumerate(self._spices):
            field.army(seat)[0].spices = spices
        return field

    def _attack(self, field: Field) -> Attack:
        ours, theirs = (fighter(field, Ref(field.army(seat)[0].id)) for seat in (0, 1))
        melee, cover = self._gap < MELEE, self._cover
        rough = melee and cover and not carried_over_terrain_by(field, ours.unit)
        turn = field.state.turn
        attack = Attack(ours, theirs, turn, melee, self._gap, cover and not melee, rough, cover)
        return attack._replace(parry=self._muster.parry)
