from random import Random

import pytest

from armybuilder.rules.armies.roster import roster_of
from battles.engine.contract import IllegalAction
from battles.engine.dice import SeededDice
from battles.engine.geometry import Point
from battles.games.warmunchies import actions
from battles.games.warmunchies.state import Ref
from tests.battles.games.warmunchies.armies import check, random_game, soak, states_of


@pytest.mark.parametrize("seed", range(12))
def test_a_battle_between_random_legal_armies_ends_with_every_state_sound(seed):
    assert not any(roster_of(army).problems for army in random_game(seed).setup.entries)
    assert soak(seed)


def nonsense(rng):
    def index():
        return rng.choice([-1, 10**30, *range(14)])

    def section():
        return Ref(index(), rng.choice([0, 0, 0, 1, -1, 10**30]))

    to = Point(*(rng.choice([-1, 10**400, *rng.sample(range(2400), 8)]) for _ in "xy"))
    return [
        *(kind(index(), to) for kind in (actions.Place, actions.Move, actions.Disembark)),
        *(kind(index(), index()) for kind in (actions.Charge, actions.Embark)),
        *(kind(to) for kind in (actions.Fence, actions.Flee)),
        *(kind() for kind in (actions.Advance, actions.StrikeBack, actions.EndPhase)),
        actions.Fight(section(), section()),
        actions.Answer(True),
    ]


@pytest.mark.parametrize("seed", range(20, 26))
def test_any_well_typed_action_is_played_soundly_or_refused_before_a_die_is_rolled(seed):
    game, rng = random_game(seed), Random(seed)
    for state, _ in states_of(game, seed, ("easy",)):
        for action in nonsense(rng):
            dice = SeededDice("trial")
            try:
                check(game.apply(state, action, dice)[0])
            except IllegalAction:
                assert dice.rolled == 0
