"""Listing and storing snacks: `Snack.objects`."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import reduce
from typing import TYPE_CHECKING, Self

import msgspec
from django.db import connections, transaction
from django.db.models import Q
from django.utils import timezone

from armybuilder.models.bulk import insert_rows
from armybuilder.models.snack_search import SearchableSnacks
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.labels.allergens.declaring import with_added_allergens
from armybuilder.rules.labels.barcodes import forms_of
from armybuilder.rules.labels.corrections import updated_label
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.snacks import search
from armybuilder.rules.snacks.editions import Edition, edition_to_keep
from armybuilder.rules.snacks.keys import key_of, possible_keys
from armybuilder.tokens import new_token

if TYPE_CHECKING:
    from armybuilder.models.snack import Snack

_REPLACED = ("data", "fetched", "revised", "barcode", "source", "rank", "words", "tags")
_REPLACING = "(key) DO UPDATE SET " + ", ".join(f"{name} = excluded.{name}" for name in _REPLACED)


class SnackQuerySet(SearchableSnacks):
    def from_open_food_facts(self) -> Self:
        return self.filter(owner=None, source=OPEN_FOOD_FACTS)

    def newer_than(self, labels: Iterable[Label]) -> list[Label | None]:
        """For each frozen label, in order, its update from the shared snacks, or None.

        An update keeps what the player chose or answered, and a corrected label has none.
        """
        labels = list(labels)
        barcodes = {label.barcode for label in labels if label.barcode and not label.corrected}
        current = {key: edition.label for key, edition in self._editions(barcodes).items()}
        return [updated_label(label, current.get(label.barcode or "")) for label in labels]

    def with_known_allergens(self, labels: Iterable[Label]) -> list[Label]:
        """Frozen labels, in order, each with any allergen that its shared record has gained."""
        keyed = [(label, possible_keys(label)) for label in labels]
        records = self._editions({key for _, keys in keyed for key in keys})
        return [
            reduce(with_added_allergens, (records[k].label for k in keys if k in records), label)
            for label, keys in keyed
        ]

    def _editions(self, keys: Collection[str]) -> dict[str, Edition]:
        """Of shared snacks. Every edit of an army asks this, and the ORM is slow to build it."""
        if not keys:
            return {}
        places = ", ".join(["%s"] * len(keys))
        sql = f"SELECT key, data, revised FROM armybuilder_snack WHERE key IN ({places})"
        with connections[self.db].cursor() as cursor:
            cursor.execute(sql, list(keys))
            return {
                key: Edition(msgspec.json.decode(data, type=Label), revised)
                for key, data, revised in cursor.fetchall()
            }

    def army_with_known_allergens(self, army: Army) -> Army:
        return relabelled(army, self.with_known_allergens(labels_in(army)))

    def store(self, snacks: Iterable["Snack"]) -> Counter[str]:
        return self.store_editions(Edition(snack.label, snack.revised) for snack in snacks)

    def store_editions(self, editions: Iterable[Edition]) -> Counter[str]:
        """Save shared snacks, all or none. Counts the "added", "updated" and "unchanged".

        A snack that is there already keeps its address, and is never put back to an older revision.
        """
        keyed = [(key_of(edition.label), edition) for edition in editions]
        stored = self._editions([key for key, _ in keyed])
        outcomes: Counter[str] = Counter()
        changed = {}
        for key, read in keyed:
            before = stored.get(key)
            kept = stored[key] = edition_to_keep(before, read) if before else read
            if before and before.label == kept.label:
                outcomes["unchanged"] += 1
            else:
                outcomes["updated" if before else "added"] += 1
                changed[key] = kept
        with transaction.atomic():
            _upsert(changed, self.db)
            self.update_copies(changed)
        return outcomes

    def update_copies(self, keys: Collection[str | None]) -> None:
        """Pass the allergens of these shared snacks on to the players' own labels of them."""
        own = self.filter(owner__isnull=False)
        if not own.exists():  # As at a first import, which this would slow.
            return
        barcodes = [form for key in keys if key and key.isdigit() for form in forms_of(key)]
        originals = self.filter(key__in=keys)
        for copy in own.filter(
            Q(barcode__in=barcodes) | Q(original__in=originals)
        ).select_for_update():
            copy.save()

    def load_pantry(self, labels: Iterable[Label] | None = None) -> None:
        """Add the starter snacks, or these, where missing. One that an admin has edited stays."""
        keyed = {key_of(label): label for label in (pantry_labels() if labels is None else labels)}
        present = set(self.filter(key__in=keyed).values_list("key", flat=True))
        if missing := [label for key, label in keyed.items() if key not in present]:
            self.store_editions(map(Edition, missing))


def _upsert(editions: dict[str, Edition], using: str) -> None:
    now = connections[using].ops.adapt_datetimefield_value(timezone.now())
    rows = [
        (
            *(new_token(), key, label, now, revised),
            *(label.barcode or "", label.source, search.shared_rank(label)),
            *(search.words_of(label), search.tags_of(label)),
        )
        for key, (label, revised) in editions.items()
    ]
    insert_rows("armybuilder_snack", ("token", "key", *_REPLACED), rows, _REPLACING, using)
