from datetime import timedelta
from typing import Any

from django.db import models
from django.utils import timezone


class CachedAnswerManager(models.Manager["CachedAnswer"]):
    def recall(self, question: str) -> Any:
        """The answer, or None if there is none that still holds."""
        current = self.filter(question=question, expires__gt=timezone.now())
        return current.values_list("answer", flat=True).first()

    def remember(self, question: str, answer: Any, keep: timedelta) -> None:
        now = timezone.now()
        self.filter(expires__lte=now).delete()
        self.update_or_create(question=question, defaults={"answer": answer, "expires": now + keep})


class CachedAnswer(models.Model):
    """A search or a miss at Open Food Facts, so that asking again uses up none of its limit.

    Django's database cache would need `createcachetable`, and swallows the errors of a failed
    write. Its other caches are not shared by workers on several hosts, or need a server.
    """

    question = models.TextField(primary_key=True)
    answer = models.JSONField()
    expires = models.DateTimeField()

    objects = CachedAnswerManager()

    def __str__(self) -> str:
        return self.question
