"""Which snacks a search finds, and in what order."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import chain
from typing import NamedTuple

import numpy as np

from armybuilder.rules.snacks.queries import Term, fewest_ways, whole_forms
from armybuilder.rules.snacks.search import PANTRY_RANK
from armybuilder.rules.snacks.word_index import Rows, WordIndex

FEW = 900  # Under this many matches, the closest come first.

SortKey = tuple[int, ...]  # It ends with the snack's id.


class Entry(NamedTuple):
    """What a search knows of a snack."""

    rank: int
    id: int
    words: str
    tags: str
    name_length: int | None  # None for a dump's labels, which are too many to open.
    original_id: int | None

    @property
    def name_words(self) -> str:
        return self.words[: self.name_length + 1] if self.name_length else ""


class Tags(NamedTuple):
    """A filter on the tags of `rules.snacks.search`."""

    having: Sequence[str] = ()
    lacking: Sequence[str] = ()
    any_of: Sequence[str] = ()

    def allow(self, tags: str) -> bool:
        present = set(tags.split())
        has_one = not self.any_of or not present.isdisjoint(self.any_of)
        return has_one and present.issuperset(self.having) and present.isdisjoint(self.lacking)


class Block:
    """Some snacks, indexed. It never changes, so threads can share it."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        entries = sorted(entries)
        self._ids = np.array([entry.id for entry in entries], np.int64)
        self._ranks = np.array([entry.rank for entry in entries], np.int16)
        self._lengths = np.array([len(entry.words) for entry in entries], np.int16)
        self._words = WordIndex([entry.words for entry in entries])
        self._names = WordIndex([entry.name_words for entry in entries])
        self._tags = WordIndex([entry.tags for entry in entries])

    @property
    def words(self) -> Sequence[str]:
        return self._words.words

    def with_words(self, terms: Sequence[Term], hidden: Collection[int]) -> Rows:
        rows = self._words.having(terms).nonzero()[0]
        return rows[~np.isin(self._ids[rows], list(hidden))] if hidden else rows

    def with_tags(self, rows: Rows, tags: Tags) -> Rows:
        terms = [_any_whole([tag]) for tag in tags.having]
        if tags.any_of:
            terms.append(_any_whole(tags.any_of))
        return rows.compress(self._tags.having(terms, _any_whole(tags.lacking), among=rows))

    def by_rank(self, rows: Rows) -> Iterator[SortKey]:
        return zip(self._ranks[rows].tolist(), self._ids[rows].tolist(), strict=True)

    def by_closeness(self, rows: Rows, whole: Sequence[Term]) -> Iterator[SortKey]:
        """In the pantry, and then in the rest, whole words come first."""
        is_imported = self._ranks[rows] > PANTRY_RANK
        columns = (
            is_imported,
            ~self._words.having(whole, among=rows),
            ~self._names.having(whole, among=rows),  # Lay's before Doritos, which Frito-Lay makes.
            self._ranks[rows],
            self._lengths[rows] * is_imported,
            self._ids[rows],
        )
        return zip(*(column.tolist() for column in columns), strict=True)


class Search:
    """A query as it was understood, which is the same whatever filters are then put on it."""

    def __init__(
        self,
        blocks: Iterable[Block],
        terms: Sequence[Term] = (),
        *,
        hidden: Collection[int] = (),
        is_guess: bool = False,
    ) -> None:
        self.terms = [fewest_ways(term) for term in terms]
        self.is_guess = is_guess  # Nothing matched it as it was written.
        # A single letter is only ever the start of a word.
        is_spelt_out = any(min(map(len, term)) > 1 for term in terms)
        self._whole = [whole_forms(term) for term in terms] if is_spelt_out else []
        found = ((block, block.with_words(self.terms, hidden)) for block in blocks)
        self._found = [(block, rows) for block, rows in found if len(rows)]

    def __bool__(self) -> bool:
        return bool(self._found)

    def finds_any(self, tags: Tags) -> bool:
        return any(len(block.with_tags(rows, tags)) for block, rows in self._found)

    def first_ids(self, tags: Tags, most: int) -> list[int]:
        found = [(block, block.with_tags(rows, tags)) for block, rows in self._found]
        if self._whole and sum(len(rows) for _, rows in found) < FEW:
            keys = [block.by_closeness(rows, self._whole) for block, rows in found if len(rows)]
        else:
            keys = [block.by_rank(rows[:most]) for block, rows in found]
        return [key[-1] for key in nsmallest(most, chain(*keys))]


def _any_whole(words: Iterable[str]) -> Term:
    return tuple(f"{word} " for word in words)
