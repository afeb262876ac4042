from random import Random

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import Label
from battles.engine.contract import BadSetup, IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.games.lite import RULESET
from battles.games.lite.actions import (
    AdvanceAll,
    Attack,
    Cast,
    Deploy,
    Engage,
    Hold,
    HoldAll,
    Move,
    Ready,
)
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


def test_engaging_moves_into_range_attacks_and_ends_the_activation():
    battle = facing(gap=13).play(Engage(0, 1), 4, 1)
    assert [event.kind for event in battle.events] == ["move", "attack", "damage"]
    assert (battle[1].hp, battle[0].acted, battle.prompt.seat) == (15, True, 1)
    assert [event.kind for event in facing(gap=20).play(Engage(0, 1)).events] == ["move"]
    with pytest.raises(IllegalAction, match="own side"):
        facing().play(Engage(0, 0))
    with pytest.raises(IllegalAction, match="Only one order"):
        facing().play(Move(0, at(9))).play(Engage(0, 1))


def test_advancing_everyone_keeps_the_alternation_and_asks_for_squads_with_a_target():
    ann = [(unit(), at(2, 2)), (unit(), at(2, 22)), (unit(), at(25))]
    battle = Skirmish(ann, [(unit(), at(34, y)) for y in (10, 12, 14)]).play(AdvanceAll())
    assert ([battle[n].acted for n in range(3)], battle.prompt.seat) == ([True, False, False], 1)
    battle.play(Hold(3))
    assert ([battle[n].acted for n in range(3)], battle.prompt.seat) == ([True, True, False], 1)
    assert battle.play(Hold(4)).prompt.seat == 0
    battle.play(Hold(2)).play(Hold(5)).play(Hold(3))
    assert (battle.state.round, battle.prompt.seat, battle[0].acted) == (2, 0, False)


def test_nobody_advances_when_every_squad_has_a_target():
    with pytest.raises(IllegalAction, match="No squad can advance"):
        facing().play(AdvanceAll())
