"""How games of Next Zone between hard bots end, and whether a dull trick does better."""

import argparse
from collections import Counter
from statistics import median

from tqdm import trange

from battles.engine.confidence import Rate
from battles.engine.contract import Setup
from battles.engine.selfplay import play_out
from battles.games.next_zone.bots import hard
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import HEALER, ROLES, HouseRules, Move, Stay
from battles.games.next_zone.turns import OUT_OF_TIME, PAIR_ARRIVED, PAIR_KILLED

LAST_SAFE_ROUND = 40


def hiding_healer(game, state, rng):
    """Waits in the safe zone, where the pair cannot lose, while the attacker thins the guards."""
    if state.round <= LAST_SAFE_ROUND and state.seat == HEALER:
        return Stay()
    return hard.play(game, state, rng)


def sitting_defender(game, state, rng):
    """Plays for the clock, with no unit ever leaving the next zone."""
    action = hard.play(game, state, rng)
    leaves = isinstance(action, Move) and action.to not in game.tiles.next_zone
    return Stay() if leaves else action


# The house rules, the pair's bot and the defender's.
TRIALS = {
    "field": (HouseRules(), hard.play, hard.play),
    "maze": (HouseRules(map="maze"), hard.play, hard.play),
    "no-engagement": (HouseRules(engagement=False), hard.play, hard.play),
    "hiding-healer": (HouseRules(), hiding_healer, hard.play),
    "sitting-defender": (HouseRules(), hard.play, sitting_defender),
}


def report(trial, games):
    house, pair, defender = TRIALS[trial]
    game = NextZone(Setup(house, (None,) * len(ROLES), ROLES))
    endings, lengths = Counter(), []
    for seed in trange(games, leave=False, disable=None):
        played = play_out(game, [pair, pair, defender], seed)
        endings[played.outcome] += 1
        lengths.append(played.rounds)
    wins, rounds = Rate(endings[PAIR_ARRIVED], games), median(lengths)
    kills, clock = endings[PAIR_KILLED], endings[OUT_OF_TIME]
    print(
        f"{trial:17} {games} games: the pair win {wins}; the defender {kills} by kills and "
        f"{clock} by the clock; median {rounds:g} rounds",
        flush=True,
    )
    if trial == "field":
        met = 0.4 <= wins.value <= 0.6 and kills > clock and rounds < 40
        print(f"  target 40-60%, mostly kills, under 40 rounds: {'met' if met else 'MISSED'}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TRIALS)
    parser.add_argument("--games", type=int, help="Default: 400 on the field, 100 of the others.")
    options = parser.parse_args()
    for trial in [options.only] if options.only else TRIALS:
        report(trial, options.games or (400 if trial == "field" else 100))


if __name__ == "__main__":
    main()
