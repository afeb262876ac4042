"""The bosses of fixtures/ladder.toml, and the armies that may face them. This needs no Django."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from armybuilder.paths import FIXTURES
from armybuilder.rules.armies.army import Army, HouseRules, Unit
from armybuilder.rules.armies.roster import Roster, roster_of
from armybuilder.rules.labels.pantry import pantry_labels


class Squad(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    count: int
    snack: str  # Its name in the pantry.
    rules: tuple[str, ...] = ()


class PantryArmy(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    squads: tuple[Squad, ...]

    def as_army(self) -> Army:
        pantry = {label.name: label for label in pantry_labels()}
        units = tuple(
            Unit(name=squad.name, count=squad.count, rules=squad.rules, snack=pantry[squad.snack])
            for squad in self.squads
        )
        return Army(name=self.name, ruleset="warmunchies", units=units)


class Boss(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    drawing: str  # A kind of snack.
    taunt: str
    level: Literal["easy", "hard"]  # Of its bot.
    army: PantryArmy


class Ladder(Struct, frozen=True, forbid_unknown_fields=True):
    limit: int  # The points that a player's army may cost. A boss has no limit.
    ready_army: PantryArmy
    bosses: tuple[Boss, ...]

    def roster_of(self, army: Army) -> Roster:
        """An army checked as the ladder plays it: under this limit, with no house rule."""
        return roster_of(msgspec.structs.replace(army, limit=self.limit, house_rules=HouseRules()))


@cache
def ladder() -> Ladder:
    return msgspec.toml.decode((FIXTURES / "ladder.toml").read_bytes(), type=Ladder)
