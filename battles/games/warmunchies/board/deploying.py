"""The controls of deployment."""

from battles.boards.base import Choice
from battles.games.warmunchies import actions, placing
from battles.games.warmunchies.board.controls import ANYWHERE, BACK, Controls, picked
from battles.games.warmunchies.field import Field

NEXT = "next"  # The pick with which each tap on the table places the next thing.


def deploying(field: Field, pick: str) -> Controls:
    state = field.state
    places = {unit.id: place for unit, place in placing.formation(field, state.seat)}
    units = [field.units[id] for id in places]
    waiting, fences = [unit for unit in units if not unit.base], state.fences[state.seat]
    controls = Controls()

    unit = picked(units, pick)
    if pick == NEXT:
        unit = next(iter(waiting), None)
    if unit:
        controls.selected = unit.id
        controls.hint = f"Tap a place in your zone for {field.name(unit)}."
        controls.place, controls.place_from = actions.Place(unit.id, ANYWHERE), places[unit.id]
    elif fences and pick == NEXT:
        controls.hint = f"Tap a place in your zone for a fence. You have {fences} to place."
        controls.place = actions.Fence(ANYWHERE)
        controls.place_from = placing.fence_spots(state.table, state.seat)[0]
    elif not waiting and not fences:
        controls.hint = "Tap or drag a unit to move it, and say when you are ready."

    for each in units:
        controls.let_pick(field, each)
        controls.drags[each.id] = actions.Place(each.id, ANYWHERE)
    if not waiting and not fences:
        label = "Ready"
    else:
        label = "Deploy for me" if len(waiting) == len(units) else "Deploy the rest for me"
    controls.choices.append(Choice(label, actions.EndPhase(), primary=True))
    if (waiting or fences) and pick != NEXT:
        controls.choices.append(Choice("Place them myself", pick=NEXT))
    elif controls.place:
        controls.choices.append(BACK)
    return controls
