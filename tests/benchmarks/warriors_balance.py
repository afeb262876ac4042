"""What moving first, and each colour, is worth between hard bots.

python -m tests.benchmarks.warriors_balance --games 60 [first] [brown] [yellow] ...
"""

import argparse

from tqdm import tqdm

from battles.engine.confidence import Rate
from battles.engine.selfplay import play_out
from battles.games.warriors import RULESET
from battles.games.warriors.roles import Colour
from battles.games.warriors.state import Bag
from tests.battles.games.warriors.table import new_game

EVEN_BAG = Bag("", dict.fromkeys(Colour, 3))


def battles(bags_for, games):
    for seed in tqdm(range(games), leave=False, disable=None):
        yield play_out(new_game(*bags_for(seed)), [RULESET.bots["hard"]] * 2, seed)


def report(label, played, seats):
    wins = sum(it.outcome.winners == (seat,) for it, seat in zip(played, seats, strict=True))
    draws = sum(not it.outcome.winners for it in played)
    lulls = sum(it.outcome.reason.startswith("After") for it in played)
    print(f"{label:7} {Rate(wins, len(played))}, {draws} drawn, {lulls} ended on quiet turns")


def first_move(games):
    played = list(battles(lambda seed: [Bag(twin=True)] * 2, games))
    starters = [next(it.seat for it in one.events if it.rule == "deployment") for one in played]
    report("first", played, starters)


def heavy_in(colour, games):
    """Eight of one colour and two of each other, against three of each."""
    heavy = Bag("", dict.fromkeys(Colour, 2) | {colour: 8})
    played = list(battles(lambda seed: [EVEN_BAG, heavy] if seed % 2 else [heavy, EVEN_BAG], games))
    report(colour, played, [seed % 2 for seed in range(games)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="*", default=["first", *Colour])
    parser.add_argument("--games", type=int, default=10)
    options = parser.parse_args()
    for question in options.questions:
        if question == "first":
            first_move(2 * options.games)
        else:
            heavy_in(Colour(question), options.games)


if __name__ == "__main__":
    main()
