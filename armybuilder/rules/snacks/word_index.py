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
        # For each place in the prose: its word, and its text.
        self._word_at = _numbered(prose, self.words)
        self._text_at = np.cumsum(self._word_at == self.words.index(_END), dtype=np.int32)
        # The places of the first word, then of the second, and so on; and where each word's start.
        self._places = np.argsort(self._word_at).astype(np.int32)
        self._starts = np.searchsorted(self._word_at[self._places], np.arange(len(self.words) + 1))

    def having(self, terms: Iterable[Term], lacking: Term = (), among: Rows | None = None) -> Mask:
        """For each text, or each of some: whether it matches all the terms, and not `lacking`."""
        texts = self._texts if among is None else self._texts[among]
        found = ~self._matching(lacking)
        for term in terms:
            found &= self._matching(term)
            if not np.count_nonzero(found):
                return np.zeros(len(texts), np.bool_)
        return found[texts]

    def _matching(self, term: Term) -> Mask:
        found = np.zeros(self._distinct_count, np.bool_)
        for way in term:
            first_word, space, _ = way.partition(" ")
            if self._has(first_word, is_whole=bool(space)):  # Most ways are in no text.
                found.put(self._text_at.take(self._places_of(way)), True)
        return found

    def _has(self, start: str, *, is_whole: bool) -> bool:
        number = bisect_left(self.words, start)
        word = self.words[number] if number < len(self.words) else ""
        return word == start if is_whole else word.startswith(start)

    def _places_of(self, way: str) -> NDArray[np.int32]:
        """Where its words begin, one after another."""
        *whole, last = way.split()
        ranges = [self._numbers(word, is_whole=True) for word in whole]
        ranges.append(self._numbers(last, is_whole=way.endswith(" ")))
        places = self._places[self._starts[ranges[0].start] : self._starts[ranges[0].stop]]
        for distance, wanted in enumerate(ranges[1:], 1):
            word = self._word_at.take(places + distance)
            places = places[(wanted.start <= word) & (word < wanted.stop)]
        return places

    def _numbers(self, start: str, *, is_whole: bool) -> range:
        beyond = start + (" " if is_whole else _LAST_LETTER)
        return range(bisect_left(self.words, start), bisect_left(self.words, beyond))


def _numbered(items: Sequence[str], distinct: Sequence[str]) -> NDArray[np.int32]:
    numbers = {item: number for number, item in enumerate(distinct)}
    return np.fromiter(map(numbers.__getitem__, items), np.int32, len(items))
