from typing import Any

import msgspec
from django.db import models

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH, new_token


class SavedEntryManager(models.Manager["SavedEntry"]):
    def keep(self, owner: Player, game: str, name: str, entry: Any) -> None:
        """Save an entry, unless the player already has this very one."""
        plain = msgspec.json.decode(msgspec.json.encode(entry))
        namesakes = self.filter(owner=owner, game=game, name=name)
        if plain not in namesakes.values_list("entry", flat=True):
            self.create(owner=owner, game=game, name=name, entry=plain)


class SavedEntry(models.Model):
    """A bag or a robot that a player saved, as they would an army."""

    id = models.CharField(max_length=TOKEN_LENGTH, primary_key=True, default=new_token)
    owner = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="keepsakes")
    game = models.CharField(max_length=20)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    entry = models.JSONField()

    objects = SavedEntryManager()

    class Meta:
        db_table = "battles_keepsake"
        ordering = ["game", "name"]
        verbose_name_plural = "saved entries"

    def __str__(self) -> str:
        return self.name
