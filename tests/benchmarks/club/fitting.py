"""Fitting the weights of points to the results of battles between random armies.

The model: an army wins with the logistic of k times the log of what it cost over what the other
did. Each mission has its own k. Each round's armies are priced by the round before, so the battles
grow closer, and tell more.
"""

from collections import Counter

import numpy as np

from armybuilder.rules.armies.samples import sample_armies
from battles.engine.selfplay import play_out
from tests.benchmarks.club.lists import ALL_MISSIONS, share_of, varied_pantry

# Where a fit begins, and what it leans toward where the battles say little. The rest are 0.
START = {
    "warmunchies": {"count": 1, "pool": -0.3, "dice": 1.7, "unit": 1.6, "model past 1": 0.15},
    "lite": {"squad": -1.3, "hp": 0.5, "attack": 0.5, "unit": 1.4, "Phosphorus": 0.4}
    | {"move past 1": 0.2, "range past 1": 0.35},
}
# What the original samples cost on average. It makes a Club army about six to ten units.
SAMPLES_COST = {"warmunchies": 280, "lite": 350}
_POINTS = {"pool", "squad", "unit", "fence"}  # One of these begins each product.


def _freedom(name):
    """How far a weight may plausibly be from its start."""
    if name == "count":
        return 1e-4  # Two of a thing cost twice as much.
    if name in _POINTS:
        return 1.5
    return 0.08 if " by " in name or " with " in name else 0.4


def random_army(club, rng, limit):
    labels = varied_pantry()
    while True:
        squads = [
            (club.id == "warmunchies" and rng.random() < 0.15 and club.random_vehicle(rng, labels))
            or club.random_squad(rng, labels, unique_rules=True)
            for _ in range(rng.choice((1, 1, 1, 2, 3)))
        ]
        army = club.army_of(squads, round(limit * rng.uniform(0.88, 1.12)))
        is_wanted = rng.random() < (10 / max(1, len(army.units))) ** 2  # Hordes are slow to play.
        if is_wanted and club.cost(*army.units) > 0.7 * limit:
            return army


def random_battles(club, rng, count, hard_share):
    for number in range(count):
        limit = rng.choice((100, 180, 250, 250))
        armies = random_army(club, rng, limit), random_army(club, rng, limit)
        level = "hard" if rng.random() < hard_share else "easy"
        if record := battle(club, armies, ALL_MISSIONS[number % 4], level, rng):
            yield record


def battle(club, armies, mission, level, rng):
    game = club.game(armies, mission)
    played = game and play_out(game, club.bots(level, level), rng.random())
    return played and (armies[0].units, armies[1].units, mission, level, share_of(played, 0))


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
        self.results = np.array([record[4] for record in records])
        self.start = np.array([START[club.id].get(name, 0) for name in self.names] + [5] * 4)
        self.pull = np.array([_freedom(name) for name in self.names] + [3] * 4) ** -2.0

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
    club.points.weights = weights
    mean = np.mean([club.cost(*army.units) for army in armies])
    shift = float(np.log(SAMPLES_COST[club.id] / mean))
    club.points.weights = {
        name: round(weight + shift * (name in _POINTS), 3) for name, weight in weights.items()
    }
