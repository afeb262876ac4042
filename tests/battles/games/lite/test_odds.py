"""The odds on offer, against every way that the engine's own dice can fall."""

from collections import Counter
from random import Random

import pytest

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.dice import QuickDice, ScriptedDice
from battles.games.lite.actions import Attack
from battles.games.lite.casting import aims_of, as_action, cast, plan_cast, read_aim
from battles.games.lite.combat import strike_on
from battles.games.lite.rolls import Contest, Shape, successes_left
from battles.games.lite.spells import MAGIC
from tests.battles.games.lite.skirmish import Skirmish, at, facing, unit, wizard


def every_roll(play, faces=()):
    """The exact distribution of `play(dice)`, by trying each face whenever it asks for a die."""
    try:
        return Counter({play(ScriptedDice(faces)): 6.0 ** -len(faces)})
    except LookupError:
        return sum((every_roll(play, (*faces, face)) for face in range(1, 7)), Counter())


def damage_from(battle, action, target):
    def play(dice):
        state, _ = battle.game.apply(battle.state, action, dice)
        return battle.state.squads[target].hp - state.squads[target].hp

    battle.game.track_luck = False
    return play


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"vitamin_b12": 1}, {"iron": 1}),
        ({"molybdenum": 1, "pantothenic_acid": 1}, {"iodine": 2}),
        ({"vitamin_b12": 1, "molybdenum": 1, "vitamin_a": 2}, {"vitamin_d": 3}),
        ({}, {"niacin": 1, "chloride": 1}),
    ],
)
def test_an_attacks_odds_are_those_of_every_roll(ours, theirs):
    battle = facing(theirs=unit(fiber_g=1), terrain=[("fence", at(14))])
    battle.under(0, **ours).under(1, **theirs)
    odds = strike_on(battle.field, battle[0], battle[1]).odds()
    assert odds.damage.chances == pytest.approx(every_roll(damage_from(battle, Attack(0, 1), 1)))


@pytest.mark.parametrize("spell", ["phosphorus", "magnesium", "selenium", "thiamin"])
def test_a_damaging_spells_odds_are_those_of_every_roll(spell):
    enemies = [(unit(carbs_g=30), at(12)), (unit(fiber_g=1), at(30))]
    battle = Skirmish([(wizard(spell, strength=3, dice=1), at(10))], enemies).under(1, iodine=1)
    field = battle.field
    aim = next(aims_of(field, field.fighters[0], spell))
    rolled = every_roll(damage_from(battle, as_action(aim), aim.victim.index))
    assert plan_cast(field, aim).odds(field).damage.chances == pytest.approx(rolled)


@pytest.mark.parametrize("spell", SPELLS)
def test_a_spells_odds_agree_with_a_few_hundred_casts(spell):
    caster = wizard(spell, strength=4, dice=6)
    enemies = [(unit(fat_g=9, saturated_fat_g=3), at(12)), (unit(fat_g=9), at(14))]
    battle = Skirmish([(caster, at(10))], enemies).change(0, hp=14).under(1, calcium=1)
    field = battle.field
    aim = next(aims_of(field, field.fighters[0], spell))
    odds = plan_cast(field, aim).odds(field).damage
    spread = (odds.map(lambda amount: amount**2).mean - odds.mean**2) ** 0.5

    dice, results = QuickDice(Random(spell)), []
    for _ in range(200):
        field = battle.field
        field.track_luck = False
        results.append(cast(field, read_aim(field, field.fighters[0], as_action(aim)), dice))
    assert sum(results) / 200 == pytest.approx(odds.mean, abs=4 * spread / 200**0.5)


def test_large_pools_with_rerolls_are_exact():
    left = successes_left(Contest(Shape(400, 3, 400, 0), (Shape(100, 3, 0, 100),)))
    assert (left.exact, left.mean) == (True, pytest.approx(400 * 3 / 4 - 100 / 4))


@pytest.mark.parametrize("spell", ["phosphorus", "magnesium", "selenium", "thiamin"])
@pytest.mark.parametrize("dice", [3, 60])
def test_the_quick_mean_of_a_spell_is_that_of_its_odds(spell, dice):
    bob = [(unit(), at(11.5)), (unit(), at(14))]
    field = Skirmish([(wizard(spell, dice=dice), at(10))], bob).under(1, iodine=2).field
    casting = plan_cast(field, next(aims_of(field, field.fighters[0], spell)))
    quick = MAGIC[spell].mean_damage(field, casting.aim, casting.contest)
    assert quick == pytest.approx(casting.odds(field).damage.mean, rel=0.02)


def test_a_large_pool_that_rerolls_is_estimated_closely():
    contest = Contest(Shape(200, 3, reroll_failures=20, reroll_successes=0), ())
    estimate = successes_left(contest, exact=False)
    assert (estimate.exact, estimate.mean) == (False, pytest.approx(200 / 2 + 20 / 2, abs=0.5))
