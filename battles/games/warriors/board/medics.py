"""The answers to "Use a Medic?", each saying what it does."""

from battles.engine.contract import Prompt
from battles.engine.controls import Choice, Selection
from battles.games.warriors.game import Warriors
from battles.games.warriors.referee import medics, repeat_blows
from battles.games.warriors.roles import MEDIC
from battles.games.warriors.state import LetGo, State, bag_id


def _medics_left(state: State, seat: int) -> int:
    return state.bags[seat][MEDIC] + sum(save.medic is not None for save in medics(state))


def medic_question(game: Warriors, state: State) -> Selection:
    victim, saves = state.at(state.doomed[0]), medics(state)
    name, asked = victim.role.name, game.prompt(state)
    assert isinstance(asked, Prompt)
    # Each Medic undoes one blow, so with too few they would all be lost too.
    can_last = repeat_blows(state) < _medics_left(state, victim.seat)
    ways = {
        state.at(save.medic).id if save.medic else bag_id(victim.seat, MEDIC): Choice(
            f"Save the {name}",
            save,
            detail=f"Uses the Medic on {save.medic.name}" if save.medic else "Uses a Medic",
            primary=can_last,
        )
        for save in saves
    }
    loss = "It explodes, and hits all beside it" if victim.role.explodes else "Keeps your Medic"
    # One button saves, so that both answers are always in view. Any other Medic can be tapped.
    taps = ways if len(ways) > 1 else {}
    return Selection(
        hint="" if can_last else f"{asked.text} You have too few to stop every hit.",
        choices=[
            next(iter(ways.values())),
            Choice(f"Lose the {name}", LetGo(), detail=loss, primary=not can_last),
            Choice("Always save", saves[0], detail="And stop asking", order="always"),
            Choice("Never save", LetGo(), detail="And stop asking", order="never"),
        ],
        selected=victim.id,
        taps=taps,
        looks=dict.fromkeys(taps, "ready"),
    )
