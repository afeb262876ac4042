"""The one die that a turn is played with."""

from msgspec.structs import replace

from battles.engine.dice import Dice
from battles.engine.events import Event, Luck, Pool
from battles.engine.odds.distribution import Distribution
from battles.games.next_zone.state import HEALER, ROLES, Played, State

D6 = Distribution(dict.fromkeys(range(1, 7), 1 / 6))


def roll_for_turn(state: State, dice: Dice) -> Played:
    """Luck counts every roll. Attacks alone would flatter, as players choose their high ones."""
    roll = dice.roll()
    uses = f"Move up to {roll}, or {'heal' if state.seat == HEALER else 'hit for'} {roll}"
    rolled = Event(
        f"The {ROLES[state.seat].lower()} rolls a {roll}.",
        state.seat,
        pools=(Pool(uses, (roll,), rerolled=(state.roll,) if state.roll else ()),),
        luck=Luck(state.seat, D6.mean, roll),
    )
    return replace(state, roll=roll), [rolled]
