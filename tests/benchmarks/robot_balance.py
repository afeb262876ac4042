"""What decides a duel of Pizza Robots: going first, or which stat."""

import argparse
from collections import defaultdict
from random import Random

from msgspec.structs import replace
from tqdm import trange

from battles.engine.confidence import Rate
from battles.engine.dice import QuickDice
from battles.engine.selfplay import play_out
from battles.games.robots import RULESET
from battles.games.robots.stats import roll_stats


def duel(level, seed):
    """For each robot, the groups that it falls in and whether it won."""
    rng = Random(f"stats {seed}")
    setup = RULESET.sample_setup(rng)
    designs = [replace(design, stats=roll_stats(QuickDice(rng))[0]) for design in setup.entries]
    game = RULESET.game(replace(setup, entries=tuple(designs)))
    turns = []
    played = play_out(game, [RULESET.bots[level]] * 2, seed, lambda seat, _: turns.append(seat))
    last_standing = any(event.rule == "destroyed" for event in played.events)
    yield "Duels that end in a standoff", not last_standing
    for seat, design in enumerate(designs):
        won, stats = played.outcome.winners == (seat,), design.stats
        if seat == turns[0]:
            yield "Goes first", won
        yield f"Actions {stats.actions}", won
        yield f"Armor {band(stats.armor, (11, 13), (14, 17), (18, 20))}", won
        yield f"Firepower {band(stats.firepower, (8, 11), (12, 14), (15, 18))}", won


def band(value, *bands):
    return next(f"{low:2} to {high}" for low, high in bands if low <= value <= high)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="Duels for each level of bot.")
    games = parser.parse_args().games
    for level in ("easy", "hard"):
        results = defaultdict(list)
        for seed in trange(games, leave=False, disable=None):
            for group, won in duel(level, seed):
                results[group].append(won)
        print(f"Pizza Robots, {level} v {level}, {games} duels")
        for group, wins in sorted(results.items()):
            print(f"  {group:30} {Rate(sum(wins), len(wins))}")


if __name__ == "__main__":
    main()
