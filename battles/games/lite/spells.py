"""What each of the 25 spells does with its successes. Their text is in the catalogue."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from armybuilder.rules.rulesets.lite.spells import SPELLS, Target
from armybuilder.rules.wording import listed
from battles.engine.dice import Dice
from battles.engine.events import Event, Mark, Modifier, Pool
from battles.engine.geometry import Disc, Point, toward
from battles.engine.odds.distribution import Distribution, Odds
from battles.engine.odds.pools import coarse, dice_sum, then
from battles.games.lite.combat import Strike, range_problem, strike_on
from battles.games.lite.effects import CHANGES, is_harmful, strongest
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.profiles import conjured_gummy
from battles.games.lite.rolls import Contest, successes_left
from battles.games.lite.spell_summaries import summary_for
from battles.games.lite.state import Effect

_FORCED_ATTACKS_WEIGHED = 8


class Aim(NamedTuple):
    """A spell and where it is pointed. What a spell does not use is the caster, or its place."""

    spell: str
    caster: Fighter
    target: Fighter
    victim: Fighter
    spot: Point

    @classmethod
    def at(cls, spell: str, caster: Fighter, target: Fighter) -> "Aim":
        return cls(spell, caster, target, target, target.at)

    @property
    def name(self) -> str:
        return SPELLS[self.spell].name

    def event(self, text: str, subject: Fighter, **details: Any) -> Event:
        seat = self.caster.seat
        return Event(text, seat, self.spell, rule_name=self.name, piece=subject.id, **details)


class Magic(ABC):
    needs_victim = False
    does_damage: ClassVar[bool] = False

    def problem(self, field: Field, aim: Aim) -> str | None:
        """Why the spell would be wasted on a target that is in range, if it would."""
        return None

    def odds(self, field: Field, aim: Aim, contest: Contest) -> Odds:
        return Odds(successes_left(contest), of="successes")

    def mean_damage(self, field: Field, aim: Aim, contest: Contest) -> float | None:
        """The mean of `odds` if it does damage, and quick however large the pools."""
        return None

    @abstractmethod
    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        """Take effect, with at least one success. Returns the amount that `odds` is about."""


class Lasting(Magic):
    def recipients(self, field: Field, aim: Aim) -> list[Fighter]:
        if SPELLS[aim.spell].target is Target.ALL_ALLIES:
            return field.ground.in_spell_range(aim.caster, field.side(aim.caster.seat))
        return [aim.target]

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        recipients = self.recipients(field, aim)
        for fighter in recipients:
            fighter.effects += (Effect(aim.spell, successes, aim.caster.index, field.round),)
        names = listed([fighter.name for fighter in recipients])
        text = f"{aim.name}, at strength {successes}: {summary_for(aim.spell, names)}"
        field.events.append(aim.event(text, aim.target, amount=successes))
        return successes


class Heal(Magic):
    def problem(self, field: Field, aim: Aim) -> str | None:
        return None if aim.target.wounds else f"No piece of {aim.target.name} is wounded."

    def odds(self, field: Field, aim: Aim, contest: Contest) -> Odds:
        wounds = aim.target.wounds
        return Odds(successes_left(contest).map(lambda n: min(n, wounds)), of="healing")

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        healed = min(successes, aim.target.wounds)
        foe = 1 - aim.target.seat
        score = field.score(foe)
        aim.target.hp += healed
        text = f"{aim.name} heals {aim.target.name} by {healed} hp."
        if field.score(foe) < score:
            text += f" {field.names[foe]} loses the points for that damage."
        field.events.append(aim.event(text, aim.target, kind="heal", amount=healed))
        return healed


class Cleanse(Magic):
    def unwanted(self, aim: Aim) -> list[str]:
        """The spells on the target that the caster would end, newest first."""
        on_ally = aim.target.seat == aim.caster.seat
        return [id for id in reversed(strongest(aim.target.effects)) if is_harmful(id) == on_ally]

    def problem(self, field: Field, aim: Aim) -> str | None:
        return None if self.unwanted(aim) else f"There is no effect to end on {aim.target.name}."

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        ended, target = self.unwanted(aim)[:successes], aim.target
        target.effects = tuple(effect for effect in target.effects if effect.spell not in ended)
        names = ", ".join(SPELLS[spell].name for spell in ended)
        field.events.append(aim.event(f"{aim.name} ends {names} on {target.name}.", target))
        return successes


@dataclass(frozen=True)
class Blast(Magic):
    dice_per_success: int
    does_damage = True

    def odds(self, field: Field, aim: Aim, contest: Contest) -> Odds:
        rolled = _blast_odds(contest, self.dice_per_success)
        return Odds(rolled.map(aim.target.suffers), aim.target.hp)

    def mean_damage(self, field: Field, aim: Aim, contest: Contest) -> float:
        successes = successes_left(contest, exact=False)
        return _mean_burn(aim.target, successes.map(lambda n: n * self.dice_per_success))

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        return _burn(field, aim, aim.target, dice, successes * self.dice_per_success)


class Fork(Magic):
    """Its odds are those of the first target."""

    does_damage = True

    def struck(self, field: Field, aim: Aim, forks: int) -> list[tuple[Fighter, Fighter]]:
        """Each leap of the bolt, from and to. It forks from each squad in the order hit."""
        leaps = [(aim.caster, aim.target)]
        others = [enemy for enemy in field.enemies_of(aim.caster) if enemy is not aim.target]
        spared = field.ground.in_spell_range(aim.caster, others)
        forking = deque([aim.target])
        for _ in range(min(forks, len(spared))):
            origin = forking.popleft()
            spared = field.ground.nearest_first(origin, spared, 2)
            nearest, spared = spared[:2], spared[2:]
            leaps += [(origin, enemy) for enemy in nearest]
            forking += nearest
        return leaps

    def odds(self, field: Field, aim: Aim, contest: Contest) -> Odds:
        rolled = then(successes_left(contest).map(lambda n: min(n, 1)), dice_sum)
        return Odds(rolled.map(aim.target.suffers), aim.target.hp)

    def mean_damage(self, field: Field, aim: Aim, contest: Contest) -> float:
        return _mean_burn(aim.target, successes_left(contest, exact=False).map(lambda n: min(n, 1)))

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        damage = [
            _burn(field, aim, enemy, dice, 1, Mark("cast", origin.at, enemy.at))
            for origin, enemy in self.struck(field, aim, successes)
        ]
        return damage[0]


class ForcedAttack(Magic):
    needs_victim = True
    does_damage = True

    def problem(self, field: Field, aim: Aim) -> str | None:
        if aim.victim is aim.target or aim.victim.seat != aim.target.seat:
            return f"{aim.target.name} must be made to attack another squad of the same side."
        return range_problem(field, aim.target, aim.victim)

    def odds(self, field: Field, aim: Aim, contest: Contest) -> Odds:
        strike = strike_on(field, aim.target, aim.victim)
        hits = then(
            successes_left(contest), lambda n: successes_left(_forced(strike, aim, n).contest)
        )
        return Odds(hits.map(aim.victim.suffers), aim.victim.hp)

    def mean_damage(self, field: Field, aim: Aim, contest: Contest) -> float:
        strike = strike_on(field, aim.target, aim.victim)
        successes = coarse(successes_left(contest, exact=False), _FORCED_ATTACKS_WEIGHED)
        return sum(
            chance * _forced(strike, aim, dice).odds(exact=False).damage.mean
            for dice, chance in successes.chances.items()
        )

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        strike = _forced(strike_on(field, aim.target, aim.victim), aim, successes)
        report = aim.event(f"{aim.name} turns {aim.target.name} on {aim.victim.name}", aim.target)
        return strike.resolve(field, dice, aim.caster, report)


@dataclass(frozen=True)
class Conjure(Magic):
    kcal_per_success: int

    def resolve(self, field: Field, aim: Aim, successes: int, dice: Dice) -> int:
        caster, kcal = aim.caster, successes * self.kcal_per_success
        gummy, wanted, reach = conjured_gummy(kcal), aim.spot, caster.spell_reach
        if SPELLS[aim.spell].target is Target.TOUCHING_SPOT:
            wanted = toward(caster.at, wanted, caster.profile.radius + gummy.radius + 2)
            reach = 0
        spot = field.ground.room_for(field, Disc(wanted, gummy.radius), caster, reach)
        if spot is None:
            field.events.append(aim.event(f"{aim.name} finds no room for a gummy.", caster))
            return successes
        index = len(field.fighters)
        field.fighters.append(
            Fighter(index, gummy, caster.seat, caster.unit, spot, gummy.hp, True, (), kcal)
        )
        text = f"{aim.name} conjures a new squad: a {kcal} kcal gummy, "
        text += "which fights from the next round."
        field.events.append(aim.event(text, field.fighters[index], kind="arrive"))
        return successes


def _burn(
    field: Field, aim: Aim, enemy: Fighter, dice: Dice, count: int, mark: Mark | None = None
) -> int:
    purpose = f"the damage to {enemy.name}"
    pools: tuple[Pool, ...] = ()
    blow = dice.total(f"Roll {count} for {purpose}. What is the sum?", count, 6 * count)
    if blow is None:
        faces = dice.pool(count, purpose)
        blow, pools = sum(faces), (Pool("Damage", tuple(faces)),)
    return field.wound(aim.caster, enemy, blow, aim.event("", enemy, pools=pools, mark=mark))


def _mean_burn(enemy: Fighter, dice: Distribution) -> float:
    """What a roll of so many dice does on average, with whatever the enemy adds to any damage."""
    each = enemy.suffers(2) - enemy.suffers(1)
    return each * dice.mean * dice_sum(1).mean + dice.at_least(1) * (enemy.suffers(1) - each)


def _forced(strike: Strike, aim: Aim, dice: int) -> Strike:
    return strike.with_dice((Modifier(aim.name, dice),))


@lru_cache(maxsize=1024)
def _blast_odds(contest: Contest, dice_per_success: int) -> Distribution:
    return then(successes_left(contest), lambda n: dice_sum(n * dice_per_success))


MAGIC: dict[str, Magic] = {
    **dict.fromkeys(CHANGES, Lasting()),
    "vitamin_c": Heal(),
    "vitamin_e": Heal(),
    "vitamin_k": Cleanse(),
    "thiamin": ForcedAttack(),
    "phosphorus": Blast(dice_per_success=1),
    "magnesium": Blast(dice_per_success=2),
    "selenium": Fork(),
    "zinc": Conjure(kcal_per_success=2),
    "copper": Conjure(kcal_per_success=1),
}
