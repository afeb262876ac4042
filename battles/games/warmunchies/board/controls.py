"""What the controls of every phase are made of. A unit's pick is its id in the scene."""

from armybuilder.rules.wording import dice
from battles.engine.battlefield.forecasts import forecast
from battles.engine.battlefield.meals import helping_of
from battles.engine.controls import NOTHING_PICKED, Choice, Selection
from battles.engine.geometry import Point
from battles.engine.odds.chances import Chances
from battles.engine.scenes import Area, Circle
from battles.games.warmunchies.attack import Attack, attack_pool, defence_pool
from battles.games.warmunchies.casualties import grams_by_part, wound
from battles.games.warmunchies.damage import odds_of
from battles.games.warmunchies.field import MELEE, Field
from battles.games.warmunchies.movement import base_of
from battles.games.warmunchies.state import Unit

BACK = Choice("Back", pick=NOTHING_PICKED)
ANYWHERE = Point(0, 0)  # Stands for the place that the player will tap.


def picked(units: list[Unit], pick: str) -> Unit | None:
    return next((unit for unit in units if unit.piece == pick), None)


def let_pick(selection: Selection, field: Field, unit: Unit) -> None:
    """A tap selects the unit, and a second tap lets it go."""
    if unit.piece == selection.selected:
        selection.taps[unit.piece] = Choice(field.name(unit), pick=NOTHING_PICKED)
    else:
        selection.taps[unit.piece] = Choice(field.name(unit), pick=unit.piece)
        selection.looks[unit.piece] = "ready"


def let_target(selection: Selection, unit: Unit, choice: Choice) -> None:
    selection.taps[unit.piece] = choice
    selection.looks[unit.piece] = "target"


def refuse(selection: Selection, field: Field, unit: Unit, why_not: str) -> None:
    name = field.name(unit)
    selection.taps[unit.piece] = Choice(name, why_not=f"{name}: {why_not}")


def is_held(field: Field, unit: Unit) -> bool:
    """Whether it is in melee without having moved this turn."""
    base = unit.base
    return unit.stance == "still" and bool(base and field.ground.in_melee(field, unit, base))


def keep_out(unit: Unit, enemy: Unit) -> Area:
    """Where the centre of the unit would be in melee with the enemy."""
    ring = Circle(base_of(enemy).centre, enemy.radius + MELEE + unit.radius)
    return Area("danger", ring, name="Too near an enemy, unless it charges")


def pools_in_words(attack: Attack) -> str:
    return f"{dice(attack_pool(attack).dice)} against {defence_pool(attack).dice}"


def chances(attack: Attack, *, exact: bool) -> Chances:
    defender = attack.defender

    def eaten_by(damage: int) -> str:
        eaten = grams_by_part(wound(defender.models, damage)[1]).items()
        kinds = defender.profile.kinds
        return " and ".join(helping_of(kinds[part].label, grams) for part, grams in eaten)

    return forecast(odds_of(attack, exact=exact), eaten_by)
