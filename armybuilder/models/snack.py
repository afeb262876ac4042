from typing import Any, Self

import msgspec
from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from armybuilder.models.player import Player
from armybuilder.models.snack_queries import SnackQuerySet
from armybuilder.rules.labels.allergens.declaring import with_added_allergens
from armybuilder.rules.labels.label import Label
from armybuilder.rules.snacks import search
from armybuilder.rules.snacks.keys import key_of
from armybuilder.tokens import TOKEN_LENGTH, new_token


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
    # Only a shared snack has one: see `rules.snacks.keys`.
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
            label = (
                with_added_allergens(self.label, self.original.label)
                if self.original
                else self.label
            )
            [self.label] = Snack.objects.with_known_allergens([label])
        super().save(*args, **options)
        if self.key:
            Snack.objects.update_copies([self.key])

    def get_absolute_url(self) -> str:
        return reverse("snacks:detail", args=[self.token])

    @classmethod
    def from_label(cls, label: Label, owner: Player | None = None, **fields: Any) -> Self:
        """An unsaved snack."""
        snack = cls(owner_id=owner and owner.pk, key=None if owner else key_of(label), **fields)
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
        self.rank = search.OWN_RANK if self.owner_id else search.shared_rank(label)

    def copy_for(self, player: Player, label: Label) -> "Snack":
        """Save a changed label as the player's own, in place of any copy that they had."""
        own = self if self.owner_id == player.pk else self.copies.filter(owner=player).first()
        if own and own is not self:  # The change was made without sight of their copy.
            label = with_added_allergens(label, own.label)
        own = own or Snack(owner=player, original=self)
        own.label = label
        own.save()
        return own
