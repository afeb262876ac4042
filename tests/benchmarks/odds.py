"""Exact odds against icepool. Each figure is the CPU time of the first call in a new process."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from time import process_time

from battles.engine.odds.paired import paired_hits
from tests.oracles import icepool_hits

TARGET = 1000
OTHER_POOLS = {
    "100 v 100": (100, 100),
    "10 v 10, 2 rerolls each": (10, 10, 2, 2),
    "20 v 20, 10 rerolls each": (20, 20, 10, 10),
    "5,000 v 5,000, sampled": (5000, 5000),
}


def timed(function, pools):
    started = process_time()
    result = function(*pools)
    return process_time() - started, result


def first_call(function, pools, runs):
    """The median time, and the result."""
    timings = []
    for _ in range(runs):
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            seconds, result = process.submit(timed, function, pools).result()
        timings.append(seconds)
    return median(timings), result


def main():
    ours, hits = first_call(paired_hits, (20, 20), runs=9)
    theirs, expected = first_call(icepool_hits, (20, 20), runs=3)
    error = max(abs(hits.chances.get(amount, 0) - chance) for amount, chance in expected.items())
    print(f"20 v 20: {ours * 1000:.2f} ms; icepool {theirs * 1000:,.0f} ms")
    print(f"  {theirs / ours:,.0f} times as fast (target: {TARGET:,} or more)")
    print(f"  largest difference in a chance: {error:.0e} (target: under 1e-09)")
    for name, pools in OTHER_POOLS.items():
        print(f"{name}: {first_call(paired_hits, pools, runs=3)[0] * 1000:.1f} ms")


if __name__ == "__main__":
    main()
