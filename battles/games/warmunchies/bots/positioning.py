"""Where the hard bot puts a unit: the place from which the next turns sketch out best."""

import math
from collections.abc import Iterable, Iterator
from operator import itemgetter

from msgspec.structs import replace

from battles.engine.battlefield.bases import points_around
from battles.engine.battlefield.errands import Errand
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.geometry import Point, distance, gap
from battles.games.warmunchies import actions, movement, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.bots.forecast import strength
from battles.games.warmunchies.bots.sketch import (
    OUT_OF_REACH,
    Plan,
    SketchPiece,
    play_on,
    sketch_piece,
)
from battles.games.warmunchies.field import Field
from battles.games.warmunchies.movement import RUN, WALK, base_of
from battles.games.warmunchies.state import Unit

CHANCE_ENEMY_COMES = 0.55  # That the enemy will come to it, and not hold its ground.
WAIT = 5  # Rounds that it will wait for the enemy to come, unless it is ahead.
NEARNESS_BONUS = 1e-5  # Between places that are otherwise equal, the one nearer the enemy.
ERRAND_WEIGHT = 0.35  # Of both armies' strength: what it costs to be a round late on an errand.
_MOST_PIECES = 8  # A side. These bound the work of a decision, however big the armies.
_DIRECTIONS = 6


class Outlook:
    """The part of the battle around one point, ready to sketch from."""

    def __init__(self, field: Field, around: Point, focus: Unit) -> None:
        self._field = field
        state = field.state
        self._turns = 2 * LAST_ROUND - state.turn + 1
        ahead = field.score(state.seat) > field.score(1 - state.seat)
        self._belief = CHANCE_ENEMY_COMES if ahead or state.round <= WAIT else 0
        seen = [(unit, base.centre) for unit in field.units if (base := field.seen_at(unit))]
        seen.sort(key=lambda pair: distance(pair[1], around))
        ours = [
            (focus, around),
            *(p for p in seen if p[0].seat == state.seat and p[0] is not focus),
        ]
        theirs = [pair for pair in seen if pair[0].seat != state.seat]
        self._ours = self._pieces(ours, theirs[0][0]) if theirs else []
        self._theirs = self._pieces(theirs, focus)
        free = {unit.id for unit in movement.movers(field)}
        for piece in self._ours:
            if piece.unit not in free:
                piece.plan = "hold fire" if field.units[piece.unit].stance == "ran" else "stay"

    def _pieces(self, placed: Iterable[tuple[Unit, Point]], enemy: Unit) -> list[SketchPiece]:
        against = targeting.fighter(self._field, enemy.refs[0])
        sections = [(ref, at) for unit, at in placed for ref in unit.refs][:_MOST_PIECES]
        return [sketch_piece(self._field, ref, at, against) for ref, at in sections]

    def covers(self, unit: Unit) -> bool:
        return any(piece.unit == unit.id for piece in self._ours)

    def worth(self, unit: Unit, at: Point, plan: Plan) -> float:
        if not self._theirs:
            return 0
        ours = [
            replace(t, x=at.x, y=at.y, plan=plan) if t.unit == unit.id else t for t in self._ours
        ]
        table = self._field.state.table
        lead = sum(
            chance * play_on(table, ours, self._theirs, self._turns, they_come=they_come)
            for they_come, chance in ((True, self._belief), (False, 1 - self._belief))
            if chance
        )
        return lead - NEARNESS_BONUS * min(
            distance(at, Point(int(t.x), int(t.y))) for t in self._theirs
        )

    def _lateness(self, errand: Errand | None, at: Point) -> float:
        if not errand:
            return 0
        moves = errand.left(at) / RUN
        at_stake = sum(strength(unit.dice) for unit in self._field.units)
        return ERRAND_WEIGHT * at_stake * errand.need * (math.ceil(moves) + moves) / 2

    def best_move(self, unit: Unit, errand: Errand | None = None) -> Action | None:
        """None is to stay, which the outlook remembers for the units that decide after it."""
        here = base_of(unit).centre
        stay = self.worth(unit, here, "stay") - self._lateness(errand, here)
        moves = (
            (self.worth(unit, to, plan) - self._lateness(errand, to), action)
            for to, plan, action in self._moves(unit, errand)
        )
        worth, action = max(moves, key=itemgetter(0), default=(stay, None))
        if worth > stay:
            return action
        self._ours = [replace(t, plan="stay") if t.unit == unit.id else t for t in self._ours]
        return None

    def _moves(self, unit: Unit, errand: Errand | None) -> Iterator[tuple[Point, Plan, Action]]:
        field, base = self._field, base_of(unit)
        enemies = [enemy for _, enemy in sorted(field.enemies(unit.seat, base), key=itemgetter(0))]
        goals = [base_of(enemy).centre for enemy in enemies[:2]]
        if errand:
            goals += [
                errand.goal,
                *points_around(errand.goal, 0.8 * errand.reach, _DIRECTIONS // 2 + 1),
            ]
        else:
            goals += points_around(base.centre, 2 * RUN, _DIRECTIONS)
        spots = [movement.farthest(field, unit, g, pace) for pace in (WALK, RUN) for g in goals]
        for enemy in enemies[:1]:
            short = min(RUN, gap(base, base_of(enemy)) - OUT_OF_REACH)
            spots.append(movement.farthest(field, unit, base_of(enemy).centre, short))
        for to in filter(None, dict.fromkeys(spots)):
            plan: Plan = "stay" if distance(base.centre, to) <= WALK else "hold fire"
            yield to, plan, actions.Move(unit.id, to)
        for enemy in enemies[:_MOST_PIECES]:
            if isinstance(spot := movement.charge_spot(field, unit, enemy), Point):
                yield spot, "stay", actions.Charge(unit.id, enemy.id)
