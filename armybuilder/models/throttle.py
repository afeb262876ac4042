import time

from django.db import models, transaction


class ThrottleManager(models.Manager["Throttle"]):
    def take(self, key: str, *, limit: int, seconds: float) -> float:
        """Use one of `limit` turns in any `seconds`. Gives 0, or the wait for the next turn."""
        with transaction.atomic():
            throttle, _ = self.select_for_update().get_or_create(key=key)
            now = time.time()
            recent: list[float] = [moment for moment in throttle.turns if moment > now - seconds]
            if len(recent) >= limit:
                return recent[-limit] + seconds - now
            throttle.turns = [*recent, now]
            throttle.save()
        return 0


class Throttle(models.Model):
    """A sliding-window rate limit. It lives in the database, so all processes share it."""

    key = models.CharField(max_length=200, primary_key=True)
    turns = models.JSONField(default=list)
    updated = models.DateTimeField(auto_now=True)

    objects = ThrottleManager()

    def __str__(self) -> str:
        return self.key
