"""Fitting the weights of points to the results of battles between random armies.

The model: an army wins with the logistic of k times the log of what it cost over what the other
did. Each mission has its own k. Each round's armies are priced by the round before, so the battles
grow closer, and tell more. Only `easy` bots play them, which leaves `hard` ones for a check.
"""

import json
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np

from armybuilder.rules.armies.samples import sample_armies
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.selfplay import play_out
from tests.benchmarks.club.lists import ALL_MISSIONS, given_rule, share_of
from tests.benchmarks.club.samples import LABELS
from tests.benchmarks.club.snacks import varied_snacks

# What the original samples cost on average. It makes a Club army about six to ten units.
SAMPLES_COST = {"warmunchies": 280, "lite": 390}
# A player picks the one mix in thousands that is priced too low, so mixes cost a little extra.
MARGINS = {"rules past 1": 0.04, "vehicle": 0.08}
# Each mission's k, and how far it may move. In Lite a horde wins Hold and loses Chief, and a fit
# that was free to would give up on one of them.
_STEEPNESS = {"warmunchies": ([5, 5, 5, 5], 3), "lite": ([7, 4, 4, 4], 0.01)}
_POINTS = {"pool", "squad", "unit", "fence"}  # One of these begins each product.


def start_of(club):
    """Where a fit begins, and what it leans toward where the battles say little: an earlier fit."""
    return json.loads((Path(__file__).parent / "start" / f"{club.id}.json").read_text())


def _freedom(club, name):
    """How far a weight may plausibly be from its start."""
    if name == "count":
        return 1e-4  # Two of a thing cost twice as much.
    if name in _POINTS:
        return 1.5
    usual = 0.3 if club.id == "lite" or name.startswith(("dice", "model")) else 0.15
    return usual / 3 if " by " in name or " with " in name else usual


def _any_army(club, rng, limit):
    """Any rules, vehicles and part squads."""
    labels = varied_snacks()
    squads = [
        (club.id == "warmunchies" and rng.random() < 0.15 and club.random_vehicle(rng, labels))
        or club.random_squad(rng, labels, unique_rules=True)
        for _ in range(rng.choice((1, 1, 1, 2, 3)))
    ]
    return club.army_of(squads, limit)


def _usual_army(club, rng, limit):
    """Full squads of one snack, as the builder offers them."""
    return club.army_of([club.full_squad(rng.choice(varied_snacks()))], limit)


def _with_and_without(club, rng, limits):
    """The same squads, with a rule and without: the battle that says most about its price."""
    rule = rng.choice(list(SPECIAL_RULES.values()))
    faction = rule.faction or rng.choice(list(FACTIONS))
    labels = [label for label in varied_snacks() if label.faction == faction]
    plain = [club.full_squad(label, ()) for label in rng.sample(labels, 3)]
    given = given_rule(plain, rule)
    return club.army_of(given, limits[0]), club.army_of(plain, limits[1])


def random_armies(club, rng, rule_share):
    """Each is near one limit, but off it enough to show what a point is worth."""
    while True:
        limit = rng.choice((120, 250, 250, 250))
        limits = [round(limit * rng.uniform(0.88, 1.12)) for _ in range(2)]
        if club.id == "warmunchies" and rng.random() < rule_share:
            armies = _with_and_without(club, rng, limits)
        else:
            armies = [rng.choice((_any_army, _usual_army))(club, rng, each) for each in limits]
        is_wanted = rng.random() * sum(len(army.units) for army in armies) < 20  # Hordes are slow.
        if is_wanted and all(club.cost(*army.units) > 0.7 * limit for army in armies):
            return armies


def random_battles(club, rng, count, rule_share=0.3):
    """In Warmunchies, so large a share of them try out one special rule."""
    missions = cycle(("feast", *ALL_MISSIONS))  # The original game counts twice.
    for _ in range(count):
        if record := battle(club, random_armies(club, rng, rule_share), next(missions), rng):
            yield record


