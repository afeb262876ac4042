"""Legal armies built at random from the pantry, and battles that check themselves."""

from random import Random

import msgspec
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, HouseRules, Unit
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS, UNIQUE_FACTIONS
from armybuilder.rules.rulesets.warmunchies.options import open_rules
from battles.engine.contract import Outcome, Setup
from battles.engine.dice import QuickDice
from battles.engine.geometry import gap
from battles.games.warmunchies import RULESET, game
from battles.games.warmunchies.state import State

MOST_ACTIONS = 5_000


def random_army(rng, limit=250, grams_per_die=5):
    faction = rng.choice([*FACTIONS, None])
    unique = next((each.id for each in UNIQUE_FACTIONS.values() if each.parent == faction), None)
    army = Army(
        ruleset="warmunchies",
        limit=limit,
        faction=faction,
        unique_faction=unique if rng.random() < 0.4 else None,
        house_rules=HouseRules(grams_per_die=grams_per_die),
        units=(),
    )
    labels = [
        replace(label, maker=army.unique_faction)
        for label in pantry_labels()
        if faction in (None, label.faction)
    ]
    for _ in range(16):
        bigger = replace(army, units=(*army.units, _random_unit(rng, labels, army)))
        roster = roster_of(bigger)
        if not roster.problems and any(unit.can_fight for unit in roster.units):
            army = bigger
    return army if army.units else random_army(rng, limit, grams_per_die)


def _random_unit(rng, labels, army):
    if rng.random() < 0.15:
        return Unit(count=1, parts=tuple(_random_squad(rng, labels, army, 20) for _ in range(2)))
    return _random_squad(rng, labels, army, 50)


def _random_squad(rng, labels, army, grams):
    label = rng.choice(labels)
    rules = tuple(rng.sample(open_rules(label, army), rng.randint(0, 3)))
    most = grams // max(label.piece_grams, 2 * army.house_rules.grams_per_die)
    squares = rng.choice([None, 2, 3]) if "breakaway" in rules else None
    return Unit(count=rng.randint(1, max(1, most)), rules=rules, snack=label, squares=squares)


def random_game(seed):
    rng = Random(seed)
    limit, grams_per_die = rng.choice([250, 250, 250, 600]), rng.choice([5, 5, 5, 1, 10])
    armies = tuple(random_army(rng, limit, grams_per_die) for _ in range(2))
    return RULESET.game(Setup(game.HouseRules(grams_per_die), armies, ("Ann", "Bob")))


def states_of(game, seed, levels=("random",) * 2 + ("easy",) * 5 + ("hard",)):
    """Each state with the events that led to it. Each decision goes to a bot picked at random."""
    rng = Random(seed)
    dice = QuickDice(rng)
    state, events = game.start(dice)
    for _ in range(MOST_ACTIONS):
        yield state, events
        if isinstance(game.prompt(state), Outcome):
            return
        action = RULESET.bots[rng.choice(levels)](game, state, rng)
        state, events = game.apply(state, action, dice)
    raise AssertionError(f"Battle {seed} is stuck.")


def check(state):
    """What must hold between any two decisions."""
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
    bases = [unit.base for unit in state.units if unit.base]
    assert all(map(state.table.holds, bases))
    assert all(gap(a, b) >= 0 for i, a in enumerate(bases) for b in bases[:i])
    for unit in state.units:
        assert unit.alive or (unit.base, unit.carrier) == (None, None)
        assert unit.carrier is None or (state.units[unit.carrier].alive and not unit.base)
        for batch in (batch for models in unit.sections for batch in models):
            assert batch.models > 0
            assert 0 < batch.dice <= batch.full


def soak(seed):
    """Play one battle between random armies. Returns the ids of the rules that were fielded."""
    game = random_game(seed)
    for state, _ in states_of(game, seed):
        check(state)
    units = (unit for army in game.setup.entries for unit in roster_of(army).units)
    return {rule for unit in units for rule in unit.rules}
