from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models, transaction
from django.utils import timezone

from armybuilder.models.device import Device
from armybuilder.models.quick_reads import read_models
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH, new_token

DEVICE_LINK_LIFE = timedelta(hours=1)
NOTE_VISITS_EVERY = timedelta(minutes=10)


class PlayerManager(models.Manager["Player"]):
    def guest_with(self, key: str) -> "Player | None":
        """The guest whose own key this is, or one of whose devices holds it."""
        # Every request asks this. With OR for the second COALESCE, SQLite reads every guest.
        sql = """
            SELECT *, %s < COALESCE(
                (SELECT last_seen FROM armybuilder_device WHERE key = %s), last_seen
            ) AS is_visit_noted
            FROM armybuilder_player WHERE user_id IS NULL AND id = COALESCE(
                (SELECT player_id FROM armybuilder_device WHERE key = %s),
                (SELECT id FROM armybuilder_player WHERE key = %s)
            )
        """
        return self._first(sql, key, key, key)

    def of_account(self, user: User, session_key: str | None) -> "Player | None":
        sql = """
            SELECT player.*, device.last_seen > %s AS is_visit_noted
            FROM armybuilder_player player
            LEFT JOIN armybuilder_device device ON device.session_id = %s
            WHERE player.user_id = %s
        """
        return self._first(sql, session_key, user.pk)

    def _first(self, sql: str, *params: object) -> "Player | None":
        lately = timezone.now() - NOTE_VISITS_EVERY
        return next(iter(read_models(Player, sql, [lately, *params], self.db)), None)

    def locked(self) -> models.QuerySet["Player"]:
        """Queue behind a player's other writes. Lock a player before anything that they own."""
        # The weaker lock lets an opponent, who may hold a shared battle, still refer to the row.
        return self.select_for_update(no_key=True).order_by("pk")

    def with_device_link(self, token: str) -> models.QuerySet["Player"]:
        return self.filter(device_link=token, device_link_expires__gt=timezone.now(), user=None)


class Player(models.Model):
    """Whoever owns armies and sits at tables: a guest known by a cookie, or an account."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.CASCADE
    )
    # The key of a guest's first device. Each that they link gets its own.
    key = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    last_seen = models.DateTimeField(default=timezone.now)
    device_link = models.CharField(max_length=TOKEN_LENGTH, blank=True, db_index=True)
    device_link_expires = models.DateTimeField(null=True, blank=True)
    allergies = models.JSONField(default=list, blank=True)
    wants_alcohol = models.BooleanField(default=False)

    objects = PlayerManager()

    is_visit_noted = True  # Whether the device that found this player was noted a moment ago.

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
        """Take over all that a guest has, in every app. The guest and its keys are then deleted."""
        both = Player.objects.locked().in_bulk([self.pk, guest.pk])
        if len(both) < 2:  # Another request has adopted or deleted one of them.
            return
        heir, guest = both[self.pk], both[guest.pk]
        guest.lock_belongings()
        for link in _links_to_players():
            link.model._base_manager.filter(**{link.name: guest}).update(**{link.name: self})
        self.name = heir.name or guest.name
        self.allergies = sorted({*heir.allergies, *guest.allergies})
        self.wants_alcohol = heir.wants_alcohol or guest.wants_alcohol
        self.save(update_fields=["name", "allergies", "wants_alcohol"])
        Adoption.objects.create(guest_id=guest.pk, heir=self)
        guest.delete()

    def lock_belongings(self) -> None:
        """Wait for the edits under way, so that what they add is moved or deleted with the rest."""
        for link in _links_to_players():
            rows = link.model._base_manager.filter(**{link.name: self})
            list(rows.select_for_update().order_by("pk").values_list("pk"))


class Adoption(models.Model):
    """Where a guest's things went, so that a write that was under way can follow them."""

    guest_id = models.BigIntegerField(primary_key=True)
    heir = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="adoptions")

    def __str__(self) -> str:
        return f"Guest {self.guest_id}"


def _links_to_players() -> list["models.ForeignKey[Player]"]:
    """Every field that says whose something is. A device grants access, so is never moved."""
    return [
        relation.field
        for relation in Player._meta.get_fields(include_hidden=True)
        if isinstance(relation, models.ManyToOneRel) and relation.related_model is not Device
    ]
