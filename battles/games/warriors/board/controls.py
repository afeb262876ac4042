"""What the deciding player can tap, given what they have selected.

A pick is the id of a piece or of a colour in the bag, or an attacker's id and its target's: "A>B".
"""

from msgspec.structs import replace

from armybuilder.rules.wording import counted
from battles.engine.controls import NOTHING_PICKED, Choice, Selection, Spot
from battles.engine.events import Mark
from battles.engine.grid import Square
from battles.engine.scenes import Area, Squares
from battles.games.warriors.board.medics import medic_question
from battles.games.warriors.board.preview import chances, preview
from battles.games.warriors.forecast import forecast
from battles.games.warriors.game import Warriors, actions_left
from battles.games.warriors.roles import ROLES, Colour
from battles.games.warriors.state import (
    Attack,
    DeployForMe,
    EndTurn,
    Move,
    Piece,
    Place,
    State,
    bag_id,
)

BACK = Choice("Back", pick=NOTHING_PICKED)


def select(game: Warriors, state: State, pick: str) -> Selection:
    state = state.numbered()
    if state.doomed:
        return medic_question(game, state)
    pieces = {piece.id: piece for piece in state.pieces}
    colours = {bag_id(state.seat, colour): colour for colour in Colour}
    first, _, second = pick.partition(">")
    piece = state.at(state.active.square) if state.active else pieces.get(first)
    target = pieces.get(second)

    selection = _nothing_selected(game, state)
    if piece and not game.referee.why_not_play(state, piece):
        if target and (attack := game.referee.approach(state, piece, target)):
            return _confirm_attack(game, state, attack)
        _select_own(selection, game, state, piece)
    elif piece:
        _show_reach(selection, game, state, piece)
    elif first in colours and not game.referee.why_not_place(state, colours[first]):
        _select_colour(selection, game, state, colours[first])

    if state.deploying:
        selection.choices.insert(0, Choice("Place them for me", DeployForMe(), primary=not pick))
    elif game.referee.may_end_turn(state):
        selection.choices.append(Choice("End turn" if state.active else "Pass", EndTurn()))
    return selection


def _nothing_selected(game: Warriors, state: State) -> Selection:
    selection, referee = Selection(), game.referee
    for colour in filter(state.bags[state.seat].get, Colour):
        key, label = bag_id(state.seat, colour), f"Place a {ROLES[colour].name}"
        if reason := referee.why_not_place(state, colour):
            selection.taps[key] = Choice(label, why_not=reason)
        else:
            selection.taps[key] = Choice(label, pick=key)
            selection.drags[key] = Place(colour, Square(0, 0))
            if state.deploying or not state.side(state.seat):
                selection.looks[key] = "ready"
    for piece in state.pieces:
        if not (reason := referee.why_not_play(state, piece)):
            selection.taps[piece.id] = Choice("Select", pick=piece.id)
            selection.drags[piece.id] = Move(piece.square, piece.square)
            selection.looks[piece.id] = "ready"
        elif state.active:
            selection.taps[piece.id] = Choice("Select", why_not=reason)
        else:
            selection.taps[piece.id] = Choice("See its reach", pick=piece.id)
    return selection


def _mark_selected(selection: Selection, key: str, hint: str, colour: Colour) -> None:
    role = ROLES[colour]
    selection.selected, selection.hint = key, f"{role.name}: {role.gist} {hint}"
    selection.taps[key] = BACK
    selection.looks.clear()
    selection.choices.append(BACK)


def _select_colour(selection: Selection, game: Warriors, state: State, colour: Colour) -> None:
    _mark_selected(selection, bag_id(state.seat, colour), "Tap a dot to place it.", colour)
    for square in game.grid.squares(game.referee.placing_squares(state)):
        selection.spots.append(
            Spot(square, Choice(f"Place on {square.name}", Place(colour, square)))
        )


def _show_reach(selection: Selection, game: Warriors, state: State, piece: Piece) -> None:
    _mark_selected(selection, piece.id, "It can reach the shaded squares.", piece.colour)
    squares = tuple(square for square, _ in game.referee.destinations(state, piece))
    selection.areas.append(Area("danger", Squares(squares), piece.seat, "It can move here"))


