"""The people at a real table, as the rules see them: they answer questions, and may roll."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, cast

from armybuilder.rules.wording import counted
from battles.engine.dice import Dice, ScriptedDice
from battles.engine.events import Event
from battles.engine.geometry import Point
from battles.engine.real.actions import DiceMode
from battles.engine.real.questions import (
    HowFar,
    HowMuch,
    Question,
    Reply,
    Which,
    WhichFaces,
    YesOrNo,
)

SOMEWHERE = Point(0, 0)  # The place of whatever is on a real table. Nothing measures from it.


def known_as(topic: str, *about: int) -> str:
    """The key of an answer that holds until something moves."""
    return " ".join((topic, *map(str, about)))


class Unanswered(Exception):
    """An action cannot go on until the players answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Players(Dice):
    """One try at an action. It gives the replies so far in order, and then raises `Unanswered`.

    The phone's rolls are kept among the replies, so trying again never rolls them again.
    """

    def __init__(
        self, mode: DiceMode, phone: Dice, replies: Iterable[Reply], known: Mapping[str, Reply]
    ) -> None:
        self.mode = mode
        self.replies = list(replies)
        self.known = dict(known)
        self.events: list[Event] = []
        self.so_far: Callable[[], Any] | None = None  # The state, to show beside a question.
        self._phone = phone
        self._used = 0

    @classmethod
    def absent(cls) -> "Players":
        """For reading a state. They can answer nothing."""
        return cls("faces", ScriptedDice(), (), {})

    def say_yes(self, question: YesOrNo) -> bool:
        return bool(self._ask(question))

    def measure(self, question: HowFar) -> int:
        return cast(int, self._ask(question))

    def pick(self, question: Which) -> tuple[int, ...]:
        """Nobody is asked where there is no choice."""
        if len(question.among) <= question.just_one:
            return tuple(each.unit for each in question.among)
        return cast(tuple[int, ...], self._ask(question))

    def forget(self) -> None:
        """Something has moved, so no earlier answer holds."""
        self.known = {}

    def remind(self, text: str, seat: int | None = None, **details: Any) -> None:
        """Say what a rule asks them to do on the table."""
        self.events.append(Event(text, seat, kind="remind", **details))

    def roll(self, sides: int = 6) -> int:
        return self.pool(1, sides=sides)[0]

    def pool(self, count: int, purpose: str = "", sides: int = 6) -> list[int]:
        if not count:
            return []
        if self._is_new and self.mode == "phone":
            self.replies.append(tuple(self._phone.pool(count, sides=sides)))
        what = counted(count, "die", "dice") if sides == 6 else counted(count, f"d{sides}")
        text = f"Roll {what} for {purpose}." if purpose else f"Roll {what}."
        faces = self._ask(WhichFaces(text=text, count=count, sides=sides))
        return list(cast(tuple[int, ...], faces))

    def total(self, question: str, least: int, most: int) -> int | None:
        if self._is_new and self.mode != "damage":
            self.replies.append(None)
        elif self._is_new and least == most:
            self.replies.append(least)
        return cast(int | None, self._ask(HowMuch(text=question, least=least, most=most)))

    @property
    def _is_new(self) -> bool:
        """Whether no earlier try has got this far."""
        return self._used == len(self.replies)

    def _ask(self, question: Question) -> Reply:
        key = known_as(question.topic, *question.about)
        if question.topic and key in self.known:
            return self.known[key]
        if self._is_new:
            raise Unanswered(question)
        reply = self.replies[self._used]
        self._used += 1
        if question.topic:
            self.known[key] = reply
        return reply
