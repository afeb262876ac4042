"""Online battles between random armies, each played again at a real table. Both must agree.
The same armies are then played by random taps and corrections, which must never fail or stick.

For a longer look: python -m tests.benchmarks.real_soak --battles 200
"""

import argparse
import os
from random import Random

import django
from msgspec.structs import replace
from tqdm import tqdm

from armybuilder.rules.rulesets.lite.spells import SPELLS
from battles.engine.real.game import DICE_MODES
from tests.battles.games.warmunchies.armies import random_game
from tests.battles.real import lite_mirror, warmunchies_mirror
from tests.battles.real.mirroring import club_rules, meals
from tests.benchmarks.lite_soak import random_army


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()  # The boards have forms.
    from tests.battles.real.tapping import tap_at_random

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=24, help="of each game")
    seeds = range(parser.parse_args().battles)
    rules, spells, eaten, crowded = set(), set(), 0, 0
    for seed in tqdm(seeds, disable=None):
        rng = Random(seed)
        lite = lite_mirror.mirror_battle((random_army(rng), random_army(rng)), seed)
        spells |= lite_mirror.spells_that_worked(lite)
        eaten += len(meals(lite.events))
        for game_id, game in ("lite", lite.online), ("warmunchies", random_game(seed)):
            rules_of_the_club = replace(game.setup.house_rules, **club_rules(seed))
            setup = replace(game.setup, house_rules=rules_of_the_club)
            tap_at_random(game_id, setup, [*DICE_MODES][seed % 3], seed)
        try:
            main_game = warmunchies_mirror.mirror_battle(random_game(seed).setup, seed)
        except warmunchies_mirror.NoRoom:
            crowded += 1
        else:
            rules |= warmunchies_mirror.rules_fielded(main_game)
            eaten += len(meals(main_game.events))
    print(f"{2 * len(seeds) - crowded} battles agreed to the end, with {eaten} meals.")
    print(f"{crowded} stopped early, where the online table had no room for something.")
    print(f"{len(rules)} special rules were fielded.")
    print(f"{len(spells)} of {len(SPELLS)} spells worked.")


if __name__ == "__main__":
    main()
