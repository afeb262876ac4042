"""The one die that a turn is played with."""

from msgspec.structs import replace

from battles.engine.dice import Dice
from battles.engine.events import Event, Luck, Pool
from battles.engine.odds.distribution import Distribution
from battles.games.next_zone.state import ROLES, Played, State

D6 = Distribution(dict.fromkeys(range(1, 7), 1 / 6))


def roll_for_turn(state: State, dice: Dice, roller: str) -> Played:
    """Luck counts every roll. Attacks alone would flatter, as players choose their high ones."""
    roll = dice.roll()
    rolled = Event(
        f"{roller} rolls a {roll}.",
        state.seat,
        pools=(Pool(ROLES[state.seat], (roll,), rerolled=(state.roll,) if state.roll else ()),),
        luck=Luck(state.seat, D6.mean, roll),
    )
    return replace(state, roll=roll), [rolled]
