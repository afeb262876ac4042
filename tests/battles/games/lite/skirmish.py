"""Positions for tests: squads with chosen stats on a bare table, and scripted dice."""

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.nutrients import MICRONUTRIENTS
from battles.engine.battlefield.objectives import objectives_for
from battles.engine.battlefield.table import Table
from battles.engine.battlefield.terrain import Terrain
from battles.engine.contract import Setup
from battles.engine.dice import ScriptedDice
from battles.engine.geometry import Point
from battles.games.lite.actions import Cast
from battles.games.lite.game import Lite
from battles.games.lite.state import Effect, HouseRules, Squad, State

PER_PIECE = {
    "kcal": 100,
    "sodium_mg": 5,
    "carbs_g": 12,
    "sugars_g": 2,
    "fiber_g": 0,
    "fat_g": 0,
}
MICRO = {nutrient.id: nutrient for nutrient in MICRONUTRIENTS}


def at(x, y=12):
    """A point, in inches."""
    return Point(round(x * 100), round(y * 100))


def unit(name="", *, pieces=1, hp=16, spells=None, **per_piece):
    """A serving is 100 pieces. At 16 g or less in all, the base is 1" across."""
    amounts = PER_PIECE | per_piece
    for id, strength in (spells or {}).items():
        amounts[MICRO[id].key] = MICRO[id].daily_value * strength / 100
    per_100g = {key: amount * 100 / hp for key, amount in amounts.items()}
    # Just under each whole figure, as stats round up.
    per_100g = {key: amount * 0.999 for key, amount in per_100g.items()}
    label = Label(name="Snack", serving_g=hp * 100, pieces_per_serving=100, per_100g=per_100g)
    return Unit(name=name, count=pieces, snack=label)


def wizard(spell, strength=6, dice=2, **stats):
    return unit(spells={spell: strength}, **{"fat_g": 12, "trans_fat_g": dice} | stats)


def army(*units):
    return Army(ruleset="lite", units=units)


class Skirmish:
    """Round 1, with Ann to act. Each side is a list of (unit, place); Ann's are numbered first."""

    def __init__(self, ann, bob, terrain=(), **house_rules):
        sides = (ann, bob)
        armies = tuple(army(*(unit for unit, _ in side)) for side in sides)
        self.game = Lite(Setup(HouseRules(**house_rules), armies, ("Ann", "Bob")), track_luck=True)
        squads = tuple(
            Squad(seat, index, place, self.game.armies[seat][index].hp)
            for seat, side in enumerate(sides)
            for index, (_, place) in enumerate(side)
        )
        table = Table(terrain=tuple(Terrain(*piece) for piece in terrain))
        objectives = objectives_for(self.game.setup.house_rules.mission, table)
        self.state = State(table, squads, first=0, seat=0, round=1, objectives=objectives)
        self.events = []

    @property
    def field(self):
        return self.game.field(self.state)

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    def __getitem__(self, index):
        return self.field.fighters[index]

    def play(self, action, *faces):
        """The faces must be exactly the dice that the action rolls."""
        dice = ScriptedDice(faces)
        self.state, self.events = self.game.apply(self.state, action, dice)
        assert dice.left == []
        return self

    def cast(self, spell, *faces, **aim):
        return self.play(Cast(0, spell, **aim), *faces)

    def change(self, index, **changes):
        squads = list(self.state.squads)
        squads[index] = replace(squads[index], **changes)
        self.state = replace(self.state, squads=tuple(squads))
        return self

    def under(self, index, caster=0, **successes):
        effects = tuple(Effect(spell, n, caster, round=1) for spell, n in successes.items())
        return self.change(index, effects=self.state.squads[index].effects + effects)

    def hand_to(self, seat):
        """Skip to a fresh activation for this seat."""
        self.state = replace(self.state, seat=seat, active=None, given="")
        return self


def facing(ours=None, theirs=None, gap=5, **options):
    """One small squad a side, so many inches apart: Ann's is 0 and Bob's is 1."""
    return Skirmish([(ours or unit(), at(10))], [(theirs or unit(), at(11 + gap))], **options)
