"""Why a hinted action is a good one, where its choice alone does not say."""

from battles.engine.grid import Square
from battles.games.next_zone import combat
from battles.games.next_zone.board.controls import PICKUPS
from battles.games.next_zone.bots.routes import steps_to
from battles.games.next_zone.game import NextZone
from battles.games.next_zone.pickups import pickup_at
from battles.games.next_zone.state import HEALER, PAIR, Action, Attack, Heal, Move, State, Stay


def reason(game: NextZone, state: State, action: Action) -> str:
    match action:
        case Move(unit, to) if unit in PAIR:
            return _for_the_pair(game, state, unit, to)
        case Attack():
            return "An enemy is within reach, and hitting it looks better than moving."
        case Heal():
            return "The attacker is hurt."
        case Stay():
            return "No move looks better than staying here."
    return ""


def _for_the_pair(game: NextZone, state: State, hero: int, to: Square) -> str:
    tiles, start = game.tiles, state.units[hero].at
    steps = steps_to(tiles, frozenset(tiles.next_zone))
    exposed = combat.exposed_tiles(tiles, state, hero)
    warning = " You can be hit there." if to in exposed else ""
    if to in tiles.next_zone:
        return f"That tile is gold. You win when both of you stand on gold.{warning}"
    if hero == HEALER and (pickup := pickup_at(tiles, state, to)):
        return f"{PICKUPS[pickup]} there.{warning}"
    if steps[to] < steps[start]:
        return f"That is nearer to the gold.{warning}"
    return "There, no enemy can hit you next turn." if start in exposed and not warning else ""
