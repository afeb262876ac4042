"""Playing a move and saving it. People, programs and bots all come through here.

Deciding a move runs the rules and changes nothing. Saving then claims the next number, which only
one of two racing requests can do. Dice derive from the seed, so the loser's roll was the same
roll. Giving up answers no particular position, so it locks the battle and cannot lose a race.
"""

import logging
from collections.abc import Collection
from functools import cache
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from battles.engine.contract import IllegalAction, Outcome, Prompt
from battles.engine.events import Event
from battles.engine.match import Match, Step
from battles.lessons.catalogue import lessons
from battles.lessons.script import scripted_move, seat_asked
from battles.models import Battle, Move, Seat
from battles.storage.changes import announce
from battles.storage.frame_columns import frame_columns
from battles.storage.packing import pack
from battles.storage.saving import Decision

logger = logging.getLogger(__name__)


class Stale(Exception):
    """The battle has moved on from what the request saw."""

    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that was not played.")


class NotYourTurn(IllegalAction):
    pass


def begin(battle: Battle) -> None:
    step = _lesson_opening(battle) if battle.lesson else _match(battle).start()
    _save(battle, _decision(battle, step, Move.Kind.START))


def _lesson_opening(battle: Battle) -> Step:
    position = lessons()[battle.lesson].opening_position(battle.game)
    return Step(position, [], [], seat_asked(battle.game, position))


def act(
    battle: Battle,
    *,
    seen: int,
    action_json: str | bytes,
    order: str = "",
    by: Collection[int] | None = None,
) -> None:
    """Decide an action and save it."""
    _save(battle, decide(battle, seen=seen, action_json=action_json, order=order, by=by))


def decide(
    battle: Battle,
    *,
    seen: int,
    action_json: str | bytes,
    order: str = "",
    by: Collection[int] | None = None,
) -> Decision:
    """What an action does for the seat that the battle waits on. A loaded battle needs no query.

    `order` becomes that seat's standing order for the reaction that the action answers.
    `by` is the seats that whoever sent it holds. The server's own bots leave it out.
    """
    if seen != battle.number or (seat := battle.waiting_seat) is None:
        raise Stale
    if by is not None and not _may_play(battle, seat, by):
        raise NotYourTurn(f"It is {seat.name}'s turn.")
    try:
        action = _decoder_of(battle.game.action_type).decode(action_json)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalAction(f"That is not an action of this game: {error}") from error
    if seat.bot and (scripted := scripted_move(battle)):
        action = scripted.action  # Whatever the bot thought of, as the coach has promised this.
    position = battle.position
    prompt = battle.game.prompt(position.state) if order or battle.turn_clock else None
    reaction = prompt.reaction if isinstance(prompt, Prompt) else None
    seat_changes = _noting_who_played(battle, seat)
    preferences = [each.preferences for each in battle.seating]
    if order and reaction:
        orders = seat.orders | {reaction.kind: order}
        seat_changes.setdefault(seat.number, {})["orders"] = orders
        preferences[seat.number] = seat.preferences._replace(orders=orders)
    step = Match(battle.game, battle.seed, preferences).play(position, seat.number, action)
    if seat.has_stand_in:
        step.events.insert(0, Event(f"A bot plays for {seat.name}.", seat.number))

    # A player can end one turn, or answer a question in another's, and go straight into their own.
    restarts_clock = bool(battle.turn_clock) and (
        reaction is not None or any(event.heading for event in step.events)
    )
    # Taking that back and playing it again would wind the clock up for ever.
    undo_to = battle.number if battle.is_real or (step.undoable and not restarts_clock) else None
    played = msgspec.to_builtins(action)
    made = _decision(battle, step, Move.Kind.ACTION, seat.number, played, undo_to, restarts_clock)
    return made._replace(seat_changes=seat_changes)


