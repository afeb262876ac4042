"""A bot that goes for the nearest enemy, or for the mission, and casts whatever comes to mind."""

from random import Random

from battles.engine.battlefield.errands import prize
from battles.games.lite.actions import Action, Attack, Hold, Move
from battles.games.lite.bots.missions import deploy, errands_of, route_for, spiced
from battles.games.lite.casting import aims_of, as_action, castable
from battles.games.lite.combat import targets_of
from battles.games.lite.game import Lite
from battles.games.lite.movement import closing_on, reachable
from battles.games.lite.spells import MAGIC, Blast, Conjure, Magic
from battles.games.lite.state import DEPLOYMENT, State
from battles.games.lite.turns import commandable

_FAVOURITES: dict[type[Magic], int] = {Blast: 2, Conjure: 1}


def easy_bot(game: Lite, state: State, rng: Random) -> Action:
    field = game.field(state)
    if state.round == DEPLOYMENT:
        return deploy(field, state.seat, rng)
    fighter = rng.choice(commandable(field, state))

    targets = targets_of(field, fighter)
    if targets and state.given != "attack":
        target = min(targets, key=lambda t: (-prize(state.objectives, t.index), fighter.gap_to(t)))
        return spiced(field, state.seat, Attack(fighter.index, target.index))

    errand = errands_of(field, state.seat).get(fighter.index) if state.given != "move" else None
    if errand and errand.need == 1:
        if route := route_for(field, fighter, errand):
            return Move(fighter.index, route.goal)
    elif not targets and not state.given:
        enemy = min(field.enemies_of(fighter), key=fighter.gap_to)
        if route := closing_on(field, fighter, enemy, fighter.attack_reach):
            return Move(fighter.index, route.goal)
        if detours := reachable(field, fighter, directions=6):
            return Move(fighter.index, rng.choice(detours).goal)

    if state.given != "cast":
        spells = castable(field, fighter)
        spells = rng.sample(spells, len(spells))
        if field.house_rules.parry:  # In Club, it has paid for the spells that hurt.
            spells.sort(key=lambda spell: _FAVOURITES.get(type(MAGIC[spell]), 0), reverse=True)
        for spell in spells:
            if aims := list(aims_of(field, fighter, spell)):
                return as_action(rng.choice(aims))
    return Hold(fighter.index)
