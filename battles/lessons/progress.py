"""How far a player has got. It is read from their battles, so goes wherever those go."""

from dataclasses import dataclass

from armybuilder.models import Player
from battles.lessons.catalogue import Lesson, course
from battles.models import Battle

MAIN_GAME = "warmunchies"
_LEARNER = 0


def lessons_won(player: Player | None) -> set[str]:
    """Their ids."""
    if player is None:
        return set()
    played = Battle.objects.of(player).exclude(lesson="").values_list("lesson", "winners")
    return {lesson for lesson, winners in played if _LEARNER in winners}


def next_lesson(player: Player | None) -> Lesson | None:
    """The first Warmunchies lesson that is still to be won."""
    won = lessons_won(player)
    return next((lesson for lesson in course(MAIN_GAME) if lesson.id not in won), None)


def under_way(player: Player, lesson: Lesson) -> Battle | None:
    """The latest try at a lesson, unless it has ended."""
    latest = Battle.objects.of(player).filter(lesson=lesson.id).order_by("created").last()
    return latest if latest and latest.status == Battle.Status.PLAYING else None


@dataclass
class LessonPage:
    """What the table says of the lesson that is being played on it."""

    lesson: Lesson
    battle: Battle

    @property
    def name(self) -> str:
        whole = course(self.lesson.game_id)
        return f"Lesson {whole.index(self.lesson) + 1} of {len(whole)}" if whole[1:] else "Lesson"

    @property
    def is_won(self) -> bool:
        return _LEARNER in self.battle.winners

    @property
    def following(self) -> Lesson | None:
        whole = course(self.lesson.game_id)
        return next(iter(whole[whole.index(self.lesson) + 1 :]), None)

    @property
    def leads_to_ladder(self) -> bool:
        return self.lesson.game_id == MAIN_GAME
