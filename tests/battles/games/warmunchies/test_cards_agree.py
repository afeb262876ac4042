"""A card promises what a battle then does."""

from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.rulesets.warmunchies.special_rules import SPECIAL_RULES
from battles.engine.contract import Setup
from battles.engine.dice import SeededDice
from battles.engine.geometry import INCH
from battles.games.warmunchies import carrying, targeting
from battles.games.warmunchies.attack import Attack
from battles.games.warmunchies.game import HouseRules, Warmunchies
from tests.armies import army, lump, squad, vehicle

# Assorted is left out, since no card can know what it will roll.
RULES = sorted(set(SPECIAL_RULES) - {"assorted", "defensive_line"})
ON_DICE = ["crunchy", "energy_filled", "flexible_melee", "flexible_shooting", "tofu", "organic"]

squads = st.builds(
    lambda grams, models, rules, more: squad(lump(grams), models, *{*rules, *more}),
    st.sampled_from([2.2, 5, 10, 17, 40, 130]),
    st.integers(1, 2),
    st.sets(st.sampled_from(ON_DICE)),
    st.sets(st.sampled_from(RULES), max_size=2),
)
fences = st.just(squad(lump(30, "gummy"), 1, "defensive_line", "carrier"))
vehicles = st.builds(
    lambda first, rest: vehicle(first, *rest),
    squads,
    st.lists(squads | fences, min_size=1, max_size=2),
)


def fielded(unit):
    game = Warmunchies(Setup(HouseRules(), (army(unit), army(squad(lump(10)))), ("Ann", "Bob")))
    return game.view(game.start(SeededDice("any"))[0])


@given(squads | vehicles)
@settings(max_examples=150)
def test_a_card_has_the_range_the_melee_and_the_hold_of_the_unit_in_battle(unit):
    profile, field = roster_of(army(unit)).units[0], fielded(unit)
    ours, theirs = field.units

    def can_attack(inches):
        target = targeting.fighter(field, theirs.refs[0])
        attackers = (targeting.fighter(field, ref) for ref in ours.refs)
        attacks = (Attack(each, target, 0, inches < 3, inches * INCH) for each in attackers)
        return any(targeting.has_dice(field, attack) for attack in attacks)

    runs_out = next(inches for inches in count(3, 3) if not can_attack(inches))
    assert max(part.shooting_range for part in profile.parts) == (runs_out if runs_out > 3 else 0)
    assert profile.can_fight_in_melee == can_attack(0)
    assert round(float(profile.fighting.hold), 4) == round(carrying.room_in(field, ours), 4)


def test_a_vehicles_defensive_line_becomes_fences_and_the_rest_fights():
    unit = vehicle(
        squad(lump(10, "gummy")), squad(lump(5, "gummy", name="Lace"), 2, "defensive_line")
    )
    field = fielded(unit)
    assert (field.units[0].dice, field.state.fences) == (2, (2, 0))
    assert [problem.text for problem in roster_of(army(unit)).problems] == [
        "Lump vehicle: Lace is terrain, so it will be set up apart from the vehicle."
    ]