def battle(club, armies, mission, rng):
    game = club.game(armies, mission)
    played = game and play_out(game, club.bots("easy", "easy"), rng.random())
    return played and (armies[0].units, armies[1].units, mission, share_of(played, 0))


class Fit:
    def __init__(self, club, records):
        rows, owners, counts = [], [], []
        for number, units in enumerate(side for record in records for side in record[:2]):
            copies = Counter(id(club.products(unit)) for unit in units)
            for key, products in {id(p): p for p in map(club.products, units)}.items():
                rows += [
                    [each for f in product for each in f.measures.items()] for product in products
                ]
                owners += [number] * len(products)
                counts += [copies[key]] * len(products)
        self.names = sorted({name for row in rows for name, amount in row if amount})
        column = {name: place for place, name in enumerate(self.names)}
        self.measures = np.zeros((len(rows), len(column)), dtype=np.float32)
        for place, row in enumerate(rows):
            for name, amount in row:
                if amount:
                    self.measures[place, column[name]] += amount
        self.counts = np.array(counts)
        self.firsts = np.searchsorted(owners, np.arange(2 * len(records)))
        self.missions = np.eye(4)[[ALL_MISSIONS.index(record[2]) for record in records]]
        self.results = np.array([record[-1] for record in records])
        start = start_of(club)
        steepness, freedom = _STEEPNESS[club.id]
        self.start = np.array([start.get(name, 0) for name in self.names] + steepness)
        freedoms = [_freedom(club, name) for name in self.names] + [freedom] * 4
        self.pull = np.array(freedoms) ** -2.0

    def solve(self, steps=14):
        """The likeliest weights, by damped Gauss-Newton steps."""
        values = self.start.astype(float)
        for step in range(steps):
            chances, slopes = self._predict(values)
            gradient = slopes.T @ (self.results - chances) - self.pull * (values - self.start)
            curvature = (slopes.T * chances * (1 - chances)) @ slopes + np.diag(self.pull)
            values += np.linalg.solve(curvature, gradient) * min(0.7, 0.2 * (step + 1))
        self.steepness = dict(zip(ALL_MISSIONS, values[-4:].round(1).tolist(), strict=True))
        chances = self._predict(values)[0].clip(1e-6, 1 - 1e-6)
        self.loss = -np.mean(
            self.results * np.log(chances) + (1 - self.results) * np.log(1 - chances)
        )
        return dict(zip(self.names, values[:-4].tolist(), strict=True))

    def _predict(self, values):
        """Each battle's chance, and how its log-odds change with each value."""
        worth = self.counts * np.exp(self.measures @ values[:-4].astype(np.float32))
        costs = np.add.reduceat(worth, self.firsts)
        shares = np.add.reduceat(self.measures * worth[:, None].astype(np.float32), self.firsts)
        shares /= costs[:, None]
        lead, steepness = np.log(costs[::2] / costs[1::2]), self.missions @ values[-4:]
        slopes = np.hstack(
            [steepness[:, None] * (shares[::2] - shares[1::2]), self.missions * lead[:, None]]
        )
        return 1 / (1 + np.exp(-steepness * lead)), slopes


def install(club, weights):
    """Price by these weights, scaled: battles show only what units are worth to each other."""
    armies = sample_armies(club.id).values()
    weights = weights | {
        name: weights[name] + more for name, more in MARGINS.items() if name in weights
    }
    club.points.weights = weights
    mean = np.mean([club.cost(*army.units) for army in armies])
    _scale(club, SAMPLES_COST[club.id] / mean)


def fit_five_glasses(club):
    """Drinks all weigh the same, so a glass just over a fifth of the limit would hurt them all."""
    glass = club.products(club.full_squad(LABELS["Cola"]))
    _scale(club, 0.99 * club.empty.budget / 5 / club.points.total(glass))


def _scale(club, factor):
    shift = float(np.log(factor))
    club.points.weights = {
        name: round(weight + shift * (name in _POINTS), 3)
        for name, weight in club.points.weights.items()
    }
