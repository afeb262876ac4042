"""Where the hard bot would have one unit stand."""

from collections.abc import Iterator
from operator import itemgetter

from battles.engine.battlefield.bases import points_around
from battles.engine.battlefield.verdict import LAST_ROUND
from battles.engine.geometry import Disc, Point, distance, gap
from battles.games.warmunchies import actions, movement, previews, targeting
from battles.games.warmunchies.actions import Action
from battles.games.warmunchies.attack import Attack, Fighter
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.bots.forecast import brawl, forecast, gain, weakened
from battles.games.warmunchies.movement import CHARGE, RUN, WALK, base_of
from battles.games.warmunchies.state import Unit

CAUTION = 0.45  # An enemy has other targets, so only part of what it could do here is feared.
URGENCY = 0.12  # Caution lost each round while the bot is not ahead.
PATIENCE = 0.4  # What next turn's attack is worth beside this turn's.
PULL = 0.05
GANG = 0.5
_ENEMIES_WEIGHED = 6
_DIRECTIONS = 8


class Rival:
    """What our unit and one enemy can do to each other, remembered by range and cover."""

    def __init__(self, battle: Battle, ours: Fighter, enemy: Unit) -> None:
        self.base = base_of(enemy)
        self.engaged = battle.near_enemy(enemy.seat, self.base)
        self._ours, self._theirs = ours, targeting.fighter(battle, enemy.refs[0])
        self._turn = battle.state.turn
        self._sections = len(ours.unit.refs), len(enemy.refs)
        self._shots: dict[tuple[bool, int, bool], float] = {}
        self.our_charge = brawl(Attack(ours, self._theirs, self._turn, melee=True))
        self.their_charge = brawl(Attack(self._theirs, ours, self._turn, melee=True))

    def shot(self, apart: float, cover: bool, *, ours: bool) -> float:
        steps = max(1, int(apart // MELEE))
        if (worth := self._shots.get((ours, steps, cover))) is None:
            sides = (self._ours, self._theirs) if ours else (self._theirs, self._ours)
            worth = gain(Attack(*sides, self._turn, False, steps * MELEE, cover))
            worth = self._shots[ours, steps, cover] = max(0, worth) * self._sections[not ours]
        return worth


class Outlook:
    """Scores the places for one unit: what it does from there, less what is done to it."""

    def __init__(self, battle: Battle, unit: Unit, near: Disc) -> None:
        self._battle, self._unit = battle, unit
        ours = targeting.fighter(battle, unit.refs[0])
        enemies = sorted(battle.enemies(unit.seat, near), key=itemgetter(0))[:_ENEMIES_WEIGHED]
        self._enemies = [enemy for _, enemy in enemies]
        self._rivals = [Rival(battle, ours, enemy) for enemy in self._enemies]
        state = battle.state
        ahead = battle.score(unit.seat) > battle.score(1 - unit.seat)
        self._caution = CAUTION * (1 if ahead else max(0.0, 1 - URGENCY * (state.round - 1)))
        self._patience = PATIENCE if state.round < LAST_ROUND else 0
        if state.turn == 2 * LAST_ROUND:
            self._caution = 0

    def score(self, spot: Point, *, shoots: bool, charges: bool = False) -> float:
        table, base = self._battle.state.table, Disc(spot, self._unit.radius)
        now = later = danger = 0.0
        for rival in self._rivals:
            apart, there = gap(base, rival.base), rival.base.centre
            if charges and apart <= CHARGE:
                now = max(now, rival.our_charge)
            closeness = 0.85 ** (max(0, apart - CHARGE) / WALK) * (1 if apart <= CHARGE else 0.7)
            later = max(later, (max(0, rival.our_charge) + PULL) * closeness)
            if rival.engaged:
                continue
            cover = table.gives_cover(spot, there)
            if shoots:
                now = max(now, rival.shot(apart, cover, ours=True))
            later = max(later, rival.shot(apart - WALK, cover, ours=True))
            threat = rival.shot(apart - WALK, False, ours=False)
            if threat and table.gives_cover(there, spot):  # It may be able to walk round.
                threat = (threat + 2 * rival.shot(apart - WALK, True, ours=False)) / 3
            danger += max(threat, rival.their_charge) if apart <= CHARGE else threat
        return now + self._patience * later - self._caution * min(danger, 2 * self._unit.dice)

    def best_move(self) -> Action | None:
        """None is to stay."""
        stay = self.score(base_of(self._unit).centre, shoots=True)
        worth, action = max(self._moves(), key=itemgetter(0), default=(stay, None))
        return action if worth > stay + 1e-6 else None

    def _moves(self) -> Iterator[tuple[float, Action]]:
        battle, unit = self._battle, self._unit
        start = base_of(unit).centre
        goals = [rival.base.centre for rival in self._rivals[:3]]
        goals += points_around(start, 2 * RUN, _DIRECTIONS)
        spots = (movement.farthest(battle, unit, g, pace) for pace in (WALK, RUN) for g in goals)
        for to in dict.fromkeys(spots):
            if to:
                yield self.score(to, shoots=distance(start, to) <= WALK), actions.Move(unit.id, to)
        for enemy in self._enemies:
            if isinstance(spot := movement.charge_spot(battle, unit, enemy), Point):
                yield self._charge(enemy, spot), actions.Charge(unit.id, enemy.id)

    def _charge(self, enemy: Unit, spot: Point) -> float:
        battle, base = self._battle, Disc(spot, self._unit.radius)
        assault = previews.assault_after_charge(battle, self._unit, enemy)
        softened = sum(
            forecast(assault._replace(attacker=targeting.fighter(battle, friend.refs[0]))).damage
            for apart, friend in battle.enemies(enemy.seat, base_of(enemy))
            if apart < MELEE
        )
        worth = brawl(assault._replace(defender=weakened(assault.defender, GANG * softened)))
        danger = sum(
            max(0, rival.their_charge)
            for other, rival in zip(self._enemies, self._rivals, strict=True)
            if other is not enemy and gap(base, rival.base) <= (MELEE if rival.engaged else CHARGE)
        )
        return worth * (1 + self._patience) - self._caution * danger
