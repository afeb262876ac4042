"""Searching the snacks as people spell."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from django.db import models
from django.db.models import Q, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import Concat, StrIndex

from armybuilder.models.catalogue import current_catalogue, entries_where
from armybuilder.models.player import Player
from armybuilder.models.quick_reads import read_models
from armybuilder.rules.labels.barcodes import forms_of, read_barcode
from armybuilder.rules.snacks import queries, spelling
from armybuilder.rules.snacks.matches import FEW, Block, Entry, Search, Tags
from armybuilder.rules.snacks.queries import Term
from armybuilder.rules.snacks.vocabulary import Vocabulary

if TYPE_CHECKING:
    from armybuilder.models.snack import Snack

MOST_MISSPELT = 3
MOST_OWN_SNACKS = 200


class SearchableSnacks(models.QuerySet["Snack"]):
    def visible_to(self, player: Player | None) -> Self:
        return self.filter(Q(owner=None) | Q(owner=player) if player else Q(owner=None))

    def listed_for(self, player: Player | None) -> Self:
        """What they can see, likeliest first, with their own copies in place of the originals."""
        snacks = self.visible_to(player).order_by("rank", "id")
        if player is None:
            return snacks
        copies = self.model.objects.filter(owner=player, original__isnull=False)
        return snacks.exclude(pk__in=copies.values("original"))

    def understand(self, query: str) -> Search:
        """As a barcode, as written, or as it may have been meant: the first that finds any."""
        # In the order of the owners' index, or SQLite would read every snack to find these.
        own = self.filter(owner__isnull=False).order_by("owner_id")
        barcode = read_barcode(query)
        return (barcode and self._by_barcode(barcode)) or self._by_words(query, own._entries())

    def search_for(self, player: Player | None, query: str) -> Search:
        """As `listed_for(player).understand(query)`, which is slower to find their own snacks."""
        barcode = read_barcode(query)
        if barcode and (search := self.listed_for(player)._by_barcode(barcode)):
            return search
        own = entries_where("owner_id = %s", [player.pk], self.db) if player else []
        return self._by_words(query, own, {each.original_id for each in own if each.original_id})

    def matching(
        self,
        query: str | Search,
        *,
        having: Sequence[str] = (),
        lacking: Sequence[str] = (),
        any_of: Sequence[str] = (),
    ) -> Self:
        """By barcode, or by words in any order; and by the tags of `rules.snacks.search`."""
        search = self.understand(query) if isinstance(query, str) else query
        tags = Tags(having, lacking, any_of)
        ids = search.first_ids(tags, FEW)
        if not ids:
            return self.none()
        found = self.filter(_row_matches(search.terms, tags))
        if len(ids) == FEW:  # So many that reading the snacks in order soon fills a page.
            return found
        listed = _listed(ids)
        found = found.filter(pk__in=RawSQL(listed, ()))
        own_id = Concat(Value(","), "id", Value(","), output_field=models.TextField())
        return found.order_by(StrIndex(Value(f",{listed},"), own_id)) if search.terms else found

    def with_ids(self, ids: Sequence[int]) -> list["Snack"]:
        """In that order, whatever this query's filters, with the fields that a list shows."""
        fields = "id, token, owner_id, original_id, data, source, tags"
        sql = f"SELECT {fields} FROM armybuilder_snack WHERE id IN ({', '.join(['%s'] * len(ids))})"
        snacks = read_models(self.model, sql, ids, self.db) if ids else []
        return sorted(snacks, key=lambda snack: ids.index(snack.pk))

    def _by_barcode(self, barcode: str) -> Search:
        return Search([Block(self.filter(barcode__in=forms_of(barcode)).order_by()._entries())])

    def _by_words(self, query: str, own: list[Entry], hidden: Collection[int] = ()) -> Search:
        shared = current_catalogue(self.db)
        blocks = [*shared.blocks.values(), *([Block(own)] if own else [])]
        readings = _readings(queries.words_in(query), shared.vocabulary, own)
        for attempt, terms in enumerate(readings):
            if search := Search(blocks, terms, hidden=hidden, is_guess=attempt > 0):
                return search
        return Search([])

    def _entries(self) -> list[Entry]:
        ids = _listed(self.values_list("id", flat=True))
        return entries_where(f"id IN ({ids})", [], self.db) if ids else []


def _readings(words: list[str], shared: Vocabulary, own: list[Entry]) -> Iterator[list[Term]]:
    known = queries.halves_in(words) & shared.words
    written = queries.written_terms(words, known)
    yield from queries.with_and_without_sorts(words, written)

    latest = sorted(own, key=attrgetter("id"))[-MOST_OWN_SNACKS:]
    alike = {word for entry in latest for word in entry.words.split()}
    for word in queries.doubted_in(words, known)[:MOST_MISSPELT]:
        alike |= shared.sounding_like(word)
        if word not in known:
            alike |= (spelling.slips_of(word) | spelling.parts_of(word)) & shared.words
    meant = queries.meant_terms(words, known, alike)
    if meant != written:
        yield from queries.with_and_without_sorts(words, meant)


def _listed(ids: Iterable[int]) -> str:
    """As parameters, hundreds of ids would cost more than all the rest of a query."""
    return ",".join(f"{id:d}" for id in ids)


def _row_matches(terms: Sequence[Term], tags: Tags) -> Q:
    """What a `Search` asks of its blocks, as a condition for the database."""
    return Q(
        *(_has_any("words", term) for term in terms),
        *(_has_any("tags", [f"{tag} "]) for tag in tags.having),
        *(~_has_any("tags", [f"{tag} "]) for tag in tags.lacking),
        *([_has_any("tags", [f"{tag} " for tag in tags.any_of])] if tags.any_of else []),
    )


def _has_any(column: str, ways: Sequence[str]) -> Q:
    tests = " OR ".join([f"{column} || ' ' LIKE %s"] * len(ways))
    # PostgreSQL takes any LIKE for rare, and would read and sort the table. This hides it.
    sql = f"COALESCE({tests}, FALSE)"
    return Q(RawSQL(sql, [f"% {way}%" for way in ways], models.BooleanField()))
