from django.conf import settings
from django.db import models
from django.utils import timezone

from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH, new_token


class Player(models.Model):
    """Whoever owns armies and sits at tables: a guest known by a cookie, or an account."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    last_seen = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or "Guest"
