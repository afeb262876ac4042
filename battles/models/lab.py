from datetime import timedelta
from functools import cached_property
from typing import Any, Self

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import Army, Player
from armybuilder.tokens import TOKEN_LENGTH, new_token
from battles.lab.experiment import MAX_EXPERIMENT_SECONDS, Experiment, Findings

# A process keeps renewing its hold on a job, so the job of one that died is free this soon.
HOLD = timedelta(seconds=5)


class LabJobQuerySet(models.QuerySet["LabJob"]):
    def running(self) -> Self:
        return self.filter(status=LabJob.Status.RUNNING)

    def unattended(self) -> Self:
        return self.running().filter(held_until__lte=timezone.now())

    def hold(self) -> int:
        """Keep other processes off these jobs for a moment. Returns how many there were."""
        return self.update(held_until=timezone.now() + HOLD)


class LabJob(models.Model):
    """An experiment and how far it has got. Any web process can show it, stop it or carry it on."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled", "The test was cancelled."
        OUT_OF_TIME = "out_of_time", "The test used up its share of the lab's time."
        TOO_SLOW = "too_slow", "One battle took too long. Try smaller armies, or the easy bot."
        FAILED = "failed", "The test stopped on a fault of ours, which has been logged."

    id = models.CharField(max_length=TOKEN_LENGTH, primary_key=True, default=new_token)
    owner = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="lab_jobs")
    # Where the army came from. The experiment holds its own copy, so later edits do not reach it.
    army = models.ForeignKey(Army, null=True, on_delete=models.SET_NULL, related_name="+")
    experiment_data = models.JSONField()
    findings_data = models.JSONField()
    played = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING, db_index=True)
    held_until = models.DateTimeField(default=timezone.now)
    created = models.DateTimeField(default=timezone.now)

    objects = LabJobQuerySet.as_manager()

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        first, *others = self.experiment.opponents
        against = f"{len(others) + 1} armies" if others else first.title
        return f"{self.experiment.army.title} v {against}"

    def get_absolute_url(self) -> str:
        return reverse("lab:job", args=[self.id])

    @cached_property
    def experiment(self) -> Experiment:
        return msgspec.convert(self.experiment_data, Experiment)

    @cached_property
    def findings(self) -> Findings:
        return msgspec.convert(self.findings_data, Findings)

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    def is_owned_by(self, player: Player | None) -> bool:
        return player is not None and self.owner_id == player.pk

    def claim(self) -> bool:
        """Take the next chunk, unless another process has."""
        return bool(self._row().unattended().filter(played=self.played).hold())

    def record(self, findings: Findings) -> None:
        """Save a chunk and let go of the job. A chunk that was overtaken changes nothing."""
        changes: dict[str, Any] = {"held_until": timezone.now()}
        if findings.played >= self.experiment.games:
            changes["status"] = self.Status.DONE
        elif findings.seconds >= MAX_EXPERIMENT_SECONDS:
            changes["status"] = self.Status.OUT_OF_TIME
        self._row().running().filter(played=self.played).update(
            findings_data=msgspec.to_builtins(findings), played=findings.played, **changes
        )

    def stop(self, status: Status) -> None:
        """End it early, keeping what it has found."""
        self._row().running().update(status=status)

    def _row(self) -> LabJobQuerySet:
        return LabJob.objects.filter(pk=self.pk)
