"""The next few turns, roughly: every unit goes for the nearest enemy and rolls its average.

It is the hard bot's guess at the future, so it trades the finer rules for speed.
"""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from armybuilder.rules.rulesets.warmunchies.pools import Tally
from battles.engine.battlefield.errands import prize
from battles.engine.battlefield.table import Table
from battles.engine.geometry import INCH, Point
from battles.games.warmunchies import movement, targeting
from battles.games.warmunchies.attack import SHOT_STEP, Attack, Fighter, attack_pool, defence_pool
from battles.games.warmunchies.bots.forecast import mean_damage, strength
from battles.games.warmunchies.damage import adjustments
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.movement import CHARGE, RUN, WALK
from battles.games.warmunchies.state import Ref, dice_in

OUT_OF_REACH = CHARGE + INCH // 5
TURNS = 5
DISCOUNT = 0.85  # For each turn, as the guess gets wilder.
LEAST_ODDS_TO_FIGHT = (
    0.7  # A unit picks a fight only with this many dice for each of the defender's.
)
LEAST_ODDS_UNDER_PARRY = 0.4
_REROLL = 0.4  # About what one is worth, in dice.
_GONE = 0.25  # An average this low counts as eaten.

# Free to move; has moved, or will not; has run.
Plan = Literal["free", "stay", "hold fire"]


class SketchPiece(Struct):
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
    prize: float = 1  # What the mission multiplies its worth by.
    parry: bool = False
    plan: Plan = "free"  # For the first turn of the sketch.


def sketch_piece(field: Field, ref: Ref, at: Point, enemy: Fighter) -> SketchPiece:
    """Its figures are the engine's, against one enemy that stands for them all."""
    own, turn = targeting.fighter(field, ref), field.state.turn
    dice, models = dice_in(own.models), sum(batch.models for batch in own.models)
    assaulted = Attack(enemy, own, turn, melee=True)
    adjusted = adjustments(assaulted)
    return SketchPiece(
        ref.unit,
        *at,
        own.unit.radius,
        dice,
        model_dice=dice / models,
        melee=_weight(attack_pool(Attack(own, enemy, turn, melee=True))) / dice,
        shooting=(_weight(attack_pool(Attack(own, enemy, turn, False, SHOT_STEP))) + models) / dice,
        defence=_weight(defence_pool(assaulted)) / dice,
        shift=adjusted.shift - bool(field.question("hit", ref)),
        factor=adjusted.factor,
        pace=WALK
        if movement.running_forbidden_by(field, own.unit)
        else RUN - INCH / 2,  # For terrain.
        pins_within=max((rule.pins_within for rule in field.rules(own.unit)), default=0),
        prize=prize(field.state.objectives, ref.unit),
        parry=field.muster.parry,
    )


def _weight(pool: Tally) -> float:
    return pool.dice + _REROLL * pool.reroll_count


def play_on(
    table: Table,
    ours: Sequence[SketchPiece],
    theirs: Sequence[SketchPiece],
    turns: int,
    *,
    they_come: bool,
) -> float:
    """How far ahead we are over the coming turns, starting with what is left of our own."""
    us, them = list(map(replace, ours)), list(map(replace, theirs))
    stand_offs = (OUT_OF_REACH, MELEE + 1) if they_come else (MELEE + 1, math.inf)
    worth = 0.0
    for turn in range(min(TURNS, turns)):
        side, enemies = (them, us) if turn % 2 else (us, them)
        for piece in side:
            if turn or piece.plan == "free":
                _move(piece, enemies, stand_offs[turn % 2])
        _attack(table, side, enemies)
        us, them = [t for t in us if t.dice > _GONE], [t for t in them if t.dice > _GONE]
        lead = _strength(us) - _strength(them)
        if not us or not them:
            return worth + lead * sum(DISCOUNT**later for later in range(turn, min(TURNS, turns)))
        worth += lead * DISCOUNT**turn
    return worth


def _strength(side: list[SketchPiece]) -> float:
    return sum([piece.prize * strength(piece.dice) for piece in side])


def _nearest(piece: SketchPiece, enemies: list[SketchPiece]) -> tuple[float, SketchPiece]:
    x, y, least, nearest = piece.x, piece.y, math.inf, enemies[0]
    for enemy in enemies:
        apart = math.hypot(enemy.x - x, enemy.y - y) - enemy.radius
        if apart < least and enemy.dice > _GONE:
            least, nearest = apart, enemy
    return least - piece.radius, nearest


def _shot(piece: SketchPiece, apart: float, cover: bool) -> float:
    models = max(1, piece.dice / piece.model_dice)
    return piece.dice * piece.shooting - models * max(1, apart // SHOT_STEP) * (1 + cover)


def _will_fight(piece: SketchPiece, enemy: SketchPiece) -> bool:
    odds = LEAST_ODDS_UNDER_PARRY if piece.parry else LEAST_ODDS_TO_FIGHT
    return piece.dice * piece.melee >= odds * enemy.dice * enemy.defence


def _move(piece: SketchPiece, enemies: list[SketchPiece], stand_off: float) -> None:
    """Charge if it can, and otherwise close in, as far as `stand_off` from the nearest enemy."""
    apart, enemy = _nearest(piece, enemies)
    piece.plan = "stay"
    if apart < MELEE or apart <= enemy.pins_within:
        return
    if apart <= CHARGE:
        length = apart if _will_fight(piece, enemy) else 0
    elif _shot(piece, apart - WALK, False) > 1:
        length = max(0, min(WALK, apart - stand_off))
    else:
        length, piece.plan = max(0, min(piece.pace, apart - stand_off)), "hold fire"
    share = length / (apart + piece.radius + enemy.radius)
    piece.x += (enemy.x - piece.x) * share
    piece.y += (enemy.y - piece.y) * share


def _attack(table: Table, side: list[SketchPiece], enemies: list[SketchPiece]) -> None:
    nearest = [_nearest(piece, enemies) for piece in side]
    brawlers = [piece for piece, (apart, _) in zip(side, nearest, strict=True) if apart < MELEE]
    exposed = [e for e in enemies if _nearest(e, brawlers)[0] >= MELEE] if brawlers else enemies
    for piece, (apart, _) in zip(side, nearest, strict=True):
        if apart >= MELEE and piece.plan != "hold fire" and exposed:
            apart, enemy = _nearest(piece, exposed)
            if _shot(piece, apart, False) > 0:
                cover = table.gives_cover(_centre(piece), _centre(enemy))
                _hurt(enemy, _shot(piece, apart, cover))
    for piece in brawlers:
        apart, enemy = _nearest(piece, enemies)
        if apart < MELEE and _will_fight(piece, enemy):
            _hurt(enemy, piece.dice * piece.melee)
            _hurt(piece, enemy.dice * enemy.melee)


def _centre(piece: SketchPiece) -> Point:
    return Point(int(piece.x), int(piece.y))


def _hurt(piece: SketchPiece, pool: float) -> None:
    if pool > 0:
        defence = piece.dice * piece.defence
        defence = min(defence, pool) if piece.parry else defence
        damage = mean_damage(round(2 * pool), round(2 * defence), piece.shift)
        piece.dice = max(0, piece.dice - damage * piece.factor)
