"""Lite's balance: the samples, going first, and the snacks and spells that are too strong.

For a quick look: python -m tests.benchmarks.lite_balance --games 10 samples
"""

import argparse
from collections import Counter
from itertools import combinations

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.limits import MAX_UNITS
from armybuilder.rules.rulesets.lite.profiles import piece_of, profile_unit
from battles.engine.confidence import Rate
from battles.engine.selfplay import play_out
from battles.lab.series import Series, play_series
from battles.lab.standings import Standings

SAMPLES = list(sample_armies("lite").values())
HARD = ("hard", "hard")
ORDINARY = ("Gummy bear", "Pretzel twist")
STRONG = (
    "Milk chocolate bar",
    "White chocolate bar",
    "Tofu block",
    "Red Bull shot",
    "Celery strip",
)


def samples(games, workers):
    for level in ("easy", "hard"):
        pairings = [
            Series("lite", (level, level), entries=pair, swap=True)
            for pair in combinations(SAMPLES, 2)
        ]
        results = (r for series in pairings for r in play_series(series, games, workers))
        for name, rate in Standings(pairings[0], results).armies.items():
            print(f"  {level} bots: {name:16} {rate}; target 30% to 70%", flush=True)


def openings(games, workers):
    """Mirror matches, in which the roll-off is the only difference."""
    series = Series("lite", HARD, mirror=True)
    bots, wins, points = [series.ruleset.bots["hard"]] * 2, 0, Counter()
    for number in range(2 * games):
        played = play_out(series.set_up(number), bots, number)
        opener = next(event.seat for event in played.events if event.pools)
        wins += played.outcome.winners == (opener,)
        for event in played.events:
            if event.credit:
                points[event.rule or "attacks"] += event.credit.points
    print(f"  whoever opens round 1 wins {Rate(wins, 2 * games)}")
    shares = (f"{source} {share / points.total():.0%}" for source, share in points.most_common())
    print(f"  points destroyed by: {', '.join(shares)}", flush=True)


def all_of(snack):
    """As many full servings as the limits allow."""
    label = next(label for label in pantry_labels() if label.name == snack)
    squad = Unit(count=piece_of(label).squad_size, snack=label)
    squads = min(MAX_UNITS, SAMPLES[0].budget // profile_unit(squad).cost)
    return Army(name=snack, ruleset="lite", units=(squad,) * squads)


def record(army, opponents, games, workers):
    """An army's wins in a few battles against each opponent."""
    each = max(2, games // 20 * 2)
    pairings = [Series("lite", HARD, entries=(army, other), swap=True) for other in opponents]
    wins = sum(r.won(0) for series in pairings for r in play_series(series, each, workers))
    return f"{wins} of {each * len(opponents)}"


def snacks(games, workers):
    for snack in ORDINARY + STRONG:
        wins = record(all_of(snack), SAMPLES, games, workers)
        print(f"  only {snack}, against the samples: wins {wins}", flush=True)


def counters(games, workers):
    for snack, other in combinations(STRONG, 2):
        wins = record(all_of(snack), [all_of(other)], games, workers)
        print(f"  only {snack}, against only {other}: wins {wins}", flush=True)


def main():
    parts = {part.__name__: part for part in (samples, openings, snacks, counters)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="PART", default=list(parts))
    parser.add_argument("--games", type=int, default=50, help="Battles for each pair of samples.")
    parser.add_argument("--workers", type=int, help="Default: all cores.")
    options = parser.parse_args()
    for name in options.only:
        print(f"Lite: {name}", flush=True)
        parts[name](options.games, options.workers)


if __name__ == "__main__":
    main()
