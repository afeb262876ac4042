from django.db import models
from django.utils import timezone

from armybuilder.models import Device

MAX_ENDPOINT_LENGTH = 2000


class SubscriptionManager(models.Manager["Subscription"]):
    def of(self, player_id: int) -> models.QuerySet["Subscription"]:
        own = self.filter(device__player=player_id)
        return own.select_related("device__session", "device__player__user")


class Subscription(models.Model):
    """Where one browser takes its alerts. It goes when that device is signed out."""

    device = models.OneToOneField(Device, on_delete=models.CASCADE)
    endpoint = models.CharField(max_length=MAX_ENDPOINT_LENGTH, db_index=True)
    public_key = models.CharField(max_length=100)
    secret = models.CharField(max_length=30)
    created = models.DateTimeField(default=timezone.now)

    objects = SubscriptionManager()

    def __str__(self) -> str:
        return f"Alerts on {self.device}"
