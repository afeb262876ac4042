"""Warmunchies battles between random legal armies, with every state checked."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from tests.battles.games.warmunchies.armies import soak


def attempt(seed):
    try:
        return soak(seed)
    except Exception as error:
        error.add_note(f"In the battle with seed {seed}.")
        raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=2000)
    parser.add_argument("--workers", type=int, help="Default: all cores.")
    options = parser.parse_args()
    fielded = Counter()
    with ProcessPoolExecutor(options.workers) as pool:
        battles = pool.map(attempt, range(options.battles), chunksize=10)
        for rules in tqdm(battles, total=options.battles, leave=False, disable=None):
            fielded.update(rules)
    rarest = min(SPECIAL_RULES, key=fielded.__getitem__)
    print(f"{options.battles:,} battles ended with no error and no stuck prompt; target 2,000")
    print(
        f"{len(fielded)} rules were fielded; target {len(SPECIAL_RULES)}. "
        f"The rarest, {rarest}, was in {fielded[rarest]} battles."
    )


if __name__ == "__main__":
    main()