@cache
def _decoder_of(action_type: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(action_type)


def _may_play(battle: Battle, seat: Seat, by: Collection[int]) -> bool:
    if seat.number in by:
        return not seat.bot
    people = (not battle.seating[number].is_program for number in by)
    return battle.is_real and not seat.is_program and any(people)


def _noting_who_played(battle: Battle, seat: Seat) -> dict[int, dict[str, Any]]:
    changes: dict[int, dict[str, Any]] = {}
    if seat.may_decline:  # Playing in a rematch accepts it, for all of that player's seats.
        for own in battle.seating:
            if own.player_id == seat.player_id:
                changes[own.number] = {"has_agreed": True, "may_decline": False}
    if seat.has_stand_in and not seat.had_stand_in:
        changes.setdefault(seat.number, {})["had_stand_in"] = True
    return changes


def apply(battle: Battle, saved: Decision) -> None:
    """Bring a battle in memory up to date with a decision that has been saved."""
    vars(battle).update(saved.battle_changes, latest=saved.move)
    for number, changes in saved.seat_changes.items():
        vars(battle.seating[number]).update(changes)
    if saved.move.kind == Move.Kind.START or battle.status == Battle.Status.OVER:
        # The start of the id tells battles apart, and is no use as a link.
        logger.info("%s battle %.6s is %s.", battle.game_id, battle.pk, battle.status)


def can_undo(battle: Battle, seat: Seat) -> bool:
    if battle.is_real:  # Anything, by anyone. The phone's dice would fall the same way again.
        return battle.latest.undo_to is not None and battle.standing_rematch is None
    if battle.turn_clock and battle.waiting_on != seat.number:
        return False  # Passing the turn and taking it back would wind the clock up for ever.
    latest = battle.latest
    return latest.seat == seat.number and latest.undo_to is not None and not seat.bot


def undo(battle: Battle, seat: Seat, *, seen: int) -> None:
    if seen != battle.number:
        raise Stale
    if not can_undo(battle, seat):
        online = "Undo cannot cross a roll, a meal or another player's turn."
        raise IllegalAction("There is nothing more to undo." if battle.is_real else online)
    earlier = battle.moves.get(number=battle.latest.undo_to or 0)
    position = earlier.position_in(battle.game)
    told = _taken_back(battle, earlier) if battle.is_real else f"{seat.name} takes that back."
    waiting_on = earlier.waiting_on if battle.is_real else seat.number
    step = Step(position, [Event(told, seat.number)], [], waiting_on)
    undo_to = earlier.undo_to if battle.is_real or earlier.seat == seat.number else None
    _save(battle, _decision(battle, step, Move.Kind.UNDO, seat.number, undo_to=undo_to))


def _taken_back(battle: Battle, earlier: Move) -> str:
    """Names what is undone, as it may be several steps back by now."""
    following = battle.moves.filter(kind=Move.Kind.ACTION, undo_to=earlier.number).last()
    events = following.events if following else []
    deeds = [event for event in events if event.kind != "answer"] or events
    return f"Undone: {deeds[0].text}" if deeds else "Undone."


@transaction.atomic
def resign(battle: Battle, seat: Seat) -> None:
    battle.lock()
    _concede(battle, battle.seating[seat.number], f"{seat.name} resigned.")


def is_in_play(battle: Battle, seat: Seat) -> bool:
    """Whether a seat of a battle under way can still win it."""
    return not seat.has_left and battle.game.is_in_play(battle.position.state, seat.number)


def can_claim(battle: Battle, claimant: Seat) -> bool:
    if not battle.out_of_time or battle.waiting_on is None or not is_in_play(battle, claimant):
        return False
    return claimant.number in battle.game.opponents(battle.waiting_on)


@transaction.atomic
def claim(battle: Battle, claimant: Seat) -> None:
    """Give up on the seat whose turn clock has run out."""
    battle.lock()
    late = battle.waiting_seat
    if late is None or not can_claim(battle, battle.seating[claimant.number]):
        raise IllegalAction(
            "You can claim a win only when an opponent's clock has run out, and you are in play."
        )
    _concede(battle, late, f"{late.name} ran out of time.")


def _concede(battle: Battle, seat: Seat, reason: str) -> None:
    if battle.status != Battle.Status.PLAYING or seat.has_left:
        raise IllegalAction(f"{seat.name} is not in a battle that is under way.")
    step = _match(battle).concede(battle.position, seat.number, reason)
    _save(battle, _decision(battle, step, Move.Kind.CONCESSION, seat.number))
    seat.has_left, seat.may_decline = True, False
    seat.save(update_fields=["has_left", "may_decline"])


def end_without_result(battle: Battle, seat: Seat, reason: str) -> None:
    """Close the log of a battle that is called off."""
    position = msgspec.structs.replace(battle.position, outcome=Outcome((), reason))
    step = Step(position, [Event(reason, seat.number)], [], None)
    _save(battle, _decision(battle, step, Move.Kind.CONCESSION, seat.number))


def make_final(battle: Battle, reason: str) -> None:
    """Close the log of a finished battle that is locked, so that Undo cannot reopen it."""
    if battle.latest.undo_to is not None:
        step = Step(battle.position, [Event(reason)], [], None)
        _save(battle, _decision(battle, step, Move.Kind.CONCESSION))


def _match(battle: Battle) -> Match:
    return Match(battle.game, battle.seed, [seat.preferences for seat in battle.seating])


def _decision(
    battle: Battle,
    step: Step,
    kind: Move.Kind,
    seat: int | None = None,
    action: Any = None,
    undo_to: int | None = None,
    restarts_clock: bool = False,
) -> Decision:
    move = Move(
        battle_id=battle.pk,
        number=battle.number + 1,
        kind=kind,
        seat=seat,
        action=action,
        dice=step.dice,
        packed_events=pack(step.events),
        packed_position=pack(step.position),
        undo_to=undo_to,
        **frame_columns(battle.game_id, battle.game, step.position, step.events),
    )
    move.remember(step.position, step.events)
    changes: dict[str, Any] = {
        "number": move.number,
        "status": Battle.Status.OVER if step.position.outcome else Battle.Status.PLAYING,
        "waiting_on": step.waiting_on,
    }
    if outcome := step.position.outcome:
        changes["winners"] = list(outcome.winners)
    elif battle.winners:  # The last blow has been undone.
        changes["winners"] = []
    if restarts_clock or step.waiting_on != battle.waiting_on:
        changes["waiting_since"] = timezone.now()
    return Decision(move, changes, {})


@transaction.atomic
def _save(battle: Battle, decision: Decision) -> None:
    if not decision.save():
        raise Stale
    apply(battle, decision)
    announce(battle, battle.number)
