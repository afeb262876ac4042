import math
from collections import Counter
from random import Random

import pytest

from battles.engine.dice import QuickDice, ScriptedDice
from battles.engine.events import Modifier
from battles.games.warmunchies import targeting
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.duel import Duel
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    army,
    facing,
    squad,
    terrain,
)

ROLLS = 1500
HILL = [terrain("hill", 8, 12)]


@pytest.mark.parametrize(
    "skirmish",
    [
        facing(squad(3, 4, "sour"), squad(3, 2, "crunchy")),
        facing(squad(2, 5, "flexible_shooting"), squad(3, 3, "tough", "hover"), 5, scenery=HILL),
        facing(squad(2, 6), squad(2, 4, "hollow", "pretzel"), unique=("hershey", None)),
    ],
)
def test_the_odds_are_those_of_the_engines_own_rolls(skirmish):
    game, state, dice = skirmish.game, skirmish.state, QuickDice(Random(1))
    attack = next(targeting.attacks(game.view(state)))
    odds, before = odds_of(attack), skirmish.dice(1)
    lost = Counter(before - game.apply(state, FIGHT, dice)[0].units[1].dice for _ in range(ROLLS))
    expected = odds.damage.map(lambda damage: min(damage, before)).chances
    assert (odds.damage.exact, odds.to_kill) == (True, before)
    assert set(lost) <= set(expected)
    for damage, chance in expected.items():
        assert abs(lost[damage] - ROLLS * chance) <= 4 * math.sqrt(ROLLS * chance) + 1


def test_one_die_beats_another_fifteen_times_in_thirty_six():
    odds = Duel(army(squad(1, 1)), army(squad(1, 1, "hover")), inches=0, cover=False).odds()
    assert odds.damage.chances == pytest.approx({0: 21 / 36, 2: 15 / 36})
    assert odds.kill_chance == pytest.approx(15 / 36)


def test_a_duel_explains_and_rolls_the_same_pools():
    duel = Duel(army(squad(1, 6)), army(squad(1, 3, "tough")), inches=6, cover=True)
    assert duel.explain() == (
        (Modifier("dice", 6), Modifier("range", -2), Modifier("cover", -2)),
        (Modifier("dice", 3), Modifier("Tough", -1)),
    )
    roll, *after = duel.roll(ScriptedDice([6, 6, 1, 1]))
    assert (roll.luck.actual, roll.luck.expected) == (1, duel.odds().damage.mean)
    assert "took 1 damage" in after[-1].text


def test_a_duel_out_of_range_does_nothing():
    duel = Duel(army(squad(1, 2)), army(squad(1, 1)), inches=30, cover=False)
    assert duel.odds().damage.mean == 0
    assert "no dice" in duel.roll(ScriptedDice())[0].text
