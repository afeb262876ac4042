from django.contrib.auth import HASH_SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from armybuilder.tokens import TOKEN_LENGTH


class Device(models.Model):
    """One browser of a player's: a guest's by the key in its cookie, an account's by session."""

    player = models.ForeignKey("Player", on_delete=models.CASCADE, related_name="devices")
    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, null=True, blank=True)
    # Unconstrained, because signing out takes no lock and must not fail on a visit being noted.
    session = models.OneToOneField(
        Session, null=True, blank=True, on_delete=models.CASCADE, db_constraint=False
    )
    description = models.CharField(max_length=60, blank=True)
    # None for a key from before devices were listed, which several of them may share.
    added = models.DateTimeField(null=True, blank=True)
    last_seen = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-last_seen"]

    def __str__(self) -> str:
        return self.description or "An earlier device"

    @property
    def has_access(self) -> bool:
        """A session's row outlasts its expiry, and a change of password."""
        if self.session is None or self.player.user is None:
            return self.key is not None
        signed_in_with = self.session.get_decoded().get(HASH_SESSION_KEY)
        return (
            self.session.expire_date > timezone.now()
            and signed_in_with == self.player.user.get_session_auth_hash()
        )
