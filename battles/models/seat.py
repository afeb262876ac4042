from datetime import timedelta
from typing import Any, cast

import msgspec
from django.db import models
from django.utils import timezone

from armybuilder.models import Player
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.tokens import TOKEN_LENGTH
from battles.engine.eating import Eater, EatingPreference
from battles.engine.match import Preferences
from battles.models.battle import Battle

PRESENT_FOR = timedelta(seconds=45)  # An open page reports in every 20 seconds.


class Seat(models.Model):
    battle = models.ForeignKey(Battle, on_delete=models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="seats")
    bot = models.CharField(max_length=10, blank=True)  # Its level. It may stand in for `player`.
    invitation = models.CharField(max_length=TOKEN_LENGTH, blank=True, db_index=True)
    # A program's secret. Show it only to whoever seated the program.
    token = models.CharField(max_length=TOKEN_LENGTH, blank=True, default="")
    is_open = models.BooleanField(default=False)
    is_public = models.BooleanField(default=False, db_default=False)  # An open challenge.
    has_agreed = models.BooleanField(default=True)  # Not yet, in somebody else's rematch.
    may_decline = models.BooleanField(default=False)  # That rematch, until they play in it.
    had_stand_in = models.BooleanField(default=False)  # A bot has played for its player.
    has_left = models.BooleanField(default=False)  # Gave up, while others may play on.
    entry = models.JSONField(null=True)

    orders = models.JSONField(default=dict)
    feeds = models.CharField(max_length=10, default="me")

    cheer = models.CharField(max_length=20, blank=True, default="", db_default="")  # The last.
    cheered_at = models.DateTimeField(null=True)

    seen_at = models.DateTimeField(null=True)
    seen_number = models.PositiveIntegerField(default=0)
    taken_at = models.DateTimeField(null=True)  # If it was open.
    alerted_to = models.DateTimeField(null=True)  # When the last thing that was alerted happened.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="one_per_seat")]

    def __str__(self) -> str:
        return self.name

    @property
    def typed_entry(self) -> Any:
        return msgspec.convert(self.entry, self.battle.ruleset.game.entry_type)

    @property
    def has_entry(self) -> bool:
        """An open seat has one only if a program chose it for the friend whom it invites."""
        return not self.is_open or self.entry is not None

    @property
    def allergies(self) -> list[str]:
        return self.player.allergies if self.player else []

    @property
    def is_program(self) -> bool:
        return bool(self.token)

    @property
    def has_stand_in(self) -> bool:
        return bool(self.bot) and (self.player_id is not None or self.is_program)

    @property
    def preferences(self) -> Preferences:
        """Without allergies: everyone sees what the match does, so it must not know them."""
        diner = EatingPreference(cast(Eater, self.feeds))
        if self.bot or self.is_program:
            return Preferences(dict.fromkeys(self.battle.ruleset.game.reactions, "ask"), diner)
        return Preferences(self.orders, diner)

    habits = preferences  # Its name in the first release.

    @property
    def is_present(self) -> bool:
        return self.seen_at is not None and timezone.now() - self.seen_at < PRESENT_FOR
