"""The answers to "Use a Medic?", each saying what it does."""

from battles.engine.controls import Choice, Selection
from battles.games.warriors.referee import medics
from battles.games.warriors.roles import MEDIC
from battles.games.warriors.state import LetGo, State, bag_id


def medic_question(state: State) -> Selection:
    victim, saves = state.at(state.doomed[0]), medics(state)
    name = victim.role.name
    selection = Selection(selected=victim.id)
    for save in saves:
        key = state.at(save.medic).id if save.medic else bag_id(victim.seat, MEDIC)
        medic = f"the Medic on {save.medic.name}" if save.medic else "a Medic from your bag"
        selection.taps[key] = Choice(
            f"Save the {name}", save, detail=f"You lose {medic} instead.", primary=True
        )
        selection.looks[key] = "ready"
    loss = "It explodes, and you keep" if victim.role.explodes else "You keep"
    # One button saves, so that both answers are always in view. Any other Medic can be tapped.
    selection.choices = [
        next(iter(selection.taps.values())),
        Choice(f"Lose the {name}", LetGo(), detail=f"{loss} your Medic."),
        Choice("Always save", saves[0], detail="Now, and without asking again.", order="always"),
        Choice("Never save", LetGo(), detail="Not now, and do not ask again.", order="never"),
    ]
    return selection
