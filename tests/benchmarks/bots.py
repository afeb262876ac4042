"""How strong and how quick the bots are, in every game.

For a quick look: python -m tests.benchmarks.bots --games 20 lite warriors
"""

import argparse
from statistics import quantiles
from time import process_time

from tqdm import tqdm

from battles.games import RULESETS
from battles.lab.series import Series, play_series
from battles.lab.standings import Standings

# The least that the stronger bot must win in a game of skill.
TARGETS = {("easy", "random"): 0.80, ("hard", "random"): 0.95, ("hard", "easy"): 0.65}
GAMES_OF_LUCK = {"robots", "next_zone"}
HARD_P95_MS = 200
EASY_BATTLES_A_SECOND = 20


def verdict(met):
    return "met" if met else "MISSED"


def face_off(game, stronger, weaker):
    """Equal armies, sides swapped after each battle. Team-mates share a level."""
    seats = RULESETS[game].game.seat_counts.start
    first_side = Series(game, (stronger,) * seats).sides[0]
    bots = tuple(stronger if seat in first_side else weaker for seat in range(seats))
    return Series(game, bots, swap=True, mirror=game != "next_zone")


def report_strength(game, games, workers):
    for (stronger, weaker), target in TARGETS.items():
        series = face_off(game, stronger, weaker)
        results = play_series(series, games, workers)
        standings = Standings(series, tqdm(results, total=games, leave=False, disable=None))
        ours, theirs = standings.sides
        line = f"  {stronger} v {weaker:6} {ours}, lost {theirs.wins}, drew {standings.draws}"
        if game not in GAMES_OF_LUCK:
            line += f"; target {target:.0%}: {verdict(ours.value >= target)}"
        elif stronger == "hard":
            line += f"; target: the intervals do not overlap: {verdict(ours.low > theirs.high)}"
        print(line, flush=True)


def report_thinking(game, games):
    """Hard against hard, on the samples, in this process."""
    series = Series(game, ("hard",) * RULESETS[game].game.seat_counts.start, seed=1)
    times = []
    for number in range(games):
        series.play(number, lambda seat, seconds: times.append(seconds * 1000))
    p95 = quantiles(times, n=20)[-1]
    print(
        f"  a hard decision: p95 {p95:.1f} ms, slowest {max(times):.0f} ms, of {len(times):,}; "
        f"target under {HARD_P95_MS} ms: {verdict(p95 < HARD_P95_MS)}",
        flush=True,
    )


def report_speed(game, games):
    series = Series(game, ("easy",) * RULESETS[game].game.seat_counts.start)
    started = process_time()
    rate = sum(1 for _ in play_series(series, games, workers=1)) / (process_time() - started)
    line = f"  easy v easy on one core: {rate:.1f} battles a second"
    if game == "warmunchies":
        line += f"; target {EASY_BATTLES_A_SECOND}: {verdict(rate >= EASY_BATTLES_A_SECOND)}"
    print(line, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="GAME", default=list(RULESETS))
    parser.add_argument("--games", type=int, default=400, help="Battles for each pairing.")
    parser.add_argument("--workers", type=int, help="Default: all cores.")
    options = parser.parse_args()
    for game in options.only:
        print(f"{RULESETS[game].name}, {options.games} battles a pairing", flush=True)
        report_speed(game, max(options.games // 2, 1))
        report_thinking(game, max(options.games // 20, 1))
        report_strength(game, options.games, options.workers)


if __name__ == "__main__":
    main()
