"""How good a position is for the pair. They raise the figure, and the defender lowers it."""

from battles.engine.grid import Square, king_distance
from battles.games.next_zone.bots.routes import costs_to, steps_to
from battles.games.next_zone.bots.weights import Weights
from battles.games.next_zone.combat import exposed_tiles
from battles.games.next_zone.die import D6
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.state import (
    ATTACKER,
    DEFENDER,
    HEALER,
    LAST_ROUND,
    PAIR,
    TURNS_MISSED,
    State,
    teammate,
)
from battles.games.next_zone.tiles import Tile
from battles.games.next_zone.turns import PAIR_ARRIVED, outcome

VICTORY = 1000.0
FACES = tuple(D6.chances)
REFILL_SHARE = 0.7  # Of the missing resources, what a trip to a blue tile is expected to bring.


class Evaluator:
    """Weighs positions that share one arrangement of the defender's units."""

    def __init__(self, game: NextZone, state: State, weights: Weights) -> None:
        self.game, self.weights = game, weights
        self.tiles = tiles = game.tiles
        self.defenders = {state.units[u].at: state.units[u].hp for u in state.side(DEFENDER)}
        self.exposed = exposed_tiles(tiles, state, ATTACKER)
        self.extra_steps = dict.fromkeys(self.exposed - tiles.next_zone, weights.stop_steps)
        for defender_at, hp in self.defenders.items():
            self.extra_steps[defender_at] = weights.stop_steps + weights.steps_per_hp * hp
        self.costs = costs_to(tiles, tiles.next_zone, self.extra_steps)
        self.steps_to_goal = steps_to(tiles, tiles.next_zone)
        self._army = sum(
            weights.enemy + hp - weights.stray * self.steps_to_goal[defender_at]
            for defender_at, hp in self.defenders.items()
        )
        self._haste = 1 + weights.haste * (state.round / LAST_ROUND) ** 2
        self._greens = tiles.of_kind[Tile.GREEN].difference(state.looted)
        self._crowds: dict[Square, float] = {}

    def worth(self, state: State, *, defender_next: bool) -> float:
        if ended := outcome(self.tiles, state):
            return VICTORY if ended is PAIR_ARRIVED else -VICTORY
        weights = self.weights
        attacker, healer = state.units[ATTACKER], state.units[HEALER]
        standing = self._health_and_progress(state, [attacker.hp, healer.hp])
        worth = standing - self._army - self._threat(state, standing, defender_next)
        worth += weights.resource * state.resources + weights.item * len(state.inventory)
        worth += weights.shell * (attacker.shielded + healer.shielded)
        if attacker.hp:
            worth += weights.strike * self._best_strike(attacker.at)
        if healer.hp:
            worth += self._pickup_pull(state)
        if attacker.hp and healer.hp:
            worth -= weights.apart * (king_distance(attacker.at, healer.at) - 1)
            worth += weights.arrival * self._arrival_chance(state)
        return worth

    def _health_and_progress(self, state: State, hps: list[int]) -> float:
        """The pair's health and their way to the next zone, if they had these hit points."""
        weights = self.weights
        if not any(hps):
            return -weights.defeat
        standing = farthest = 0.0
        for hero in PAIR:
            unit, other = state.units[hero], teammate(hero)
            cost = self.costs[unit.at if hps[hero] else self.tiles.starts[hero]] * self._haste
            farthest = max(farthest, cost)
            standing -= weights.route[hero] * cost
            if hps[hero]:
                standing += weights.hp[hero] * hps[hero] - weights.crowd[hero] * self._crowd(
                    unit.at
                )
            else:
                crowd_when_alone = (
                    weights.crowd_when_alone * self._crowd(state.units[other].at) / (2 + hps[other])
                )
                misses = TURNS_MISSED if unit.hp else unit.misses
                standing -= weights.death[hero] + misses * (weights.missed_turn + crowd_when_alone)
        return standing - weights.hindmost * farthest

    def _threat(self, state: State, standing: float, defender_next: bool) -> float:
        """What the defender's next attack is expected to cost, aimed where it hurts most."""
        worst = [0.0] * len(FACES)
        for hero in PAIR:
            unit = state.units[hero]
            if not unit.hp or unit.shielded or unit.at not in self.exposed:
                continue
            share = 1 if defender_next or self._is_pinned(unit.at) else self.weights.contact
            hps = [state.units[ATTACKER].hp, state.units[HEALER].hp]
            for place, roll in enumerate(FACES):
                hps[hero] = max(0, unit.hp - roll)
                worst[place] = max(
                    worst[place], share * (standing - self._health_and_progress(state, hps))
                )
        return sum(worst) / len(FACES)

    def _is_pinned(self, at: Square) -> bool:
        return all(step in self.exposed or step in self.defenders for step in self.tiles.steps[at])

    def _crowd(self, at: Square) -> float:
        if at in self.tiles.safe_zone:
            return 0
        if at not in self._crowds:
            self._crowds[at] = sum(
                0.5 ** (king_distance(at, defender_at) - 1) for defender_at in self.defenders
            )
        return self._crowds[at]

    def _best_strike(self, at: Square) -> float:
        targets = (
            self.defenders[square] for square in self.tiles.around[at] if square in self.defenders
        )
        return max(map(self._mean_strike, targets), default=0)

    def _mean_strike(self, hp: int) -> float:
        return sum(roll if roll < hp else hp + self.weights.enemy for roll in FACES) / len(FACES)

    def _pickup_pull(self, state: State) -> float:
        """The pull on the healer of the nearest item, or of a blue tile if that is stronger."""
        weights, at = self.weights, state.units[HEALER].at
        if at in self._greens:
            return weights.item
        # The last two steps stand for landing exactly, so that arriving beats hovering.
        to_green = steps_to(self.tiles, self._greens).get(at, VICTORY) + 2
        to_blue = steps_to(self.tiles, self.tiles.of_kind[Tile.BLUE]).get(at, VICTORY)
        refill = REFILL_SHARE * (self.game.house.resources - state.resources)
        return max(
            0,
            weights.item - weights.pickup_step * to_green,
            weights.resource * refill - weights.pickup_step * to_blue,
        )

    def _arrival_chance(self, state: State) -> float:
        """That both can be in the next zone after one more move each."""
        zone, best_roll = self.tiles.next_zone, max(FACES)
        outside = [hero for hero in PAIR if state.units[hero].at not in zone]
        if any(self.costs[state.units[hero].at] > best_roll for hero in outside):
            return 0
        chance = 1.0
        landings: set[Square] = set()
        for hero in outside:
            reach = self.game.paths(state, hero).reach(best_roll)
            ways_in = zone.intersection(reach)
            chance *= D6.at_least(min((reach[way] for way in ways_in), default=best_roll + 1))
            landings |= ways_in
        return chance if len(landings) >= len(outside) else 0
