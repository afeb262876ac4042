"""Battles between random legal Lite armies: none may fail or stick, and every spell must work.

For a quick look: python -m tests.benchmarks.lite_soak --battles 100
"""

import argparse
from collections import Counter
from itertools import combinations
from random import Random
from time import process_time

from msgspec.structs import replace
from tqdm import tqdm

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.lite.profiles import piece_of, profile_unit
from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.contract import Outcome, Setup
from battles.engine.dice import QuickDice
from battles.games.lite import RULESET
from battles.games.lite.state import HouseRules

MOST_SQUADS = 8
MOST_ACTIONS = 5_000
LEVELS = {"random": 10, "easy": 9, "hard": 1}  # How often each bot takes a seat.


def fortified(label, rng):
    """No pantry snack lists iodine, biotin and three others, so some get them added."""
    share = label.pieces_per_serving / label.serving_g
    added = {
        nutrient.key: nutrient.daily_value * rng.randint(2, 9) * share
        for nutrient in rng.sample(MICRONUTRIENTS, 6)
    }
    return replace(label, per_100g=label.per_100g | added)


def random_army(rng):
    army = Army(ruleset="lite", units=())
    spare = army.budget
    for label in rng.sample(pantry_labels(), rng.randint(1, MOST_SQUADS)):
        snack = fortified(label, rng) if rng.random() < 0.5 else label
        unit = Unit(count=rng.randint(1, piece_of(snack).squad_size), snack=snack)
        if (cost := profile_unit(unit).cost) <= spare:
            army, spare = replace(army, units=(*army.units, unit)), spare - cost
    return army if army.units else random_army(rng)


def play_battle(seed):
    """Plays one battle, checking it as it goes. Gives the spells that took effect."""
    rng = Random(seed)
    armies = random_army(rng), random_army(rng)
    assert [roster_of(army).problems for army in armies] == [(), ()]
    game = RULESET.game(Setup(HouseRules(generous_spells=seed % 3 == 0), armies, ("Ann", "Bob")))
    bots = [RULESET.bots[level] for level in rng.choices([*LEVELS], LEVELS.values(), k=2)]
    dice, worked = QuickDice(rng), Counter()
    state, _ = game.start(dice)
    for _ in range(MOST_ACTIONS):
        prompt = game.prompt(state)
        if isinstance(prompt, Outcome):
            return worked
        assert next(game.options(state), None), f"Battle {seed} is stuck."
        action = bots[prompt.seat](game, state, rng)
        state, events = game.apply(state, action, dice)
        check_table(game.field(state), seed)
        if events and events[0].pools and events[0].rule and "Nothing" not in events[0].text:
            worked[events[0].rule] += 1
    raise AssertionError(f"Battle {seed} does not end.")


def check_table(field, seed):
    living = field.living()
    assert all(0 < f.hp <= f.profile.hp and field.table.holds(f.base) for f in living), seed
    assert all(a.gap_to(b) >= 0 for a, b in combinations(living, 2)), seed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=2_000)
    battles = parser.parse_args().battles
    started, worked = process_time(), Counter(dict.fromkeys(SPELLS, 0))
    for seed in tqdm(range(battles), leave=False, disable=None):
        worked.update(play_battle(seed))
    rarest, times = worked.most_common()[-1]
    print(
        f"Lite: {battles:,} battles with no error and no stuck prompt, in "
        f"{process_time() - started:.0f} s of CPU; target 2,000\n"
        f"  {len(+worked)} spells took effect; target {len(SPELLS)}. "
        f"The rarest was {SPELLS[rarest].name}, {times:,} times."
    )


if __name__ == "__main__":
    main()
