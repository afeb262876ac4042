"""Taking bots' turns: each is thought out in the process pool, and played like anyone's."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from django import db
from django.conf import settings

from battles import play
from battles.live.bot_decisions import Question, think
from battles.live.database import read
from battles.live.hub import hub
from battles.live.process_pools import bot_pool, run_in
from battles.live.rooms import rooms
from battles.live.snapshots import Snapshot
from battles.models import Battle
from battles.storage.saving import Decision

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


def question_for_bot(now: Snapshot) -> Question | None:
    if (seat := now.battle.waiting_seat) is None or not seat.bot:
        return None
    return Question(now.battle.game_id, seat.bot, *now.packed, now.battle.number)


def decide_for_bot(question: Question, action_json: bytes, battle: Battle) -> Decision:
    # While it thought, the move may have been undone, or the seat's player may have come back.
    if battle.waiting_seat is None or not battle.waiting_seat.bot:
        raise play.Stale
    return play.decide(battle, seen=question.number, action_json=action_json)


class BotRunner:
    """Keeps one task going for each battle that waits on a bot."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._summoned: set[str] = set()

    def summon(self, battle_id: str) -> None:
        self._summoned.add(battle_id)
        if battle_id not in self._tasks:
            self._tasks[battle_id] = asyncio.create_task(self._attend(battle_id))

    async def resume(self) -> None:
        """Take up the turns that a restart interrupted."""
        waiting = Battle.objects.waiting_on_bots().values_list("pk", flat=True)
        for battle_id in await read(lambda: list(waiting.all())):
            self.summon(battle_id)

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _attend(self, battle_id: str) -> None:
        try:
            # Playing a move summons the bot again if it is still a bot's turn.
            with suppress(Battle.DoesNotExist):
                while battle_id in self._summoned:
                    self._summoned.remove(battle_id)
                    await self._take_turn_or_try_again(battle_id)
        except Exception:
            # The next page to ask after this battle wakes its bot again.
            logger.exception("A bot could not move in battle %.6s.", battle_id)
        finally:
            self._summoned.discard(battle_id)
            del self._tasks[battle_id]

    async def _take_turn_or_try_again(self, battle_id: str) -> None:
        try:
            await self._take_turn(battle_id)
        except play.Stale:
            self._summoned.add(battle_id)
        except (db.OperationalError, db.InterfaceError):  # The database is down.
            self._summoned.add(battle_id)
            await asyncio.sleep(RETRY_SECONDS)

    async def _take_turn(self, battle_id: str) -> None:
        if (question := question_for_bot(await rooms[battle_id].snapshot())) is None:
            return
        # The pause lets a person follow the moves one by one.
        action_json, _ = await asyncio.gather(
            run_in(bot_pool, think, question), asyncio.sleep(settings.BOT_PAUSE_SECONDS)
        )
        await hub.play(battle_id, partial(decide_for_bot, question, action_json), question.number)
