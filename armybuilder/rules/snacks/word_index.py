"""An index in memory of which texts have which words."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from armybuilder.rules.snacks.queries import Term

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]  # Positions among the texts.

_END = "."  # It follows each text, so that no run of words reaches into the next.
_LAST_LETTER = chr(sys.maxunicode)


class WordIndex:
    """Words are numbered in order, so those that start alike are a range of numbers."""

    def __init__(self, texts: Sequence[str]) -> None:
        distinct = list(dict.fromkeys(texts))
        prose = "".join(f"{text} {_END} " for text in distinct).split()
        self.words = sorted(map(sys.intern, {_END, *prose}))
        self._texts = _numbered(texts, distinct).astype(np.intp)
        self._distinct_count = len(distinct)
        self._word_at = _numbered(prose, self.words)  # For each place in the prose.
        text_at = np.cumsum(self._word_at == self.words.index(_END), dtype=np.int32)
        # The places of the first word, then of the second, and so on; the text that each is in;
        # and where each word's places start.
        self._places = np.argsort(self._word_at, kind="stable").astype(np.int32)
        self._texts_of_places = text_at[self._places]
        self._starts = np.searchsorted(self._word_at[self._places], np.arange(len(self.words) + 1))

    def having(self, terms: Iterable[Term], lacking: Term = (), among: Rows | None = None) -> Mask:
        """For each text, or each of some: whether it matches all the terms, and not `lacking`."""
        texts = self._texts if among is None else self._texts.take(among)
        # Most ways are in no text, which is quick to tell.
        present = [list(filter(self._may_have, term)) for term in terms]
        if not all(present):
            return np.zeros(len(texts), np.bool_)
        found = ~self._matching(filter(self._may_have, lacking))
        for ways in present:
            found &= self._matching(ways)
        return found.take(texts)

    def _matching(self, ways: Iterable[str]) -> Mask:
        found = np.zeros(self._distinct_count, np.bool_)
        for way in ways:
            found.put(self._texts_with(way), True)
        return found

    def _may_have(self, way: str) -> bool:
        """Whether any text has its first word."""
        start, is_whole, _ = way.partition(" ")
        number = bisect_left(self.words, start)
        word = self.words[number] if number < len(self.words) else ""
        return word == start if is_whole else word.startswith(start)

    def _texts_with(self, way: str) -> NDArray[np.int32]:
        """Those that have its words one after another."""
        *whole, last = way.split()
        ranges = [self._numbers(word, is_whole=True) for word in whole]
        ranges.append(self._numbers(last, is_whole=way.endswith(" ")))
        span = slice(self._starts[ranges[0].start], self._starts[ranges[0].stop])
        places, texts = self._places[span], self._texts_of_places[span]
        for distance, wanted in enumerate(ranges[1:], 1):
            word = self._word_at.take(places + distance)
            follows = (wanted.start <= word) & (word < wanted.stop)
            places, texts = places[follows], texts[follows]
        return texts

    def _numbers(self, start: str, *, is_whole: bool) -> range:
        beyond = start + (" " if is_whole else _LAST_LETTER)
        return range(bisect_left(self.words, start), bisect_left(self.words, beyond))


def _numbered(items: Sequence[str], distinct: Sequence[str]) -> NDArray[np.int32]:
    numbers = {item: number for number, item in enumerate(distinct)}
    return np.fromiter(map(numbers.__getitem__, items), np.int32, len(items))
