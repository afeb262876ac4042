"""What a battle is fought for. An army may be built for one, and a format names one."""

from typing import Literal, NamedTuple

MissionId = Literal["feast", "hold", "raid", "chief"]


class Mission(NamedTuple):
    id: MissionId
    name: str
    goal: str


MISSIONS: dict[MissionId, Mission] = {
    mission.id: mission
    for mission in (
        Mission("feast", "Feast", "Eat the other army."),
        Mission("hold", "Hold", "Hold three pieces of terrain with more units than the enemy."),
        Mission("raid", "Raid", "Carry sprinkles from the middle to your own edge."),
        Mission("chief", "Chief", "Eat the enemy's chief, and keep your own."),
    )
}
