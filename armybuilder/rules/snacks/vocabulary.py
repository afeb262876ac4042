"""The words that the shared snacks have, for mending a search."""

from bisect import bisect_left
from collections.abc import Iterable

from armybuilder.rules.snacks.spelling import sound_of

MOST_SOUNDING_ALIKE = 60


class Vocabulary:
    """It never changes, so threads can share it. An `earlier` one saves working out sounds."""

    def __init__(self, words: Iterable[str] = (), earlier: "Vocabulary | None" = None) -> None:
        self.words = frozenset(words)
        kept = [each for each in earlier._by_sound if each[1] in self.words] if earlier else []
        new = self.words - earlier.words if earlier else self.words
        self._by_sound: list[tuple[str, str]] = sorted(kept + [(sound_of(w), w) for w in new])

    def sounding_like(self, word: str) -> set[str]:
        """Those that sound the same, then those whose start does."""
        sound = sound_of(word)
        first = bisect_left(self._by_sound, (sound, ""))
        nearest = self._by_sound[first : first + MOST_SOUNDING_ALIKE]
        return {other for its_sound, other in nearest if its_sound.startswith(sound)}
