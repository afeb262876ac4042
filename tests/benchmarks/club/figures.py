"""The figures of docs/balance.md, at the stored prices. A draw is half a win."""

from collections import defaultdict
from random import Random
from statistics import mean

from msgspec.structs import replace

from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.pantry import branded_labels, pantry_labels
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.battlefield.spices import SPICES
from battles.engine.selfplay import play_out
from tests.benchmarks.club.lists import ALL_MISSIONS, share_of
from tests.benchmarks.club.rule_prices import rule_rates
from tests.benchmarks.club.samples import samples
from tests.benchmarks.club.search import Search, described
from tests.benchmarks.club.snacks import unseen_snacks


def snacks(club, games, level):
    """Each one-snack army plays about so many battles a mission, against the others."""
    labels, rng = unseen_snacks(), Random("snacks")
    armies = [club.army_of([club.full_squad(label)]) for label in labels]
    shares = defaultdict(lambda: defaultdict(list))
    for mission in ALL_MISSIONS:
        for _ in range(games * (3 if mission == "feast" else 1)):
            order = rng.sample(range(len(armies)), len(armies))
            for ours, theirs in zip(order[::2], order[1::2], strict=False):
                game = club.game((armies[ours], armies[theirs]), mission)
                won = share_of(play_out(game, club.bots(level, level), rng.random()), 0)
                shares[ours][mission].append(won)
                shares[theirs][mission].append(1 - won)
    overall = {labels[n].name: mean(map(mean, shares[n].values())) for n in range(len(labels))}
    feast = {labels[n].name: mean(shares[n]["feast"]) for n in range(len(labels))}
    print(f"  {len(labels)} armies: {3 * games} battles each of Feast, and {games} of the others")
    _within("over all missions", overall, 0.3, 0.7)
    _within("in Feast", feast, 0.25, 0.75)
    factions = defaultdict(list)
    for label in labels:
        factions[label.faction].append(overall[label.name])
    _within(
        "factions",
        {faction: mean(rates) for faction, rates in factions.items()},
        0.42,
        0.58,
        every=True,
    )


def rules(club, games, level):
    if club.id == "warmunchies":
        _within(f"{games} battles each", rule_rates(club, SPECIAL_RULES, games, level), 0.38, 0.62)


def search(club, games, level):
    """Two searches of so many battles each. Each find then plays afresh."""
    rivals, labels = list(samples(club)), [*pantry_labels(), *branded_labels()]
    for number in range(2):
        found = Search(club, rivals, labels, Random(f"check {number}")).climb(games)
        easy = club.rate(found, rivals, 160, seed="fresh")
        hard = club.rate(found, rivals, 24, seed="fresh", bots=club.bots("hard", "hard"))
        print(
            f"  {easy:.0%} of 160, and {hard:.0%} of 24 with hard bots: {described(found)}",
            flush=True,
        )
        rivals = [*rivals, found]


def first(club, games, level):
    """The samples against each other, by who won the roll-off and by sample."""
    armies, rng, by_sample = list(samples(club)), Random("first"), defaultdict(list)
    for mission in ALL_MISSIONS:
        firsts, rounds = [], []
        for _ in range(games):
            pair = rng.sample(armies, 2)
            played = play_out(club.game(pair, mission), club.bots(level, level), rng.random())
            opener = next(event.seat for event in played.events if "roll-off" in event.text)
            firsts.append(share_of(played, opener))
            rounds.append(played.rounds)
            for seat, army in enumerate(pair):
                by_sample[army.name].append(share_of(played, seat))
        print(
            f"  {mission}: {mean(firsts):.0%} of {games}, in {mean(rounds):.1f} rounds", flush=True
        )
    _within("samples", {name: mean(won) for name, won in by_sample.items()}, 0.3, 0.7, every=True)
    assert not any(roster_of(army).problems for army in armies)


def bots(club, games, level):
    """Hard against easy, with the same sample a side, and spices."""
    armies, players = list(samples(club)), club.bots("hard", "easy")
    rates = {
        mission: mean(
            club.share(army, army, n, missions=(mission,), bots=players, spices=True)
            for n in range(games)
            for army in [armies[n // 2 % len(armies)]]
        )
        for mission in ALL_MISSIONS
    }
    _within(f"{mean(rates.values()):.0%} of {4 * games}", rates, 0.7, 1, every=True)


def spices(club, games, level):
    """Each spice against none, with the same sample a side."""
    armies, (bot,) = list(samples(club)), club.bots(level)

    def taking(spice):
        def play(game, state, rng):
            action = bot(game, state, rng)
            if not hasattr(action, "spice"):
                return action
            # The first option deploys as the army stands, which goes without a spice.
            return replace(action, spice=spice) if spice else next(game.options(state))

        return play

    rates = {
        spice: mean(
            club.share(army, army, n, bots=[taking(spice), taking(None)], spices=True)
            for n in range(games)
            for army in [armies[n // 8 % len(armies)]]
        )
        for spice in SPICES
    }
    _within(f"{games} battles each", rates, 0.52, 0.62, every=True)


def _within(title, rates, low, high, *, every=False):
    outside = {name: rate for name, rate in rates.items() if not low <= round(rate, 2) <= high}
    inside = len(rates) - len(outside)
    shown = sorted((rates if every else outside).items(), key=lambda pair: pair[1])
    print(f"  {title}: {inside} of {len(rates)} within {low:.0%} to {high:.0%}")
    print("    " + ", ".join(f"{name} {rate:.0%}" for name, rate in shown), flush=True)
