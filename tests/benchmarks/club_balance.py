"""Club rules: fit the weights of points, write the samples, or measure the balance.

    python -m tests.benchmarks.club_balance lite fit samples
    python -m tests.benchmarks.club_balance warmunchies snacks --bot hard --games 6

`fit` and `samples` rewrite fixtures. Raise VERSION before a fit that will be released. To build on
the stored weights, copy them to club/start/ first.
"""

import argparse
from random import Random

import msgspec

from armybuilder.rules.rulesets.worth import Weights
from tests.benchmarks.club import figures
from tests.benchmarks.club.fitting import Fit, fit_five_glasses, install, random_battles, start_of
from tests.benchmarks.club.lists import GAMES, Club
from tests.benchmarks.club.rule_prices import even_out_rules
from tests.benchmarks.club.samples import samples, write_samples
from tests.benchmarks.club.search import Search, described
from tests.benchmarks.club.snacks import seen_snacks

VERSION = 1
ROUNDS = {"warmunchies": (800, 1700, 2500), "lite": (1000, 1500)}
SEARCHES = {"warmunchies": 4, "lite": 2}
SEARCH_BATTLES, RULE_BATTLES = 800, 3000
# Each study, and its battles unless told otherwise.
STUDIES = {"snacks": 20, "rules": 112, "search": 800, "first": 300, "bots": 14, "spices": 280}


def fit(club):
    """Random battles, searches for a broken list, then trials of rules, with a fit after each."""
    records = []

    def refit():
        install(club, (model := Fit(club, records)).solve())
        print(f"  {len(records):,} battles: loss {model.loss:.3f}, k {model.steepness}", flush=True)

    install(club, start_of(club))
    for number, count in enumerate(ROUNDS[club.id]):
        records += random_battles(club, Random(f"fit {number}"), count)
        refit()
    for number in range(SEARCHES[club.id]):
        search = Search(club, list(samples(club)), seen_snacks(), Random(f"search {number}"))
        print(f"  found {described(search.climb(SEARCH_BATTLES))}")
        records += search.records
        refit()
    if club.id == "warmunchies":
        records += random_battles(club, Random("rules"), RULE_BATTLES, rule_share=1)
        refit()
        fit_five_glasses(club)
        even_out_rules(club, STUDIES["rules"])
    stored = msgspec.json.encode(Weights(VERSION, club.points.weights))
    club.points.file.write_bytes(msgspec.json.format(stored, indent=1) + b"\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("parts", nargs="+", choices=["fit", "samples", *STUDIES])
    parser.add_argument("--bot", default="easy", choices=["easy", "hard"])
    parser.add_argument("--games", type=int, help="Each study says what it counts.")
    options = parser.parse_args()
    club = Club(options.game)
    for part in options.parts:
        print(f"{part.capitalize()}, {options.game}, {options.bot} bots", flush=True)
        if part in STUDIES:
            getattr(figures, part)(club, options.games or STUDIES[part], options.bot)
        else:
            {"fit": fit, "samples": write_samples}[part](club)


if __name__ == "__main__":
    main()
