"""What attacks and spells are worth to the hard bot, in points, from their exact odds."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from battles.engine.battlefield.errands import prize
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.odds.distribution import Odds
from battles.games.lite.casting import castable, plan_cast, reach_of
from battles.games.lite.combat import plan_strike
from battles.games.lite.effects import CHANGES, Hook
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.rolls import successes_left
from battles.games.lite.spells import MAGIC, Aim, Blast, Cleanse, Conjure, Fork, Heal, Lasting
from battles.games.lite.state import Effect

# Rough weights: they need only rank the choices.
POINTS_A_DIE = 3.0  # What a squad's future attacks add to its cost.
KILL_SHARE = 0.45  # Of a squad's stake, the part that only finishing it earns.
DENIAL = 1.25  # A kill is worth more if the victim has yet to act.
CHANCE_OF_BEING_PICKED = 0.4  # By an enemy that has other targets too.
POINTS_A_CONJURED_KCAL = 0.5
POINTS_AN_ENDED_EFFECT = 4.0

_MOVEMENT = frozenset({Hook.MOVE, Hook.FREE_TERRAIN})
_DEFENCE = frozenset(
    {
        Hook.DEFENCE_DICE,
        Hook.DEFENCE_ROLL,
        Hook.REROLL_FAILED_DEFENCE,
        Hook.REROLL_GOOD_DEFENCE,
        Hook.DAMAGE_TAKEN,
        Hook.DISPEL_ROLL,
    }
)
_MAGICAL = frozenset({Hook.DISPEL_ROLL, Hook.SPELL_STRENGTH})


class Appraisal:
    """Good for one decision: it remembers what it has worked out."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.stake = cache(self._stake)
        self.attack = cache(self._attack)
        self.blasts = cache(self._blasts)
        self.blast = cache(self._blast)
        self.opponents = cache(self._opponents)

    def _stake(self, fighter: Fighter) -> float:
        """The points left in a squad, and the harm that it can still do."""
        piece, profile = fighter.piece, fighter.profile
        dice: float = piece.attack_dice + piece.attack_bonus
        if self.blasts(fighter):
            dice += 3 * (piece.cast_dice + piece.spell_bonus)
        mobility = min(1.0, 0.2 + (piece.move + piece.range) / 20)
        future = min(1.0, (LAST_ROUND - self.field.round) / 3)
        harm = POINTS_A_DIE * fighter.pieces * dice * mobility * future
        points = profile.cost * fighter.hp / profile.hp
        return (points + harm) * prize(self.field.objectives, fighter.index)

    def damage(self, target: Fighter, odds: Odds) -> float:
        hp, chances = target.hp, odds.damage.chances
        share = sum([min(damage, hp) * chance for damage, chance in chances.items()]) / hp
        # A squad of many pieces weakens as it goes; a single piece fights on at full strength.
        kill_share = KILL_SHARE / target.pieces
        kill = odds.damage.at_least(hp) * (1 if target.acted else DENIAL)
        return self.stake(target) * ((1 - kill_share) * share + kill_share * kill)

    def _attack(self, attacker: Fighter, target: Fighter, cover: bool = False) -> float:
        gap = min(attacker.gap_to(target), attacker.attack_reach)
        parry = self.field.house_rules.parry
        strike = plan_strike(attacker, target, gap=gap, cover=cover, parry=parry)
        return self.damage(target, strike.odds())

    def _blasts(self, caster: Fighter) -> list[str]:
        """The spells with which it does damage."""
        spells = castable(self.field, caster)
        return [spell for spell in spells if isinstance(MAGIC[spell], Blast | Fork)]

    def _blast(self, caster: Fighter, target: Fighter, spell: str) -> float:
        odds = plan_cast(self.field, Aim.at(spell, caster, target)).odds(self.field)
        return self.damage(target, odds)

    def threat(self, attacker: Fighter, target: Fighter, *, cover: bool = False) -> float:
        """The most that one activation does to a target, a move included."""
        gap, move = attacker.gap_to(target), attacker.move
        orders = [(attacker.attack_reach, self.attack(attacker, target, cover))]
        spells = [
            (reach, self.blast(attacker, target, spell))
            for spell in self.blasts(attacker)
            if gap <= (reach := reach_of(attacker, spell)) + move
        ]
        standing = sum(
            max((worth for reach, worth in kind if gap <= reach), default=0.0)
            for kind in (orders, spells)
        )
        moving = max((worth for reach, worth in orders + spells if gap <= reach + move), default=0)
        return max(standing, moving)

    def _opponents(self, fighter: Fighter) -> tuple[Fighter | None, Fighter | None]:
        """Its likeliest victim and its likeliest attacker, of those within a move and a shot."""
        enemies = self.field.enemies_of(fighter)
        victims = [enemy for enemy in enemies if can_reach(fighter, enemy)]
        attackers = [enemy for enemy in enemies if can_reach(enemy, fighter)]
        return (
            max(victims, key=self.stake, default=None),
            max(attackers, key=self.stake, default=None),
        )

    def spell(self, aim: Aim) -> float:
        magic, casting = MAGIC[aim.spell], plan_cast(self.field, aim)
        successes = successes_left(casting.contest)
        works = successes.at_least(1)
        if works < 0.02:
            return 0.0
        typical = round(successes.mean / works)
        match magic:
            case Lasting():
                recipients = magic.recipients(self.field, aim)
                return works * sum(self._effect(aim, on, typical) for on in recipients)
            case Heal():
                healed = casting.odds(self.field).damage.mean
                return healed * self.stake(aim.target) / (aim.target.hp + aim.target.wounds)
            case Cleanse():
                return works * POINTS_AN_ENDED_EFFECT * min(typical, len(magic.unwanted(aim)))
            case Conjure():
                return successes.mean * magic.kcal_per_success * POINTS_A_CONJURED_KCAL
            case Fork():
                odds = casting.odds(self.field)
                struck = magic.struck(self.field, aim, typical)
                return sum(self.damage(enemy, odds) for _, enemy in struck)
        return self.damage(aim.victim, casting.odds(self.field))

    def _effect(self, aim: Aim, fighter: Fighter, successes: int) -> float:
        """Try the effect on, and see what it changes in the squad's next exchange."""
        hook = CHANGES[aim.spell].hook
        victim, attacker = self.opponents(fighter)
        if hook in _MOVEMENT:
            return 0.0 if victim else 0.5 * successes
        source, target = (attacker, fighter) if hook in _DEFENCE else (fighter, victim)
        if source is None or target is None:
            return 0.0
        if hook in _MAGICAL:
            if not (spells := self.blasts(source)):
                return 0.0
            before = self.blast(source, target, spells[0])
            with _under(fighter, aim, successes):
                after = self._blast(source, target, spells[0])
        else:
            before = self.attack(source, target, False)
            with _under(fighter, aim, successes):
                after = self._attack(source, target)
        likelihood = CHANCE_OF_BEING_PICKED if hook in _DEFENCE else 0.8
        return likelihood * abs(after - before)


def can_reach(attacker: Fighter, target: Fighter) -> bool:
    return attacker.gap_to(target) <= attacker.move + attacker.attack_reach


@contextmanager
def _under(fighter: Fighter, aim: Aim, successes: int) -> Iterator[None]:
    before = fighter.effects
    fighter.effects += (Effect(aim.spell, successes, aim.caster.index, round=0),)
    yield
    fighter.effects = before
