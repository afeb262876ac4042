"""What both bots do about a mission, and with their spice."""

from random import Random

from battles.engine.battlefield import spices
from battles.engine.battlefield.errands import Errand, errands, prize
from battles.engine.geometry import INCH, toward
from battles.games.lite import club
from battles.games.lite.actions import Action, Attack, Ready, TakeSpice, UseSpice
from battles.games.lite.field import Field
from battles.games.lite.fighter import Fighter
from battles.games.lite.movement import Route, route_to


def errands_of(field: Field, seat: int) -> dict[int, Errand]:
    if not field.objectives.sites and not field.objectives.bearers:
        return {}
    paces = {fighter.index: fighter.move for fighter in field.side(seat)}
    return errands(field.objectives, club.survey(field), seat, paces)


def route_for(field: Field, fighter: Fighter, errand: Errand) -> Route | None:
    """No further than it must go, which leaves room for others."""
    left = errand.left(fighter.at)
    return route_to(field, fighter, toward(fighter.at, errand.goal, left + INCH)) if left else None


def deploy(field: Field, seat: int, rng: Random) -> Action:
    offered = spices.takes(field.jars, seat)
    return TakeSpice(rng.choice(offered)) if offered else Ready()


def spiced(field: Field, seat: int, action: Action) -> Action:
    """The action, or first the spice if this is the moment: when the first big blows are struck."""
    spice = spices.unused(field.jars, seat)
    if not spice or not isinstance(action, Attack):
        return action
    attacker, target = field.fighters[action.squad], field.fighters[action.target]
    if spice.on_enemy and not spice.attack:
        waiting = [
            e for e in field.waiting(1 - seat) if e.gap_to(attacker) <= e.move + e.attack_reach
        ]
        squad = max(waiting, key=_dice, default=None)
    elif spice.on_enemy:
        squad = target if target.hp > _dice(attacker) / 2 else None
    elif spice.attack > 1:
        squad = attacker if target.hp > _dice(attacker) / 2 else None
    else:
        exposed = (
            f for f in field.side(seat) if f is attacker or prize(field.objectives, f.index) > 1
        )
        squad = max(exposed, key=lambda f: prize(field.objectives, f.index))
        squad = squad if field.waiting(1 - seat) else None
    if not squad:
        return action
    side = field.side(squad.seat)
    is_big = _dice(squad) * len(side) >= 0.9 * sum(map(_dice, side))
    return UseSpice(squad.index) if is_big or field.round > 2 else action


def _dice(fighter: Fighter) -> int:
    return fighter.pieces * (fighter.piece.attack_dice + fighter.piece.attack_bonus)
