from random import Random

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from battles.engine.contract import BadSetup, IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.games.lite import RULESET
from battles.games.lite.actions import Attack, Cast, Deploy, Hold, HoldAll, Move, Ready
from battles.games.lite.game import Lite
from battles.games.lite.state import HouseRules
from tests.battles.games.lite.skirmish import Skirmish, army, at, facing, unit, wizard


def two_against_one():
    return Skirmish([(wizard("iron"), at(5)), (unit(), at(8))], [(unit(), at(15))])


def deploying():
    """Bob has won the roll-off."""
    battle = facing()
    battle.state, _ = battle.game.start(ScriptedDice([1, 2] + [3] * 12))
    return battle


def test_the_winner_of_the_roll_off_deploys_first_and_opens_the_battle():
    battle = deploying()
    seats = [battle.prompt.seat, battle.play(Ready()).prompt.seat, battle.play(Ready()).prompt.seat]
    assert (seats, battle.state.round) == ([1, 0, 1], 1)


def test_a_squad_can_be_deployed_anywhere_in_its_zone():
    assert deploying().play(Deploy(1, at(2, 6)))[1].at == at(2, 6)
    with pytest.raises(IllegalAction, match="own edge"):
        deploying().play(Deploy(1, at(2, 7)))
    with pytest.raises(IllegalAction, match="deploy first"):
        deploying().play(Hold(1))


def test_players_alternate_and_the_larger_army_finishes_the_round():
    battle = two_against_one()
    turns = [(battle.play(Hold(squad)).state.round, battle.prompt.seat) for squad in (0, 2, 1)]
    assert turns == [(1, 1), (1, 0), (2, 1)]


def test_holding_everyone_leaves_the_round_to_the_enemy():
    battle = two_against_one().play(HoldAll())
    assert battle.play(Hold(2)).state.round == 2


def test_an_activation_is_two_different_orders_for_one_squad():
    battle = two_against_one().play(Move(0, at(6)))
    with pytest.raises(IllegalAction, match="must differ"):
        battle.play(Move(0, at(5)))
    with pytest.raises(IllegalAction, match="Finish with"):
        battle.play(Hold(1))
    assert battle.play(Attack(0, 2), 1, 1).prompt.seat == 1
    with pytest.raises(IllegalAction, match="already activated"):
        battle.play(Hold(2)).play(Hold(0))


@pytest.mark.parametrize(
    "action",
    [
        Ready(),
        Hold(-1),
        Hold(2),
        Hold(10**30),
        Move(0, at(-1)),
        Move(0, (10**400, 0)),
        Move(0, at(5)),
        Attack(0, 1),
        Attack(0, -1),
        Cast(0, "fireball", 0),
        Cast(0, "iron"),
        Cast(0, "iron", 2),
    ],
)
def test_nonsense_is_refused_before_any_die_is_rolled(action):
    with pytest.raises(IllegalAction):
        two_against_one().play(action)


def test_eating_the_last_enemy_wins_at_once():
    battle = facing(theirs=unit(hp=1)).play(Attack(0, 1), 6, 6)
    assert battle.prompt.winners == (0,)
    with pytest.raises(IllegalAction, match="over"):
        battle.play(Hold(0))


def test_after_round_ten_the_share_of_cost_destroyed_decides():
    battle = facing(unit(kcal=100), unit(kcal=40)).change(0, hp=12).change(1, hp=8)
    battle.state = replace(battle.state, round=10)
    outcome = battle.play(Hold(0)).play(Hold(1)).prompt
    assert (outcome.winners, "25 points to 20" in outcome.reason) == ((1,), True)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (army(), "no squads"),
        (Army(ruleset="warmunchies", units=(unit(),)), "not built for"),
        (army(Unit(count=1, snack=Label(name="Mystery"))), "Mystery cannot fight"),
        (army(unit(pieces=100, cholesterol_mg=21)), "limit of 2,000 dice"),
        (army(*[unit(hp=5000)] * 3), "does not fit"),
    ],
)
def test_an_army_that_cannot_fight_is_refused(entry, reason):
    with pytest.raises(BadSetup, match=reason):
        Lite(Setup(HouseRules(), (entry, army(unit())), ("Ann", "Bob")))


def test_a_sample_battle_is_between_different_armies():
    first, second = RULESET.sample_setup(Random(1)).entries
    assert first != second
