"""Small battles set up in a line or two, with positions in inches, and scripted dice."""

import pytest

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from battles.engine.battlefield.objectives import objectives_for
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import INCH, Disc, Point
from battles.games.warmunchies.actions import EndPhase, Fight
from battles.games.warmunchies.game import HouseRules, Warmunchies
from battles.games.warmunchies.state import Ref, State

FIGHT = Fight(Ref(0), Ref(1))


def squad(count, dice, *rules, name="Snack", grams=None, faction="gummy", squares=None):
    """Models of so many dice. Gummies have no rule but those that they are given."""
    label = Label(
        name=name,
        faction=faction,
        serving_g=grams or 5 * dice,
        pieces_per_serving=1,
        per_100g={"kcal": 400},
    )
    return Unit(count=count, rules=rules, snack=label, squares=squares)


def vehicle(*parts):
    return Unit(name="Wagon", count=1, parts=parts)


def army(*units, unique=None):
    return Army(ruleset="warmunchies", unique_faction=unique, units=units)


def new_game(ours, theirs, **house_rules):
    return Warmunchies(Setup(HouseRules(**house_rules), (ours, theirs), ("Ann", "Bob")))


def at(x, y):
    return Point(round(x * INCH), round(y * INCH))


def terrain(kind, x, y):
    return Terrain(kind, at(x, y))


def fight(attacker, target):
    return Fight(Ref(attacker), Ref(target))


class Skirmish:
    """Ann's first turn. Each side lists (unit, x, y), and units are numbered straight through."""

    def __init__(self, ours, theirs, *, phase="move", scenery=(), unique=(None, None), **house):
        sides = zip((ours, theirs), unique, strict=True)
        armies = [army(*(entry[0] for entry in side), unique=id) for side, id in sides]
        self.game = new_game(*armies, **house)
        units = self.game.muster.units()
        for unit, (_, *place) in zip(units, [*ours, *theirs], strict=True):
            unit.base = Disc(at(*place), unit.radius) if place else None
        self.state = State(Table(terrain=tuple(scenery)), units, 0, 0, (0, 0), phase, turn=1)
        house_rules = self.game.setup.house_rules
        self.state.objectives = objectives_for(house_rules.mission, self.state.table)
        self.events = []

    def play(self, action, *faces):
        """Every face must be rolled, and no more."""
        dice = ScriptedDice(faces)
        self.state, self.events = self.game.apply(self.state, action, dice)
        assert dice.left == []
        return self

    def tie(self, action):
        """Play with every die a 4, and return the sizes of the first two pools."""
        self.state, self.events = self.game.apply(self.state, action, ScriptedDice([4] * 999))
        return tuple(len(pool.faces) for pool in self.rolls[0].pools)

    def refusal(self, action):
        with pytest.raises(IllegalAction) as refused:
            self.game.apply(self.state, action, ScriptedDice())
        return str(refused.value)

    def skip_to(self, turn, phase=None):
        while not self.state.outcome and (
            self.state.turn < turn or self.state.phase != (phase or self.state.phase)
        ):
            self.play(EndPhase())
        return self

    def aboard(self, passenger, carrier):
        self.state.units[passenger].carrier = carrier
        return self

    def dice(self, unit):
        return self.state.units[unit].dice

    def models(self, unit):
        """Each model's dice, in the order that damage falls."""
        sections = self.state.units[unit].sections
        return [batch.dice for models in sections for batch in models for _ in range(batch.models)]

    def centre(self, unit):
        base = self.state.units[unit].base
        return base and base.centre

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    @property
    def rolls(self):
        return [event for event in self.events if event.paired]

    @property
    def named(self):
        """The rules that the last action's log cites, and the labels of its modifiers."""
        pools = [pool for event in self.events for pool in event.pools]
        labels = {modifier.label for pool in pools for modifier in pool.modifiers}
        return labels | {event.rule for event in self.events}


def facing(ours, theirs, gap=0, *, phase=None, **options):
    """One unit a side, so many inches apart. Ann's stands at (4, 12), and Bob's to its right."""
    phase = phase or ("assault" if gap < 3 else "shoot")
    skirmish = Skirmish([(ours, 4, 12)], [(theirs, 30, 12)], phase=phase, **options)
    first, second = skirmish.state.units
    x = first.base.centre.x + first.radius + round(gap * INCH) + second.radius
    second.base = Disc(Point(x, first.base.centre.y), second.radius)
    return skirmish
