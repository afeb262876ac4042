from datetime import timedelta

from django.conf import settings
from django.db import models, transaction
from django.utils import timezone

from armybuilder.rules.diet import Diet
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH, new_token

DEVICE_LINK_LIFE = timedelta(hours=1)


class PlayerManager(models.Manager["Player"]):
    def guest_with(self, key: str) -> "Player | None":
        # Every request asks this, and the ORM takes longer to build it than to run it.
        sql = "SELECT * FROM armybuilder_player WHERE key = %s AND user_id IS NULL"
        return next(iter(self.raw(sql, [key])), None)

    def with_device_link(self, token: str) -> models.QuerySet["Player"]:
        return self.filter(device_link=token, device_link_expires__gt=timezone.now(), user=None)


class Player(models.Model):
    """Whoever owns armies and sits at tables: a guest known by a cookie, or an account."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    last_seen = models.DateTimeField(default=timezone.now)
    device_link = models.CharField(max_length=TOKEN_LENGTH, blank=True, db_index=True)
    device_link_expires = models.DateTimeField(null=True, blank=True)
    allergies = models.JSONField(default=list, blank=True)
    wants_alcohol = models.BooleanField(default=False)

    objects = PlayerManager()

    def __str__(self) -> str:
        return self.name or "Guest"

    @property
    def diet(self) -> Diet:
        return Diet(frozenset(self.allergies), self.wants_alcohol)

    def issue_device_link(self) -> None:
        """Make the private link that lets one more device be this guest, ending any other."""
        self.device_link = new_token()
        self.device_link_expires = timezone.now() + DEVICE_LINK_LIFE
        self.save(update_fields=["device_link", "device_link_expires"])

    @transaction.atomic
    def adopt(self, guest: "Player") -> None:
        """Take over everything that a guest has, in every app. The guest is then no more."""
        for relation in self._meta.get_fields(include_hidden=True):
            if isinstance(relation, models.ManyToOneRel):
                link = relation.field
                link.model._base_manager.filter(**{link.name: guest}).update(**{link.name: self})
        self.name = self.name or guest.name
        self.save(update_fields=["name"])
        guest.delete()
