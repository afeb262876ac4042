"""Every game, played at random, keeps the contract."""

from random import Random

import msgspec
import pytest

from battles.engine.contract import IllegalAction, Outcome, Setup
from battles.engine.dice import SeededDice
from battles.engine.events import Event
from battles.engine.selfplay import play_out
from battles.games import RULESETS

MOST_ACTIONS = 20_000

pytestmark = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def reloaded(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


@pytest.mark.parametrize("seed", range(3))
def test_random_play(ruleset, seed):
    rng, kind = Random(seed), ruleset.game
    setup = ruleset.sample_setup(rng, rng.choice(kind.seat_counts))
    game = kind(setup)
    twin = kind(reloaded(setup, Setup[kind.house_rules_type, kind.entry_type]))
    dice = SeededDice(f"seed {seed}")
    state, _ = game.start(dice)
    offered_before = []

    for _ in range(MOST_ACTIONS):
        prompt = game.prompt(state)
        if isinstance(prompt, Outcome):
            break
        saved = msgspec.json.encode(state)
        options = list(game.options(state))
        assert options, prompt
        assert prompt.seat in range(len(setup.names))

        must_be_legal = rng.sample(options, min(4, len(options)))
        if prompt.reaction:
            assert prompt.reaction.kind in kind.reactions
            must_be_legal += [prompt.reaction.always, prompt.reaction.never]
        for option in must_be_legal:
            game.apply(state, option, SeededDice("trial"))
        for stale in rng.sample(offered_before, min(3, len(offered_before))):
            trial = SeededDice("trial")
            try:
                game.apply(state, stale, trial)
            except IllegalAction as refusal:
                assert (bool(str(refusal)), trial.rolled) == (True, 0)  # noqa: PT017
        assert msgspec.json.encode(state) == saved

        action = rng.choice(options)
        offered_before.append(rng.choice(options))
        twin_played = twin.apply(
            reloaded(state, kind.state_type),
            reloaded(action, kind.action_type),
            SeededDice(dice.seed, dice.rolled),
        )
        state, events = game.apply(state, action, dice)
        assert twin_played == (state, events)
        assert reloaded(events, list[Event]) == events

    assert isinstance(prompt, Outcome), "The game did not end."
    assert prompt.reason
    assert set(prompt.winners) <= set(range(len(setup.names)))


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_a_bot_plays_the_same_battle_for_a_seed(ruleset, level):
    game = ruleset.game(ruleset.sample_setup(Random(1)))
    bots = [ruleset.bots[level], *[ruleset.bots["easy"]] * (len(game.setup.names) - 1)]
    assert play_out(game, bots, 1) == play_out(game, bots, 1)