def _select_own(selection: Selection, game: Warriors, state: State, piece: Piece) -> None:
    referee = game.referee
    for square, cost in referee.destinations(state, piece):
        detail = f"Takes {counted(cost, 'action')}"
        move = Choice(f"Move to {square.name}", Move(piece.square, square), detail=detail)
        selection.spots.append(Spot(square, move, str(cost)))

    attacks: dict[str, Choice] = {}
    too_far = f"Your {piece.role.name} cannot get there with an action left to attack."
    for enemy in state.side(1 - state.seat):
        if attack := referee.approach(state, piece, enemy):
            selection.taps[enemy.id] = attacks[enemy.id] = _attack_or_ask(game, state, attack)
        else:
            reason = referee.why_never_attack(state, piece, enemy) or too_far
            selection.taps[enemy.id] = Choice("Attack", why_not=reason)

    selection.choices += attacks.values()
    if state.active:
        selection.selected = piece.id
        selection.hint = _carry_on(game, state, selection, can_attack=bool(attacks))
        del selection.taps[piece.id], selection.looks[piece.id]
    else:
        hint = _what_to_tap(piece, can_move=bool(selection.spots), can_attack=bool(attacks))
        hint += "" if attacks or not piece.role.attack else _why_no_attack(game, state, piece)
        _mark_selected(selection, piece.id, hint, piece.colour)
    selection.looks |= dict.fromkeys(attacks, "target")


def _carry_on(game: Warriors, state: State, selection: Selection, *, can_attack: bool) -> str:
    ways = ["a glowing enemy to attack"] * can_attack + ["a dot to move"] * bool(selection.spots)
    if not ways:
        return ""
    assert state.active
    why = _why_no_attack(game, state, state.at(state.active.square), neighbours_only=can_attack)
    return f"{actions_left(state)} Tap {', or '.join(ways)}.{why}"


def _why_no_attack(
    game: Warriors, state: State, piece: Piece, *, neighbours_only: bool = False
) -> str:
    """A sentence to add, where an enemy looks near enough and a rule forbids it."""
    reach = 1 if neighbours_only else 1 + piece.role.stride * (piece.role.actions - 1)
    enemies = state.side(1 - state.seat)
    near = (it for it in enemies if game.grid.distance(piece.square, it.square) <= reach)
    reasons = (game.referee.why_never_attack(state, piece, enemy) for enemy in near)
    return next((f" {reason}" for reason in reasons if reason), "")


def _what_to_tap(piece: Piece, *, can_move: bool, can_attack: bool) -> str:
    if can_attack:
        return f"Tap a glowing enemy to attack{', or a dot to move' if can_move else ''}."
    if can_move and piece.role.most_moves > 1:
        return f"Tap a dot to move. Its number is the actions used, out of {piece.role.actions}."
    if can_move:
        return "Tap a dot to move."
    return "It is hemmed in."


def _attack_or_ask(game: Warriors, state: State, attack: Attack) -> Choice:
    """An attack is one tap, unless it would set off a blast or come to nothing."""
    piece, target = state.at(attack.piece), state.at(attack.target)
    foreseen = forecast(game, state, attack)
    choice = Choice(
        f"Attack the {target.role.name} on {target.square.name}",
        attack,
        odds=chances(target, foreseen),
        primary=True,
    )
    if not foreseen.wins and (target.role.explodes or not foreseen.can_finish):
        return replace(choice, action=None, pick=f"{piece.id}>{target.id}", primary=False)
    return choice


def _confirm_attack(game: Warriors, state: State, attack: Attack) -> Selection:
    piece, target = state.at(attack.piece), state.at(attack.target)
    foreseen = forecast(game, state, attack)
    marks = [Mark("move", attack.piece, attack.via)] if attack.via else []
    marks.append(Mark("attack", attack.via or attack.piece, attack.target))
    blast = Squares(tuple(game.grid.squares(game.grid.around(target.square))))
    back = Choice("Back", pick=NOTHING_PICKED if state.active else piece.id)
    return Selection(
        hint=preview(target, foreseen),
        choices=[Choice(f"Attack the {target.role.name}", attack, primary=True), back],
        selected=piece.id,
        taps={piece.id: back},
        looks={it.id: "target" for it in (target, *foreseen.eaten)},
        areas=[Area("danger", blast, name="The blast")] if target.role.explodes else [],
        marks=marks,
    )
