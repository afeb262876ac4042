"""The one road by which a battle moves on, for people and bots alike.

The rules run outside any transaction. Saving then claims the next number, which only one of
two racing requests can do. Dice derive from the seed, so the loser's roll was the same roll.
"""

import logging
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from battles.engine.contract import IllegalAction, Prompt
from battles.engine.events import Event
from battles.engine.match import Match, Step
from battles.live import announce
from battles.models import Battle, Move, Seat
from battles.packing import pack, unpack_position

logger = logging.getLogger(__name__)


class Stale(Exception):
    """The battle has moved on from what the request saw."""

    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that was not played.")


def begin(battle: Battle) -> None:
    _append(battle, _match(battle).start(), Move.Kind.START)


def act(battle: Battle, *, seen: int, action_json: str | bytes, order: str = "") -> None:
    """Play an action for the seat that the battle waits on.

    `order` becomes that seat's standing order for the reaction that the action answers.
    """
    if seen != battle.number or (seat := battle.waiting_on) is None:
        raise Stale
    try:
        action = msgspec.json.decode(action_json, type=battle.game.action_type)
    except (msgspec.DecodeError, RecursionError) as error:
        raise IllegalAction(f"That is not an action of this game: {error}") from error
    position = battle.position
    prompt = battle.game.prompt(position.state) if order else None
    if isinstance(prompt, Prompt) and prompt.reaction:
        battle.seating[seat].orders[prompt.reaction.kind] = order
    step = _match(battle).play(position, seat, action)
    undo_to = battle.number if step.undoable else None
    _append(battle, step, Move.Kind.ACTION, seat, msgspec.to_builtins(action), undo_to)
    if order:
        battle.seating[seat].save(update_fields=["orders"])


def can_undo(battle: Battle, seat: Seat) -> bool:
    if battle.turn_clock and battle.waiting_on != seat.number:
        return False  # Passing the turn and taking it back would wind the clock up for ever.
    latest = battle.latest
    return latest.seat == seat.number and latest.undo_to is not None and not seat.bot


def undo(battle: Battle, seat: Seat, *, seen: int) -> None:
    if seen != battle.number:
        raise Stale
    if not can_undo(battle, seat):
        raise IllegalAction("Undo cannot cross a roll, a meal or another player's turn.")
    earlier = battle.moves.get(number=battle.latest.undo_to or 0)
    position = unpack_position(battle.game, earlier.packed_position)
    step = Step(position, [Event(f"{seat.name} takes that back.", seat.number)], [], seat.number)
    undo_to = earlier.undo_to if earlier.seat == seat.number else None
    _append(battle, step, Move.Kind.UNDO, seat.number, undo_to=undo_to)


def resign(battle: Battle, seat: Seat) -> None:
    _concede(battle, seat, f"{seat.name} resigned.")


def can_claim(battle: Battle, claimant: Seat) -> bool:
    if not battle.out_of_time or battle.waiting_on is None or claimant.has_left:
        return False
    return claimant.number in battle.game.opponents(battle.waiting_on)


def claim(battle: Battle, claimant: Seat) -> None:
    """Give up on the seat whose turn clock has run out."""
    late = battle.waiting_seat
    if late is None or not can_claim(battle, claimant):
        raise IllegalAction("You can claim a win only when an opponent's clock has run out.")
    _concede(battle, late, f"{late.name} ran out of time.")


def _concede(battle: Battle, seat: Seat, reason: str) -> None:
    if battle.status != Battle.Status.PLAYING or seat.has_left:
        raise IllegalAction(f"{seat.name} is not in a battle that is under way.")
    step = _match(battle).concede(battle.position, seat.number, reason)
    with transaction.atomic():
        _append(battle, step, Move.Kind.CONCESSION, seat.number)
        seat.has_left = True
        seat.save(update_fields=["has_left"])


def _match(battle: Battle) -> Match:
    return Match(battle.game, battle.seed, [seat.habits for seat in battle.seating])


def _append(
    battle: Battle,
    step: Step,
    kind: Move.Kind,
    seat: int | None = None,
    action: Any = None,
    undo_to: int | None = None,
) -> None:
    move = Move(
        battle=battle,
        number=battle.number + 1,
        kind=kind,
        seat=seat,
        action=action,
        dice=step.dice,
        packed_events=pack(step.events),
        packed_position=pack(step.position),
        undo_to=undo_to,
    )
    standing: dict[str, Any] = {
        "number": move.number,
        "status": Battle.Status.OVER if step.position.outcome else Battle.Status.PLAYING,
        "waiting_on": step.waiting_on,
    }
    if outcome := step.position.outcome:
        standing["winners"] = list(outcome.winners)
    if step.waiting_on != battle.waiting_on:
        standing["waiting_since"] = timezone.now()

    with transaction.atomic():
        if not Battle.objects.filter(pk=battle.pk, number=battle.number).update(**standing):
            raise Stale
        move.save(force_insert=True)
        for name, value in standing.items():
            setattr(battle, name, value)
        battle.latest = move
        announce(battle, move.number)
    if kind == Move.Kind.START or step.position.outcome:
        # The start of the id tells battles apart, and is no use as a link.
        logger.info("%s battle %.6s is %s.", battle.game_id, battle.pk, battle.status)
