"""What wins at Warmunchies: samples, the first turn, factions, snacks, rules and tricks.

One part alone: python -m tests.benchmarks.warmunchies_balance samples --bot hard
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, cycle, islice
from statistics import mean

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.squads import largest_count, new_squad
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.contract import Setup
from battles.engine.selfplay import play_out
from battles.games.warmunchies import RULESET
from battles.games.warmunchies.game import HouseRules

SAMPLES = list(sample_armies("warmunchies").values())
LABELS = {label.name: label for label in pantry_labels()}
EMPTY = Army(ruleset="warmunchies", units=())
# A price, a squad's size or a fence: given to every unit, these would not leave an equal army.
NOT_FREE = {"organic", "swarm", "traitors", "defensive_line"}


def play(job):
    """The share of a win that goes to the first army, and to whoever took the first turn."""
    ours, theirs, level, seed = job
    game = RULESET.game(Setup(HouseRules(), (ours, theirs), ("Ours", "Theirs")))
    played = play_out(game, [RULESET.bots[level]] * 2, seed)
    winners, first = played.outcome.winners, played.events[0].seat
    return (0 in winners, first in winners) if winners else (0.5, 0.5)


def army_of(*squads):
    """As many of these squads, in turn, as the limit allows."""
    army = EMPTY
    for squad in islice(cycle(squads), 12):
        for count in range(squad.count, 0, -1):
            bigger = replace(army, units=(*army.units, replace(squad, count=count)))
            if roster_of(bigger).spare >= 0:
                army = bigger
                break
    return army


def full_squad(name, *rules):
    squad = new_squad(LABELS[name], EMPTY)
    squad = replace(squad, rules=rules or squad.rules)
    return replace(squad, count=largest_count(squad, EMPTY))


def tricks():
    """The most that the pantry can wring from our own rulings, and the same snacks without."""
    fish = Unit(count=1, snack=LABELS["Gummy fish"])
    gun = Unit(count=1, snack=LABELS["Tequila sunrise shot"])
    bar = full_squad("White chocolate bar", "melty")
    return {
        "plain bars": army_of(bar),
        "bars of 12 squares": army_of(replace(bar, rules=("breakaway",), squares=12)),
        "plain squads": army_of(full_squad("Starburst", "crunchy")),
        "swarms": army_of(full_squad("Starburst", "crunchy", "swarm")),
        "vehicles": army_of(Unit(count=1, parts=(gun, fish))),
        "flying vehicles": army_of(Unit(count=1, parts=(gun, replace(fish, rules=("aircraft",))))),
    }


class Balance:
    def __init__(self, pool, level, games):
        self.pool, self.level, self.games = pool, level, games

    def results(self, pairings, games):
        jobs = [
            (*pair, self.level, seed) for seed, pair in enumerate(islice(cycle(pairings), games))
        ]
        return list(self.pool.map(play, jobs, chunksize=7))

    def rate(self, pairings, games):
        return mean(won for won, _ in self.results(pairings, games))

    def against_samples(self, army, games):
        return self.rate([(army, sample) for sample in SAMPLES], games)

    def samples(self):
        pairings = list(combinations(SAMPLES, 2))
        results = self.results(pairings, self.games * len(pairings))
        shares = defaultdict(list)
        for (ours, theirs), (won, _) in zip(cycle(pairings), results):
            shares[ours.title].append(won)
            shares[theirs.title].append(1 - won)
        for title, won in shares.items():
            print(f"  {title}: {mean(won):.0%} of {len(won)}; target 30% to 70%")
        print(f"  the first turn: {mean(first for _, first in results):.0%} of {len(results)}")

    def snacks(self):
        armies = {name: army_of(full_squad(name)) for name in LABELS}
        games = self.games // 2
        rates = {
            name: self.against_samples(army, games) for name, army in armies.items() if army.units
        }
        print(f"  an army of one snack against the samples, {games} battles each")
        show(rates, most=12)
        by_faction = defaultdict(list)
        for name, rate in rates.items():
            by_faction[LABELS[name].faction].append(rate)
        print("  and the mean of each faction's snacks")
        show({faction: mean(rates) for faction, rates in by_faction.items()})

    def rules(self):
        def given(army, rule):
            return replace(
                army, units=tuple(replace(u, rules=(*u.rules, rule)) for u in army.units)
            )

        games = self.games * 2
        print(f"  a sample with one more rule on every unit, against itself, {games} battles each")
        free = [rule for rule in SPECIAL_RULES if rule not in NOT_FREE]
        show({rule: self.rate([(given(a, rule), a) for a in SAMPLES], games) for rule in free})

    def tricks(self):
        heavy = army_of(full_squad("Clif bar", "energy_filled"))
        for title, rivals in (("the samples", SAMPLES), ("energy bars", [heavy])):
            print(f"  against {title}, {self.games} battles each")
            show(
                {
                    name: self.rate([(army, rival) for rival in rivals], self.games)
                    for name, army in tricks().items()
                }
            )


def show(rates, most=None):
    ranked = sorted(rates, key=rates.get, reverse=True)[:most]
    print("    " + ", ".join(f"{name} {rates[name]:.0%}" for name in ranked), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["samples", "snacks", "rules", "tricks"])
    parser.add_argument("--bot", default="easy", choices=RULESET.bots)
    parser.add_argument("--games", type=int, default=56, help="For each pair of samples.")
    parser.add_argument("--workers", type=int, help="Default: all cores.")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        balance = Balance(pool, options.bot, options.games)
        for part in options.parts:
            print(f"{part.capitalize()}, {options.bot} against {options.bot}; a draw is half a win")
            getattr(balance, part)()


if __name__ == "__main__":
    main()
