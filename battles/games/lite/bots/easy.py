"""A bot that goes for the nearest enemy, and casts whatever comes to mind."""

from random import Random

from battles.games.lite.actions import Action, Attack, Hold, Move, Ready
from battles.games.lite.casting import aims_of, as_action, castable
from battles.games.lite.combat import targets_of
from battles.games.lite.game import Lite, commandable
from battles.games.lite.movement import closing_on, reachable
from battles.games.lite.state import DEPLOYMENT, State


def easy_bot(game: Lite, state: State, rng: Random) -> Action:
    if state.round == DEPLOYMENT:
        return Ready()
    field = game.field(state)
    fighter = rng.choice(commandable(field, state))

    targets = targets_of(field, fighter)
    if targets and state.given != "attack":
        return Attack(fighter.index, min(targets, key=fighter.gap_to).index)

    if not targets and not state.given:
        enemy = min(field.enemies_of(fighter), key=fighter.gap_to)
        if route := closing_on(field, fighter, enemy, fighter.attack_reach):
            return Move(fighter.index, route.goal)
        if detours := reachable(field, fighter, directions=6):
            return Move(fighter.index, rng.choice(detours).goal)

    if state.given != "cast":
        spells = castable(field, fighter)
        for spell in rng.sample(spells, len(spells)):
            if aims := list(aims_of(field, fighter, spell)):
                return as_action(rng.choice(aims))
    return Hold(fighter.index)
