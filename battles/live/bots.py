"""Taking bots' turns: each is thought out in the process pool, and played like anyone's."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from django.conf import settings
from django.db import close_old_connections

from battles import play
from battles.live.bot_decisions import Question, think
from battles.live.process_pools import bot_pool
from battles.models import Battle
from battles.storage.loading import load_battle

logger = logging.getLogger(__name__)

T = TypeVar("T")


def question_for_bot(battle_id: str) -> Question | None:
    battle = load_battle(battle_id)
    if battle is None or (seat := battle.waiting_seat) is None or not seat.bot:
        return None
    packed = battle.packed_setup, battle.packed_derived, battle.latest.packed_position
    setup, derived, position = map(bytes, packed)
    return Question(battle.game_id, seat.bot, setup, derived, position, battle.number)


def answer_for_bot(battle_id: str, question: Question, action_json: bytes) -> None:
    # While it thought, the move may have been undone, or the seat's player may have come back.
    battle = load_battle(battle_id)
    if battle and battle.waiting_seat and battle.waiting_seat.bot:
        with suppress(play.Stale):
            play.act(battle, seen=question.number, action_json=action_json)


class BotRunner:
    """Keeps one task going for each battle that waits on a bot."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._summoned: set[str] = set()
        self._database_thread = ThreadPoolExecutor(1, "bots")

    def summon(self, battle_id: str) -> None:
        self._summoned.add(battle_id)
        if battle_id not in self._tasks:
            self._tasks[battle_id] = asyncio.create_task(self._attend(battle_id))

    async def resume(self) -> None:
        """Take up the turns that a restart interrupted."""
        waiting = Battle.objects.waiting_on_bots().values_list("pk", flat=True)
        for battle_id in await self._query(lambda: list(waiting)):
            self.summon(battle_id)

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _attend(self, battle_id: str) -> None:
        try:
            # Saving a move summons the bot again if it is still a bot's turn.
            while battle_id in self._summoned:
                self._summoned.remove(battle_id)
                await self._take_turn(battle_id)
        except Exception:
            # The next page to ask after this battle wakes its bot again.
            logger.exception("A bot could not move in battle %s.", battle_id)
        finally:
            del self._tasks[battle_id]

    async def _take_turn(self, battle_id: str) -> None:
        if (question := await self._query(question_for_bot, battle_id)) is None:
            return
        # The pause lets a person follow the moves one by one.
        action_json, _ = await asyncio.gather(
            self._think(question), asyncio.sleep(settings.BOT_PAUSE_SECONDS)
        )
        await self._query(answer_for_bot, battle_id, question, action_json)

    async def _think(self, question: Question) -> bytes:
        try:
            return await asyncio.wrap_future(bot_pool().submit(think, question))
        except BrokenExecutor:
            bot_pool.cache_clear()  # A worker was killed, and its pool takes no more work.
            return await asyncio.wrap_future(bot_pool().submit(think, question))

    async def _query(self, function: Callable[..., T], *arguments: Any) -> T:
        def run() -> T:
            close_old_connections()
            return function(*arguments)

        return await asyncio.wrap_future(self._database_thread.submit(run))
