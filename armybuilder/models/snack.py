from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from operator import attrgetter, or_
from typing import Any, Self

import msgspec
from django.db import connection, models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import word_index
from armybuilder.models.player import Player
from armybuilder.rules.armies.army import Army
from armybuilder.rules.armies.labels import labels_in, relabelled
from armybuilder.rules.labels.allergens.declaring import learned, with_allergens_of
from armybuilder.rules.labels.barcodes import forms_of, read_barcode
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.plain_text import folded
from armybuilder.rules.snacks import search
from armybuilder.tokens import TOKEN_LENGTH, new_token


class SnackQuerySet(models.QuerySet["Snack"]):
    def visible_to(self, player: Player | None) -> Self:
        return self.filter(Q(owner=None) | Q(owner=player) if player else Q(owner=None))

    def offered_to(self, player: Player | None) -> Self:
        """What they can see, likeliest first, with their own copies in place of the originals."""
        snacks = self.visible_to(player).order_by("rank", "id")
        if player is None:
            return snacks
        copies = Snack.objects.filter(owner=player, original__isnull=False)
        return snacks.exclude(pk__in=copies.values("original"))

    def matching(
        self, query: str, *, having: Sequence[str] = (), lacking: Sequence[str] = ()
    ) -> Self:
        """By barcode, or by words in any order; and by the tags of `rules.search`."""
        snacks = self.filter(
            *(Q(tags__contains=f" {tag} ") for tag in having),
            *(~Q(tags__contains=f" {tag} ") for tag in lacking),
        )
        barcode = read_barcode(query)
        if barcode and (found := snacks.filter(barcode__in=forms_of(barcode))).exists():
            return found
        stems = search.stems_of(query)
        if (ids := word_index.few_ids(self.db, stems, having, lacking)) is not None:
            return self.filter(pk__in=ids)
        return snacks.filter(*(Q(words__contains=f" {stem}") for stem in stems))

    def with_any_tag(self, tags: Iterable[str]) -> Self:
        return self.filter(reduce(or_, (Q(tags__contains=f" {tag} ") for tag in tags)))

    def from_open_food_facts(self) -> Self:
        return self.filter(owner=None, source=OPEN_FOOD_FACTS)

    def newer_than(self, labels: Iterable[Label]) -> list[Label | None]:
        """For each frozen label, in order, its update from the shared snacks, or None.

        An update keeps what the player chose or answered, and a corrected label has none.
        """
        labels = list(labels)
        barcodes = {label.barcode for label in labels if label.barcode and not label.corrected}
        current = {snack.key: snack.label for snack in self.filter(key__in=barcodes)}
        return [_update(label, current.get(label.barcode)) for label in labels]

    def with_known_allergens(self, labels: Iterable[Label]) -> list[Label]:
        """Frozen labels, in order, each with any allergen that its shared record has gained."""
        keyed = [(label, _keys(label)) for label in labels]
        rows = self.filter(key__in={key for _, keys in keyed for key in keys})
        records = {
            key: msgspec.convert(data, Label) for key, data in rows.values_list("key", "data")
        }
        return [
            reduce(learned, (records[key] for key in keys if key in records), label)
            for label, keys in keyed
        ]

    def army_with_known_allergens(self, army: Army) -> Army:
        return relabelled(army, self.with_known_allergens(labels_in(army)))

    def store(self, snacks: Iterable["Snack"]) -> Counter[str]:
        """Save shared snacks, all or none. Counts the "added", "updated" and "unchanged".

        A snack that is there already keeps its address, and is never put back to an older revision.
        """
        snacks = list(snacks)
        rows = self.filter(key__in=[snack.key for snack in snacks])
        stored = {key: rest for key, *rest in rows.values_list("key", "revised", "data")}
        outcomes: Counter[str] = Counter()
        changed = {}
        for snack in snacks:
            outcome = "added"
            if snack.key in stored:
                revised, data = stored[snack.key]
                is_stale = 0 < snack.revised < revised
                is_same = msgspec.convert(data, Label) == snack.label
                outcome = "unchanged" if is_stale or is_same else "updated"
            if outcome != "unchanged":
                changed[snack.key] = snack
                stored[snack.key] = [snack.revised, snack.data]
            outcomes[outcome] += 1
        with transaction.atomic():
            _upsert(changed.values())
            _update_copies(changed)
        return outcomes

    def load_pantry(self) -> None:
        """Add the starter snacks that are missing, and leave alone any that an admin has edited."""
        labels = {_key(label): label for label in pantry_labels()}
        present = set(self.filter(key__in=labels).values_list("key", flat=True))
        missing = (Snack.from_label(label) for key, label in labels.items() if key not in present)
        self.bulk_create(missing, ignore_conflicts=True)


def _upsert(snacks: Iterable["Snack"]) -> None:
    """As `bulk_create` with `update_conflicts`, which spends a fifth of an import building SQL."""
    plain = ("token", "key", "barcode", "source", "revised", "rank", "words", "tags")
    columns = (*plain, "data", "fetched")
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns if name != "token")
    sql = (
        f"INSERT INTO {Snack._meta.db_table} ({', '.join(columns)}) "
        f"VALUES ({', '.join(['%s'] * len(columns))}) ON CONFLICT (key) DO UPDATE SET {updates}"
    )
    now, values = connection.ops.adapt_datetimefield_value(timezone.now()), attrgetter(*plain)
    rows = [(*values(snack), msgspec.json.encode(snack.data).decode(), now) for snack in snacks]
    with connection.cursor() as cursor:
        cursor.executemany(sql, rows)


