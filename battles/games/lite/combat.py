"""The attack order."""

from typing import NamedTuple

from msgspec.structs import replace

from armybuilder.rules.wording import counted
from battles.engine.battlefield.bases import TOUCHING
from battles.engine.battlefield.spices import SPICES
from battles.engine.dice import Dice
from battles.engine.events import Event, Luck, Mark, Modifier
from battles.engine.geometry import inches
from battles.engine.odds.distribution import Odds
from battles.games.lite.effects import Hook
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import Contest, Modifiers, Roll, at_least, successes_left, total

NEEDED = 4
_COVER = (Modifier("cover", -1),)


class Strike(NamedTuple):
    """One attack, ready to weigh or to roll."""

    attacker: Fighter
    target: Fighter
    attack: Roll
    full_defence: Roll
    parry: bool = False

    @property
    def defence(self) -> Roll:
        roll = self.full_defence
        if self.parry and (extra := roll.size - self.attack.size) > 0:
            return roll._replace(dice=(*roll.dice, Modifier("Parry", -extra)))
        return roll

    @property
    def contest(self) -> Contest:
        return Contest(self.attack.shape, (self.defence.shape,))

    def odds(self, *, exact: bool = True) -> Odds:
        hits = successes_left(self.contest, exact=exact)
        return Odds(hits.map(self.target.suffers), self.target.hp)

    def with_dice(self, dice: Modifiers) -> "Strike":
        return self._replace(attack=self.attack._replace(dice=dice))

    def resolve(self, field: Field, dice: Dice, source: Fighter, report: Event) -> int:
        """Roll it to the credit of `source`, finishing `report`'s sentence. Returns the damage."""
        hits, stopped, pools = self.attack.throw_against(
            dice, self.attacker.name, [self.defence], self.target.name, "much damage"
        )
        tally = counted(hits, "hit") if hits else "no hits"
        field.events.append(
            replace(
                report,
                text=f"{report.text}: {tally}{f', {stopped} blocked' if stopped else ''}.",
                seat=source.seat,
                pools=pools,
                mark=Mark("attack", self.attacker.at, self.target.at),
                kind="attack",
                piece=self.attacker.id,
                target=self.target.id,
                amount=hits - stopped,
            )
        )
        return field.wound(source, self.target, hits - stopped)


def attack_dice(fighter: Fighter) -> Modifiers:
    piece, pieces = fighter.piece, fighter.pieces
    dice: Modifiers = (Modifier("sugars", pieces * piece.attack_dice),)
    if piece.attack_bonus:
        dice += (Modifier("protein", pieces * piece.attack_bonus),)
    dice += fighter.modifiers(Hook.ATTACK_DICE)
    for spice in [SPICES[id] for id in fighter.spices if SPICES[id].attack != 1]:
        dice += (Modifier(spice.name, total(dice) * (spice.attack - 1)),)
    return dice


def defence_dice(fighter: Fighter) -> Modifiers:
    fibre = Modifier("fibre", fighter.pieces * fighter.piece.defence_dice)
    return (fibre, *fighter.modifiers(Hook.DEFENCE_DICE))


def plan_strike(
    attacker: Fighter, target: Fighter, *, gap: float, cover: bool, parry: bool = False
) -> Strike:
    shifts = (_COVER if cover else ()) + attacker.modifiers(Hook.ATTACK_ROLL)
    if gap > TOUCHING:
        shifts += attacker.modifiers(Hook.RANGED_ATTACK_ROLL)
    attack = Roll(
        "Attack",
        attack_dice(attacker),
        at_least(NEEDED, shifts),
        shifts,
        reroll_failures=attacker.modifiers(Hook.REROLL_MISSES),
        reroll_successes=attacker.modifiers(Hook.REROLL_HITS),
    )
    return Strike(attacker, target, attack, _defence_roll(target), parry)


def _defence_roll(target: Fighter) -> Roll:
    shifts = target.modifiers(Hook.DEFENCE_ROLL)
    return Roll(
        "Defence",
        defence_dice(target),
        at_least(NEEDED, shifts),
        shifts,
        reroll_failures=target.modifiers(Hook.REROLL_FAILED_DEFENCE),
        reroll_successes=target.modifiers(Hook.REROLL_GOOD_DEFENCE),
    )


def strike_on(field: Field, attacker: Fighter, target: Fighter) -> Strike:
    """The attack as the two now stand."""
    gap = field.ground.attack_gap(attacker, target)
    cover = field.ground.has_cover(field, attacker, target)
    return plan_strike(attacker, target, gap=gap, cover=cover, parry=field.house_rules.parry)


def range_problem(field: Field, attacker: Fighter, target: Fighter) -> str | None:
    gap = field.ground.attack_gap(attacker, target)
    if gap <= attacker.attack_reach:
        return None
    if not attacker.piece.range:
        return f"It is {inches(gap)} to {target.name}, and {attacker.name} must touch to attack."
    return (
        f"It is {inches(gap)} to {target.name}, "
        f"and the range of {attacker.name} is {inches(attacker.attack_reach)}."
    )


def attack_problem(field: Field, attacker: Fighter, target: Fighter) -> str | None:
    if target.seat == attacker.seat:
        return "A squad cannot attack its own side."
    return range_problem(field, attacker, target)


def targets_of(field: Field, attacker: Fighter) -> list[Fighter]:
    reach = attacker.attack_reach
    return [enemy for enemy in field.enemies_of(attacker) if attacker.gap_to(enemy) <= reach]


def attack(field: Field, strike: Strike, dice: Dice) -> None:
    attacker, first_event = strike.attacker, len(field.events)
    expected = strike.odds(exact=False).damage.mean if field.track_luck else None
    text = f"{field.names[attacker.seat]} attacks {strike.target.name} with {attacker.name}"
    damage = strike.resolve(field, dice, attacker, Event(text))
    if expected is not None:
        field.note_luck(first_event, Luck(attacker.seat, expected, damage))
