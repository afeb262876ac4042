"""Searching the snacks as people spell."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, NamedTuple, Self

from django.db import connections, models
from django.db.models import F, Q
from django.db.models.expressions import RawSQL
from django.db.models.lookups import GreaterThan

from armybuilder.models import word_index
from armybuilder.models.search_word import SearchWord
from armybuilder.rules.labels.barcodes import forms_of, read_barcode
from armybuilder.rules.snacks import queries, spelling
from armybuilder.rules.snacks.queries import Term
from armybuilder.rules.snacks.search import ALCOHOLIC, PANTRY_RANK

if TYPE_CHECKING:
    from armybuilder.models.snack import Snack  # noqa: F401

MOST_MISSPELT = 3
MOST_OWN_SNACKS = 200

_NAME = {"sqlite": "json_extract(data, '$.name')", "postgresql": "data ->> 'name'"}


class Search(NamedTuple):
    """A query as it was understood, which is the same whatever filters are then put on it."""

    terms: Sequence[Term] = ()
    ids: Sequence[int] | None = None  # If few snacks can match, they are among these.
    is_guess: bool = False  # Nothing matched it as it was written.


class SearchableSnacks(models.QuerySet["Snack"]):
    def understand(self, query: str) -> Search:
        """As a barcode, as written, or as it may have been meant: the first that finds any."""
        if barcode := read_barcode(query):
            found = self.filter(barcode__in=forms_of(barcode)).values_list("id", flat=True)
            if ids := list(found.order_by()):
                return Search(ids=ids)
        if not (words := queries.words_in(query)):
            return Search()
        for attempt, terms in enumerate(self._readings(words)):
            search = Search(terms, word_index.few_ids(self.db, terms), is_guess=attempt > 0)
            if search.ids is None or (search.ids and self._with_words(search).exists()):
                return search
        return Search(ids=())

    def _readings(self, words: list[str]) -> Iterator[list[Term]]:
        known = SearchWord.objects.among(queries.halves_in(words))
        written = queries.written_terms(words, known)
        yield from queries.with_and_without_sorts(words, written)
        meant = queries.meant_terms(words, known, self._words_like(words, known))
        if meant != written:
            yield from queries.with_and_without_sorts(words, meant)

    def _words_like(self, words: list[str], known: set[str]) -> set[str]:
        # In the order of the owners' index, or SQLite would read every snack to find these.
        own = self.filter(owner__isnull=False).order_by("-owner_id", "-id")[:MOST_OWN_SNACKS]
        alike = {word for text in own.values_list("words", flat=True) for word in text.split()}
        for word in queries.doubted_in(words, known)[:MOST_MISSPELT]:
            alike |= SearchWord.objects.sounding_like(word)
            if word not in known:
                alike |= SearchWord.objects.among(spelling.slips_of(word) | spelling.parts_of(word))
        return alike

    def matching(
        self, query: str | Search, *, having: Sequence[str] = (), lacking: Sequence[str] = ()
    ) -> Self:
        """By barcode, or by words in any order; and by the tags of `rules.snacks.search`."""
        search = self.understand(query) if isinstance(query, str) else query
        search = self.narrowed(search, having, lacking)
        if search.ids is not None and not search.ids:
            return self.none()
        found = self._with_words(search).filter(
            *(Q(tags__contains=f" {tag} ") for tag in having),
            *(~Q(tags__contains=f" {tag} ") for tag in lacking),
        )
        if not search.ids or not search.terms:
            return found
        # Few enough to sort. In the pantry, and then in the rest, whole words come first.
        whole = [queries.whole_forms(term) for term in search.terms]
        # A name's words come before its brand's. A dump's labels are too many to open for theirs.
        length = f"length({_NAME[connections[self.db].vendor]})"
        in_name = f"CASE WHEN rank <= {PANTRY_RANK} THEN substr(words, 1, {length} + 1) END"
        return found.order_by(
            GreaterThan(F("rank"), PANTRY_RANK),
            _has_words(whole).desc(),
            _has_words(whole, in_name).desc(),  # Lay's before Doritos, which Frito-Lay makes.
            "rank",
            RawSQL(f"CASE WHEN rank > {PANTRY_RANK} THEN length(words) END", ()),
            "id",
        )

    def narrowed(
        self, search: Search, having: Sequence[str], lacking: Sequence[str] = ()
    ) -> Search:
        """With its ids, if these tags leave few of many. Hiding alcohol never does."""
        if search.ids is None and (having or set(lacking) - {ALCOHOLIC}):
            return search._replace(ids=word_index.few_ids(self.db, search.terms, having, lacking))
        return search

    def _with_words(self, search: Search) -> Self:
        found = self.filter(_has_words(search.terms)) if search.terms else self
        if search.ids is None:
            return found
        # As a list of parameters, hundreds of ids would cost more than all the rest of the query.
        return found.filter(pk__in=RawSQL(",".join(map(str, search.ids)), ()))

    def with_any_tag(self, tags: Iterable[str]) -> Self:
        return self.filter(reduce(or_, (Q(tags__contains=f" {tag} ") for tag in tags)))


def _has_words(terms: Sequence[Sequence[str]], words: str = "words") -> RawSQL:
    return RawSQL(*word_index.words_condition(terms, words), models.BooleanField())
