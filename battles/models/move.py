from functools import cached_property
from typing import Any

from django.db import models
from django.utils import timezone

from battles.engine.contract import AnyGame
from battles.engine.events import Event
from battles.engine.match import Position
from battles.engine.scenes import Scene
from battles.models.battle import Battle
from battles.storage.packing import FORMAT, UnknownFormat, unpack, unpack_events, unpack_position


class Move(models.Model):
    """One row of a battle's log. Rows are appended, and never changed."""

    class Kind(models.TextChoices):
        START = "start"
        ACTION = "action"
        UNDO = "undo"
        CONCESSION = "concession"

    battle = models.ForeignKey(
        Battle, on_delete=models.CASCADE, related_name="moves", db_index=False
    )
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=FORMAT)
    kind = models.CharField(max_length=10, choices=Kind)
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.JSONField(null=True)
    dice = models.JSONField(default=list)  # The sides and face of each, in the order rolled.
    packed_events = models.BinaryField()
    packed_position = models.BinaryField()
    # With the events and the position, these are the move's frame. Showing it runs no rule.
    packed_scene = models.BinaryField(default=b"")
    waiting_on = models.PositiveSmallIntegerField(null=True)
    round = models.PositiveIntegerField(default=0)
    prompt = models.TextField(blank=True, default="")
    undo_to = models.PositiveIntegerField(null=True)  # The row that `seat` may go back to.
    created = models.DateTimeField(default=timezone.now)

    _position: Position[Any] | None = None

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="one_per_number")]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"

    @cached_property
    def events(self) -> list[Event]:
        self.check_format()
        return unpack_events(self.packed_events)

    @cached_property
    def scene(self) -> Scene:
        self.check_format()
        scene: Scene = unpack(self.packed_scene, Scene)
        return scene

    def position_in(self, game: AnyGame) -> Position[Any]:
        if self._position is None:
            self.check_format()
            self._position = unpack_position(game, self.packed_position)
        return self._position

    def remember(self, position: Position[Any], events: list[Event]) -> None:
        """Whoever has just packed these spares the next move unpacking them."""
        self._position, self.events = position, events

    def check_format(self) -> None:
        """Migrations bring old rows up to date, so any other was written by a later version."""
        if self.format != FORMAT:
            raise UnknownFormat(self.format)