def _update_copies(keys: Collection[str | None]) -> None:
    """Pass the allergens of these shared snacks on to the players' own labels of them."""
    own = Snack.objects.filter(owner__isnull=False)
    if not own.exists():  # As at a first import, which this would slow.
        return
    barcodes = [form for key in keys if key and key.isdigit() for form in forms_of(key)]
    originals = Snack.objects.filter(key__in=keys)
    for copy in own.filter(Q(barcode__in=barcodes) | Q(original__in=originals)).select_for_update():
        copy.save()


def _keys(label: Label) -> list[str]:
    """Every key that this label's shared record might have."""
    barcode = read_barcode(label.barcode or "")
    return forms_of(barcode) if barcode else [_key(label)]


def _key(label: Label) -> str:
    return label.barcode or f"{label.source}/{folded(label.brand)}/{folded(label.name)}"[:600]


def _update(frozen: Label, current: Label | None) -> Label | None:
    if current is None or frozen.corrected or frozen.source != current.source:
        return None
    piece = current if current.piece_grams else frozen
    update = msgspec.structs.replace(
        with_allergens_of(current, learned(frozen, current)),
        faction=frozen.faction,
        maker=frozen.maker,
        serving_g=piece.serving_g,
        pieces_per_serving=piece.pieces_per_serving,
    )
    return None if update == frozen else update


class Snack(models.Model):
    """A stored label. Shared snacks have no owner, and are read-only to players."""

    token = models.CharField(
        max_length=TOKEN_LENGTH, unique=True, default=new_token, editable=False
    )
    owner = models.ForeignKey(
        Player,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        related_name="snacks",
        db_index=False,
    )
    original = models.ForeignKey(
        "self",
        null=True,
        on_delete=models.SET_NULL,
        related_name="copies",
        db_index=False,
        editable=False,
    )
    # What makes a shared snack the same one when it is loaded again: its barcode, else its name.
    key = models.TextField(null=True, unique=True, editable=False)  # noqa: DJ001
    data = models.JSONField()
    fetched = models.DateTimeField(default=timezone.now)
    revised = models.BigIntegerField(default=0, editable=False)  # At its source, as a Unix time.

    # Setting the label works these out, for searching.
    barcode = models.CharField(max_length=24, blank=True, db_index=True, editable=False)
    source = models.CharField(max_length=20, blank=True, editable=False)
    rank = models.PositiveSmallIntegerField(editable=False)
    words = models.TextField(editable=False)
    tags = models.TextField(editable=False)

    objects = SnackQuerySet.as_manager()

    class Meta:
        indexes = [
            # A search walks this narrow index in order, and stops when it has a page of results.
            models.Index(fields=["rank", "id", "words", "tags"], name="snack_search"),
            # Partial, or SQLite would take "no owner" for a rare thing and search by it.
            models.Index(fields=["owner"], condition=Q(owner__isnull=False), name="snack_owner"),
            models.Index(
                fields=["original"], condition=Q(original__isnull=False), name="snack_original"
            ),
        ]

    def __str__(self) -> str:
        return self.label.name

    @transaction.atomic
    def save(self, *args: Any, **options: Any) -> None:
        """A player's own label never has fewer allergens than the shared one."""
        if self.owner_id:
            label = learned(self.label, self.original.label) if self.original else self.label
            [self.label] = Snack.objects.with_known_allergens([label])
        super().save(*args, **options)
        if self.key:
            _update_copies([self.key])

    def get_absolute_url(self) -> str:
        return reverse("snacks:detail", args=[self.token])

    @classmethod
    def from_label(cls, label: Label, owner: Player | None = None, **fields: Any) -> Self:
        """An unsaved snack."""
        snack = cls(owner_id=owner and owner.pk, key=None if owner else _key(label), **fields)
        snack.label = label
        return snack

    @property
    def label(self) -> Label:
        return msgspec.convert(self.data, Label)

    @label.setter
    def label(self, label: Label) -> None:
        self.data = msgspec.to_builtins(label)
        self.barcode = label.barcode or ""
        self.source = label.source
        self.words = search.words_of(label)
        self.tags = search.tags_of(label)
        # A player's own, then the pantry; then full labels before partial, and short names first.
        if label.source == OPEN_FOOD_FACTS and self.owner_id is None:
            gaps = (not label.per_100g) + (not label.serving_g) + (not label.pieces_per_serving)
            self.rank = 2 + len(self.words) + 15 * gaps
        else:
            self.rank = 0 if self.owner_id else 1

    def copy_for(self, player: Player, label: Label) -> "Snack":
        """Save a changed label as the player's own, in place of any copy that they had."""
        own = self if self.owner_id == player.pk else self.copies.filter(owner=player).first()
        if own and own is not self:  # The change was made without sight of their copy.
            label = learned(label, own.label)
        own = own or Snack(owner=player, original=self)
        own.label = label
        own.save()
        return own
