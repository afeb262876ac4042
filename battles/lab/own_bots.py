"""Somebody's own bot in a simulation. It is given frames, just as the JSON API gives them."""

import importlib.util
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from armybuilder.rules.plain_text import one_line
from battles.api.frames import ProgramFrame
from battles.engine.contract import AnyGame, IllegalAction
from battles.engine.eating import EatingPreference
from battles.engine.match import Match, Preferences, Step
from battles.engine.selfplay import PlayedOut, Watcher
from battles.lab.series import Series
from battles.storage.frame_columns import frame_columns
from battles.storage.packing import unpack

OwnBot = Callable[[dict[str, Any]], Any]

# Far past what a round needs. Some actions, such as deploying again, can be repeated for ever.
MOST_DECISIONS_A_ROUND = 2_000


class BotFailed(Exception):
    """The message is one line, for the bot's author."""


def is_own(bot: str) -> bool:
    return ".py" in bot.lower()


class SeriesWithOwnBots(Series):
    """Any bot may be "FILE.py:FUNCTION". That runs the file, so never offer it on a page."""

    def check_bot(self, bot: str) -> None:
        if is_own(bot):
            _load(bot)
        else:
            super().check_bot(bot)

    def play_out(
        self, game: AnyGame, bots: Sequence[str], seed: str, watch: Watcher | None
    ) -> PlayedOut:
        """As a table would: a forced move is not asked, and every meal goes to the audience."""
        asked = Preferences(dict.fromkeys(game.reactions, "ask"), EatingPreference("audience"))
        match, rng = Match(game, seed, [asked] * len(bots)), random.Random(f"bots {seed}")
        random.seed(seed)  # So that a bot which uses `random` repeats too.
        step, mover, decisions = match.start(), None, Counter[int]()
        log = list(step.events)
        for number in count(1):
            state = step.position.state
            if (seat := step.waiting_on) is None:
                break
            decisions[game.round(state)] += 1
            if not is_own(bot := bots[seat]):
                step = match.play(step.position, seat, self.ruleset.bots[bot](game, state, rng))
            elif decisions[game.round(state)] > MOST_DECISIONS_A_ROUND:
                raise BotFailed(f"{bot} has not ended a round in {MOST_DECISIONS_A_ROUND:,} moves.")
            else:
                step = _play(match, step, seat, bot, self._frame(game, step, number, mover))
            log += step.events
            mover = seat
        assert step.position.outcome
        return PlayedOut(step.position.outcome, game.round(state), log)

    def _frame(self, game: AnyGame, step: Step, number: int, mover: int | None) -> dict[str, Any]:
        columns = frame_columns(self.game, game, step.position, step.events)
        frame = ProgramFrame(
            number=number,
            kind="start" if mover is None else "action",
            seat=mover,
            outcome=None,
            events=step.events,
            scene=unpack(columns.pop("packed_scene")),
            state=step.position.state,
            you=step.waiting_on,
            actions=list(game.options(step.position.state)),
            **columns,
        )
        return msgspec.json.decode(msgspec.json.encode(frame), type=dict[str, Any])


def _play(match: Match, step: Step, seat: int, bot: str, frame: dict[str, Any]) -> Step:
    answer = _run(bot, lambda: _load(bot)(frame))
    try:
        action = msgspec.json.decode(msgspec.json.encode(answer), type=match.game.action_type)
    except (TypeError, ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise BotFailed(f"{bot} returned {_brief(answer)}, which is no action: {error}.") from None
    try:
        return match.play(step.position, seat, action)
    except IllegalAction as error:
        raise BotFailed(f"{bot} played {_brief(answer)}, which is illegal: {error}") from None


@cache
def _load(bot: str) -> OwnBot:
    file, _, name = bot.rpartition(":")
    if not file or not name.isidentifier():
        raise BotFailed(f"Name the function too, as FILE.py:FUNCTION, not {bot!r}.")
    path = Path(file).expanduser().resolve()
    spec = importlib.util.spec_from_file_location(f"own_bot_{_load.cache_info().currsize}", path)
    if not path.is_file() or spec is None or (loader := spec.loader) is None:
        raise BotFailed(f"There is no Python file {file!r}.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # For the modules beside it, as when it runs as a script.
    _run(bot, lambda: loader.exec_module(module))
    function: OwnBot | None = getattr(module, name, None)
    if not callable(function):
        raise BotFailed(f"{file} has no function {name!r}.")
    return function


def _run(bot: str, code: Callable[[], Any]) -> Any:
    try:
        with redirect_stdout(sys.stderr):  # What it prints must not spoil --json.
            return code()
    except (Exception, SystemExit) as error:
        path = str(Path(bot.rpartition(":")[0]).expanduser().resolve())
        lines = [
            at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path
        ]
        where = f" at line {lines[-1]}" if lines else ""
        cause = one_line(f"{type(error).__name__}{where}: {error}", 300)
        raise BotFailed(f"{bot} raised {cause}") from None


def _brief(answer: Any) -> str:
    return one_line(repr(answer), 200)
