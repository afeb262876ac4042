"""A bot that weighs both orders of an activation, and the danger of where they leave it."""

import math
from collections.abc import Iterable
from heapq import nlargest, nsmallest
from itertools import islice
from random import Random
from typing import NamedTuple

from battles.engine.battlefield.errands import Errand
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.games.lite.actions import Action, Attack, Hold, Move
from battles.games.lite.bots.appraisal import CHANCE_OF_BEING_PICKED, Appraisal, can_reach
from battles.games.lite.bots.missions import deploy, errands_of, route_for, spiced
from battles.games.lite.casting import aims_of, as_action, castable, reach_of
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.game import Lite
from battles.games.lite.movement import Route, closing_on, reachable, route_to
from battles.games.lite.spells import MAGIC, Lasting
from battles.games.lite.state import DEPLOYMENT, State
from battles.games.lite.turns import commandable

# These bound the work of one decision, however large the armies.
SQUADS_WEIGHED = 8
ENEMIES_WEIGHED = 8
ENEMIES_APPROACHED = 3
AIMS_SEEN, AIMS_WEIGHED = 24, 3

CAUTION = 0.6
EAGERNESS = 0.5
ERRAND_WEIGHT = 0.04  # Of all that is at stake: what it costs to be a round late on an errand.


class Candidate(NamedTuple):
    worth: float
    action: Action


def hard_bot(game: Lite, state: State, rng: Random) -> Action:
    field = game.field(state)
    if state.round == DEPLOYMENT:
        return deploy(field, state.seat, rng)
    appraisal, errands = Appraisal(field), errands_of(field, state.seat)
    weighed = nlargest(SQUADS_WEIGHED, commandable(field, state), key=appraisal.stake)
    activations = (Activation(field, appraisal, f, errands.get(f.index)) for f in weighed)
    activation = max(activations, key=Activation.urgency)
    order = activation.second_order(state.given) if state.given else activation.first_order()
    return spiced(field, state.seat, order)


class Activation:
    def __init__(
        self, field: Field, appraisal: Appraisal, fighter: Fighter, errand: Errand | None = None
    ) -> None:
        self.errand = errand
        self.field = field
        self.appraisal = appraisal
        self.fighter = fighter
        self.enemies = nsmallest(ENEMIES_WEIGHED, field.enemies_of(fighter), key=fighter.gap_to)
        self.hold = Candidate(0.0, Hold(fighter.index))

    def urgency(self) -> float:
        """Strike hardest first. A strong squad with nothing to hit waits for a target to come."""
        fighter, appraisal = self.fighter, self.appraisal
        targets = [enemy for enemy in self.enemies if can_reach(fighter, enemy)]
        return max(
            (appraisal.threat(fighter, e) for e in targets), default=-appraisal.stake(fighter)
        )

    def first_order(self) -> Action:
        attack, cast = self._best_attack(), self._best_cast(castable(self.field, self.fighter))
        # A lasting spell goes first, so that the attack gains by it.
        prepares = isinstance(MAGIC.get(getattr(cast.action, "spell", "")), Lasting)
        stronger = max(attack, cast, key=_worth)
        both = (cast if prepares else stronger).action
        plans = [Candidate(attack.worth + cast.worth + self._standing(), both)]
        for route in self._routes():
            move, start = Move(self.fighter.index, route.goal), self.fighter.at
            self.fighter.at = route.end
            standing = self._standing()
            blast = self._best_cast(self.appraisal.blasts(self.fighter))
            arrival = max(self._best_attack().worth, blast.worth)
            self.fighter.at = start
            if stronger.worth > arrival:
                plans.append(Candidate(stronger.worth + standing, stronger.action))
            else:
                plans.append(Candidate(arrival + standing, move))
        return max(plans, key=_worth).action

    def second_order(self, given: str) -> Action:
        fighter, choices = self.fighter, [self.hold]
        if given != "attack":
            choices.append(self._best_attack())
        if given != "cast":
            choices.append(self._best_cast(castable(self.field, fighter)))
        if given != "move":
            here = self._standing()
            for route in self._routes():
                fighter.at = route.end
                choices.append(Candidate(self._standing() - here, Move(fighter.index, route.goal)))
        return max(choices, key=_worth).action

    def _best_attack(self) -> Candidate:
        fighter, table = self.fighter, self.field.table
        return self._best(
            Candidate(
                self.appraisal.attack(fighter, enemy, table.gives_cover(fighter.at, enemy.at)),
                Attack(fighter.index, enemy.index),
            )
            for enemy in self.enemies
            if fighter.gap_to(enemy) <= fighter.attack_reach
        )

    def _best_cast(self, spells: Iterable[str]) -> Candidate:
        appraisal = self.appraisal
        return self._best(
            Candidate(appraisal.spell(aim), as_action(aim))
            for spell in spells
            for aim in nlargest(
                AIMS_WEIGHED,
                islice(aims_of(self.field, self.fighter, spell), AIMS_SEEN),
                key=lambda aim: appraisal.stake(aim.victim),
            )
        )

    def _best(self, choices: Iterable[Candidate]) -> Candidate:
        return max([self.hold, *choices], key=_worth)

    def _routes(self) -> list[Route]:
        """As far as it can go all round, just in reach of the best targets, and into cover."""
        field, fighter, appraisal = self.field, self.fighter, self.appraisal
        reaches = {fighter.attack_reach, *(reach_of(fighter, s) for s in appraisal.blasts(fighter))}
        prizes = nlargest(ENEMIES_APPROACHED, self.enemies, key=appraisal.stake)
        routes = [
            closing_on(field, fighter, enemy, reach)
            for enemy in dict.fromkeys([self.enemies[0], *prizes])
            for reach in sorted(reaches)
        ]
        routes += [route_to(field, fighter, p.centre) for p in field.table.terrain if p.tall]
        if self.errand:
            routes.append(route_for(field, fighter, self.errand))
        return list(dict.fromkeys([*filter(None, routes), *reachable(field, fighter, 8)]))

    def _standing(self) -> float:
        """What it is worth to end here: what it can do next, less what can be done to it."""
        fighter, appraisal, table = self.fighter, self.appraisal, self.field.table
        last_round = self.field.round == LAST_ROUND
        danger = sum(
            appraisal.threat(enemy, fighter, cover=table.gives_cover(enemy.at, fighter.at))
            for enemy in self.enemies
            if can_reach(enemy, fighter) and not (last_round and enemy.acted)
        )
        danger = min(CHANCE_OF_BEING_PICKED * danger, appraisal.stake(fighter))
        prospect = 0.0 if last_round else max(map(self._prospect, self.enemies))
        return EAGERNESS * prospect - CAUTION * danger - self._lateness()

    def _lateness(self) -> float:
        if not (errand := self.errand):
            return 0
        moves = errand.left(self.fighter.at) / self.fighter.move
        at_stake = sum(map(self.appraisal.stake, self.field.living()))
        return ERRAND_WEIGHT * at_stake * errand.need * (math.ceil(moves) + moves) / 2

    def _prospect(self, enemy: Fighter) -> float:
        """An attack is worth less for each move that it takes to get there."""
        fighter = self.fighter
        moves = max(0.0, fighter.gap_to(enemy) - fighter.attack_reach) / fighter.move
        return self.appraisal.attack(fighter, enemy, False) / (1 + moves / 3)


def _worth(choice: Candidate) -> float:
    return choice.worth
