from django.db import models

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH, new_token


class Keepsake(models.Model):
    """A bag or a robot that a player saved, as they would an army."""

    id = models.CharField(max_length=TOKEN_LENGTH, primary_key=True, default=new_token)
    owner = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="keepsakes")
    game = models.CharField(max_length=20)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    entry = models.JSONField()

    class Meta:
        ordering = ["game", "name"]

    def __str__(self) -> str:
        return self.name
