"""The missions of Club play, as both games and the builder know them."""

from typing import Literal, NamedTuple

MissionId = Literal["feast", "hold", "raid", "chief"]

REACH = 3  # Inches from a pot, a sprinkle or a table edge within which a unit counts.
SPRINKLES_A_PILE = 3


class Mission(NamedTuple):
    id: MissionId
    name: str
    goal: str  # In a sentence.
    target: int = 0  # The score that wins at once, if it keeps one.
    scores: str = ""  # What one of that score is called.


_MISSIONS = (
    Mission("feast", "Feast", "Eat the whole enemy army."),
    Mission("hold", "Hold", "Have more units at the dip pots as rounds end.", 10, "dip"),
    Mission("raid", "Raid", "Carry sprinkles from the middle to your own edge.", 5, "sprinkle"),
    Mission("chief", "Chief", "Eat the enemy's chief, and keep your own."),
)
MISSIONS = {mission.id: mission for mission in _MISSIONS}
