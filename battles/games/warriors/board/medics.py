"""The answers to "Use a Medic?", each saying what it does."""

from battles.engine.controls import Choice, Selection
from battles.games.warriors.referee import medics, repeat_blows
from battles.games.warriors.roles import MEDIC
from battles.games.warriors.state import LetGo, State, bag_id


def medic_question(state: State) -> Selection:
    victim, saves = state.at(state.doomed[0]), medics(state)
    name = victim.role.name
    is_safe = not repeat_blows(state)
    ways = {
        state.at(save.medic).id if save.medic else bag_id(victim.seat, MEDIC): Choice(
            f"Save the {name}{'' if is_safe else ' from this hit'}",
            save,
            detail=f"Uses the Medic on {save.medic.name}"
            if save.medic
            else "Uses a Medic in the bag",
            primary=is_safe,
        )
        for save in saves
    }
    loss = "It explodes, and hits all beside it" if victim.role.explodes else "Keeps your Medic"
    # One button saves, so that both answers are always in view. Any other Medic can be tapped.
    taps = ways if len(ways) > 1 else {}
    return Selection(
        choices=[
            next(iter(ways.values())),
            Choice(f"Lose the {name}", LetGo(), detail=loss),
            Choice("Always save", saves[0], detail="And stop asking", order="always"),
            Choice("Never save", LetGo(), detail="And stop asking", order="never"),
        ],
        selected=victim.id,
        taps=taps,
        looks=dict.fromkeys(taps, "ready"),
    )
