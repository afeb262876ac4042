"""The controls of deployment."""

from battles.engine.controls import Choice, Selection
from battles.games.warmunchies import actions, placing
from battles.games.warmunchies.board.controls import ANYWHERE, BACK, let_pick, picked
from battles.games.warmunchies.field import Field

NEXT = "next"  # The pick with which each tap on the table places the next thing.


def deploying(field: Field, pick: str) -> Selection:
    state = field.state
    places = {unit.id: place for unit, place in placing.formation(field, state.seat)}
    units = [field.units[id] for id in places]
    waiting, fences = [unit for unit in units if not unit.base], state.fences[state.seat]
    # Whoever has begun to place things by hand goes on to the next without asking again.
    by_hand = pick == NEXT or len(waiting) < len(units)
    selection = Selection()

    unit = picked(units, pick) or (waiting[0] if by_hand and waiting else None)
    if unit:
        selection.selected = unit.piece
        selection.hint = f"Tap a place in your zone for {field.name(unit)}."
        selection.place, selection.place_from = actions.Place(unit.id, ANYWHERE), places[unit.id]
    elif fences and by_hand:
        selection.hint = f"Tap a place in your zone for a fence. You have {fences} to place."
        selection.place = actions.Fence(ANYWHERE)
        selection.place_from = placing.fence_spots(state.table, state.seat)[0]
    elif not waiting and not fences:
        selection.hint = "Tap or drag a unit to move it, and say when you are ready."

    for each in units:
        let_pick(selection, field, each)
        selection.drags[each.piece] = actions.Place(each.id, ANYWHERE)
    if not waiting and not fences:
        selection.choices.append(Choice("Ready", actions.EndPhase(), primary=True))
    else:
        label = "Deploy for me" if len(waiting) == len(units) else "Deploy the rest for me"
        selection.choices.append(Choice(label, actions.DeployForMe(), primary=True))
    if pick and selection.place:
        selection.choices.append(BACK)
    elif not selection.place and (waiting or fences):
        selection.choices.append(Choice("Place them myself", pick=NEXT))
    return selection
