"""What is stored of a battle. Squads are numbered by their place in `State.squads`."""

from msgspec import Struct

from armybuilder.rules.missions import MissionId
from battles.engine.battlefield.formats import ListRules
from battles.engine.battlefield.objectives import FEAST, Objectives
from battles.engine.battlefield.spices import Jars
from battles.engine.battlefield.table import Table
from battles.engine.geometry import Point

DEPLOYMENT = 0  # The round before the first.


class HouseRules(ListRules, frozen=True):
    generous_spells: bool = False
    stomach_kcal: int | None = None
    parry: bool = False
    mission: MissionId = "feast"
    spices: bool = False


class Effect(Struct, frozen=True, array_like=True):
    """A lasting spell on a squad."""

    spell: str
    successes: int
    caster: int
    round: int  # When it was cast.


class Squad(Struct, frozen=True, array_like=True):
    seat: int
    unit: int  # Its place in its army's list; for a conjured gummy, its conjurer's.
    at: Point
    hp: int  # Of all its pieces together. At 0 it has been eaten.
    acted: bool = False
    effects: tuple[Effect, ...] = ()  # Oldest first.
    conjured_kcal: int = 0
    spices: tuple[str, ...] = ()  # Those that are on it this round.


class State(Struct, frozen=True, omit_defaults=True):
    table: Table
    squads: tuple[Squad, ...]
    first: int  # The seat that won the roll-off.
    seat: int  # Who decides.
    round: int = DEPLOYMENT
    active: int | None = None  # The squad that has had one order and may have another.
    given: str = ""  # That order.
    advancing: tuple[int, ...] = ()  # The seats that have played `AdvanceAll` this round.
    objectives: Objectives = FEAST
    jars: Jars = ()
