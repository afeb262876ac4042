from collections.abc import Iterable
from functools import cached_property
from typing import Self

import msgspec
from django.db import models
from django.utils import timezone

from armybuilder.models.player import Player
from armybuilder.pantry import pantry_labels
from armybuilder.rules.label import Label
from armybuilder.rules.words import folded
from armybuilder.tokens import TOKEN_LENGTH, new_token


class SnackQuerySet(models.QuerySet["Snack"]):
    def visible_to(self, player: Player | None) -> Self:
        shared = models.Q(owner=None)
        return self.filter(shared | models.Q(owner=player) if player else shared)

    def newer_than(self, labels: Iterable[Label]) -> list[Label | None]:
        """For each frozen label, in order, its update from the shared snacks, or None.

        An update keeps what the player chose or answered, and a corrected label has none.
        """
        labels = list(labels)
        barcodes = {label.barcode for label in labels if label.barcode and not label.corrected}
        current = {snack.key: snack.label for snack in self.filter(key__in=barcodes)}
        return [_update(label, current.get(label.barcode)) for label in labels]

    def load_pantry(self) -> None:
        """Add the starter snacks that are missing."""
        self.bulk_create(map(Snack.from_label, pantry_labels()), ignore_conflicts=True)


def _update(frozen: Label, current: Label | None) -> Label | None:
    if current is None or frozen.corrected or frozen.source != current.source:
        return None
    piece = current if current.piece_grams else frozen
    update = msgspec.structs.replace(
        current,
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
        Player, null=True, blank=True, on_delete=models.CASCADE, related_name="snacks"
    )
    # What makes a shared snack the same one when it is loaded again: its barcode, else its name.
    key = models.TextField(null=True, unique=True, editable=False)
    data = models.JSONField()
    fetched = models.DateTimeField(default=timezone.now)

    objects = SnackQuerySet.as_manager()

    def __str__(self) -> str:
        return self.label.name

    @classmethod
    def from_label(cls, label: Label, owner: Player | None = None) -> Self:
        """An unsaved snack."""
        key = label.barcode or f"{label.source}/{folded(label.brand)}/{folded(label.name)}"
        return cls(owner=owner, key=None if owner else key, data=msgspec.to_builtins(label))

    @cached_property
    def label(self) -> Label:
        return msgspec.convert(self.data, Label)
