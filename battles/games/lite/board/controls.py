"""What the controls for orders and for spells share."""

from typing import NamedTuple

from battles.engine.battlefield.forecasts import forecast
from battles.engine.battlefield.meals import helping_of
from battles.engine.odds.chances import Chances
from battles.engine.odds.distribution import Odds
from battles.games.lite.fighter import Fighter

SPELL_LIST = "spells"


class Pick(NamedTuple):
    """A squad, then perhaps a spell (or `SPELL_LIST`), then perhaps a target. Squads go by id."""

    squad: str
    spell: str = ""
    target: str = ""

    def __str__(self) -> str:
        return ":".join(self).rstrip(":")

    @classmethod
    def read(cls, text: str) -> "Pick":
        return cls(*text.split(":", 2))


def chances_against(target: Fighter, odds: Odds) -> Chances:
    def eaten_by(damage: int) -> str:
        grams = target.grams_lost_to(damage)
        return helping_of(target.profile.label, grams) if grams else ""

    return forecast(odds, eaten_by)
