"""The next few turns, roughly: every unit goes for the nearest enemy and rolls its average.

It is the hard bot's guess at the future, so it trades the finer rules for speed.
"""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.rules.pools import Tally
from battles.engine.battlefield.table import Table
from battles.engine.geometry import INCH, Point
from battles.games.warmunchies import movement, targeting
from battles.games.warmunchies.attack import SHOT_STEP, Attack, Fighter, attack_pool, defence_pool
from battles.games.warmunchies.battle import MELEE, Battle
from battles.games.warmunchies.bots.forecast import mean_damage, strength
from battles.games.warmunchies.damage import adjustments
from battles.games.warmunchies.movement import CHARGE, RUN, WALK
from battles.games.warmunchies.state import Ref, dice_in

OUT_OF_REACH = CHARGE + INCH // 5
TURNS = 5
DISCOUNT = 0.85  # For each turn, as the guess gets wilder.
NERVE = 0.7  # A unit picks a fight only with this many dice for each of the defender's.
_REROLL = 0.4  # About what one is worth, in dice.
_GONE = 0.25  # An average this low counts as eaten.

# Free to move; has moved, or will not; has run.
Plan = Literal["free", "stay", "hold fire"]


class Token(Struct):
    """A section. Its pools are given for each die that it has left."""

    unit: int
    x: float
    y: float
    radius: int
    dice: float
    model_dice: float
    melee: float
    shooting: float  # Before range.
    defence: float
    shift: int  # Of the damage done to it,
    factor: int  # likewise.
    pace: float
    pins_within: int
    plan: Plan = "free"  # For the first turn of the sketch.


def token_for(battle: Battle, ref: Ref, at: Point, enemy: Fighter) -> Token:
    """Its figures are the engine's, against one enemy that stands for them all."""
    own, turn = targeting.fighter(battle, ref), battle.state.turn
    dice, models = dice_in(own.models), sum(batch.models for batch in own.models)
    assaulted = Attack(enemy, own, turn, melee=True)
    adjusted = adjustments(assaulted)
    return Token(
        ref.unit,
        *at,
        own.unit.radius,
        dice,
        model_dice=dice / models,
        melee=_weight(attack_pool(Attack(own, enemy, turn, melee=True))) / dice,
        shooting=(_weight(attack_pool(Attack(own, enemy, turn, False, SHOT_STEP))) + models) / dice,
        defence=_weight(defence_pool(assaulted)) / dice,
        shift=adjusted.shift - bool(battle.offer("hit", ref)),
        factor=adjusted.factor,
        pace=WALK if movement.slowed_by(battle, own.unit) else RUN - INCH / 2,  # For terrain.
        pins_within=max((rule.pins_within for rule in battle.rules(own.unit)), default=0),
    )


def _weight(pool: Tally) -> float:
    return pool.dice + _REROLL * pool.reroll_count


def play_on(
    table: Table, ours: Sequence[Token], theirs: Sequence[Token], turns: int, *, they_come: bool
) -> float:
    """How far ahead we are over the coming turns, starting with what is left of our own."""
    us, them = list(map(replace, ours)), list(map(replace, theirs))
    stand_offs = (OUT_OF_REACH, MELEE + 1) if they_come else (MELEE + 1, math.inf)
    worth = 0.0
    for turn in range(min(TURNS, turns)):
        side, enemies = (them, us) if turn % 2 else (us, them)
        for token in side:
            if turn or token.plan == "free":
                _move(token, enemies, stand_offs[turn % 2])
        _attack(table, side, enemies)
        us, them = [t for t in us if t.dice > _GONE], [t for t in them if t.dice > _GONE]
        lead = sum([strength(t.dice) for t in us]) - sum([strength(t.dice) for t in them])
        if not us or not them:
            return worth + lead * sum(DISCOUNT**later for later in range(turn, min(TURNS, turns)))
        worth += lead * DISCOUNT**turn
    return worth


def _nearest(token: Token, enemies: list[Token]) -> tuple[float, Token]:
    x, y, least, nearest = token.x, token.y, math.inf, enemies[0]
    for enemy in enemies:
        apart = math.hypot(enemy.x - x, enemy.y - y) - enemy.radius
        if apart < least and enemy.dice > _GONE:
            least, nearest = apart, enemy
    return least - token.radius, nearest


def _shot(token: Token, apart: float, cover: bool) -> float:
    models = max(1, token.dice / token.model_dice)
    return token.dice * token.shooting - models * max(1, apart // SHOT_STEP) * (1 + cover)


def _dares(token: Token, enemy: Token) -> bool:
    return token.dice * token.melee >= NERVE * enemy.dice * enemy.defence


def _move(token: Token, enemies: list[Token], stand_off: float) -> None:
    """Charge if it can, and otherwise close in, as far as `stand_off` from the nearest enemy."""
    apart, enemy = _nearest(token, enemies)
    token.plan = "stay"
    if apart < MELEE or apart <= enemy.pins_within:
        return
    if apart <= CHARGE:
        length = apart if _dares(token, enemy) else 0
    elif _shot(token, apart - WALK, False) > 1:
        length = max(0, min(WALK, apart - stand_off))
    else:
        length, token.plan = max(0, min(token.pace, apart - stand_off)), "hold fire"
    share = length / (apart + token.radius + enemy.radius)
    token.x += (enemy.x - token.x) * share
    token.y += (enemy.y - token.y) * share


def _attack(table: Table, side: list[Token], enemies: list[Token]) -> None:
    nearest = [_nearest(token, enemies) for token in side]
    brawlers = [token for token, (apart, _) in zip(side, nearest, strict=True) if apart < MELEE]
    exposed = [e for e in enemies if _nearest(e, brawlers)[0] >= MELEE] if brawlers else enemies
    for token, (apart, _) in zip(side, nearest, strict=True):
        if apart >= MELEE and token.plan != "hold fire" and exposed:
            apart, enemy = _nearest(token, exposed)
            if _shot(token, apart, False) > 0:
                cover = table.gives_cover(_centre(token), _centre(enemy))
                _hurt(enemy, _shot(token, apart, cover))
    for token in brawlers:
        apart, enemy = _nearest(token, enemies)
        if apart < MELEE and _dares(token, enemy):
            _hurt(enemy, token.dice * token.melee)
            _hurt(token, enemy.dice * enemy.melee)


def _centre(token: Token) -> Point:
    return Point(int(token.x), int(token.y))


def _hurt(token: Token, pool: float) -> None:
    if pool > 0:
        damage = mean_damage(round(2 * pool), round(2 * token.dice * token.defence), token.shift)
        token.dice = max(0, token.dice - damage * token.factor)
