"""A night, its shelf, its players and who met whom. Standings are worked out, and never stored."""

from datetime import timedelta
from functools import cached_property
from typing import Self, cast

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import Army, Player
from armybuilder.rules.armies.format_codes import read_format
from armybuilder.rules.armies.formats import Format
from armybuilder.rules.labels.allergens.diet import Diet
from armybuilder.rules.labels.label import Label
from armybuilder.rules.limits import MAX_NAME_LENGTH
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from armybuilder.tokens import TOKEN_LENGTH, new_token
from battles.engine.contract import Ruleset
from battles.games import RULESETS
from battles.models import Battle
from battles.nights.rules.limits import MAX_PLAYER_NAME_LENGTH
from battles.nights.rules.pairing import rounds_to_meet_all
from battles.nights.rules.shelf import one_diet
from battles.nights.rules.standings import Meeting, Result


class NightQuerySet(models.QuerySet["Night"]):
    def of(self, player: Player) -> Self:
        """Those that a player organises or has joined."""
        joined = Entrant.objects.filter(player=player).values("night")
        return self.filter(models.Q(organiser=player) | models.Q(pk__in=joined))


class Night(models.Model):
    """Its address is the invitation: whoever has it may watch and join."""

    class Table(models.TextChoices):
        ONLINE = "online", "On phones"
        REAL = "real", "At real tables, with a phone as referee"
        PAPER = "paper", "At real tables, on paper"

    class System(models.TextChoices):
        SWISS = "swiss", "Swiss"
        ALL = "all", "All against all"

    id = models.CharField(max_length=TOKEN_LENGTH, primary_key=True, default=new_token)
    organiser = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="nights")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    game_id = models.CharField(max_length=20)
    format_code = models.TextField(blank=True)  # Blank in a game without armies.
    table = models.CharField(max_length=10, choices=Table, default=Table.ONLINE)
    system = models.CharField(max_length=10, choices=System, default=System.SWISS)
    swiss_rounds = models.PositiveSmallIntegerField(default=3)
    round_minutes = models.PositiveSmallIntegerField(default=30)
    ruled_out = models.JSONField(default=list)  # Allergens, by id.
    allows_alcohol = models.BooleanField(default=False)

    expected_players = models.PositiveSmallIntegerField(default=8)  # To shop for.
    budget = models.PositiveIntegerField(null=True)  # In cents.
    currency = models.CharField(max_length=20, blank=True)

    round = models.PositiveSmallIntegerField(default=0)
    round_began = models.DateTimeField(default=timezone.now)
    is_over = models.BooleanField(default=False)
    facts = models.JSONField(null=True)  # Added up once, as it ends.
    changed = models.DateTimeField(default=timezone.now)

    objects = NightQuerySet.as_manager()

    class Meta:
        ordering = ["is_over", "-changed"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("nights:night", args=[self.id])

    def lock(self) -> None:
        """To change a night or anything of it: hold the row until the transaction ends, and read
        it afresh.

        Lock a player before a night, and a night before a battle. Raises `DoesNotExist`.
        """
        Night.objects.filter(pk=self.pk).update(changed=timezone.now())
        self.refresh_from_db()
        for name in ("format", "entrants", "pairings", "diet"):
            vars(self).pop(name, None)

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.game_id]

    @cached_property
    def format(self) -> Format | None:
        ruleset = ARMY_RULESETS.get(self.game_id)
        return read_format(self.format_code, ruleset.id) if ruleset else None

    @property
    def is_all_against_all(self) -> bool:
        return self.system == self.System.ALL

    @cached_property
    def entrants(self) -> dict[int, "Entrant"]:
        """By id, in the order that they came."""
        return {entrant.pk: entrant for entrant in self.entrant_set.all()}

    @property
    def present(self) -> list["Entrant"]:
        return [entrant for entrant in self.entrants.values() if not entrant.has_left]

    @cached_property
    def pairings(self) -> list["Pairing"]:
        rows = self.pairing_set.select_related("battle")
        pairings = list(rows.defer("battle__packed_setup", "battle__packed_derived"))
        for pairing in pairings:
            pairing.first = self.entrants[pairing.first_id]
            pairing.second = self.entrants[pairing.second_id] if pairing.second_id else None
        return pairings

    @property
    def this_round(self) -> list["Pairing"]:
        return [pairing for pairing in self.pairings if pairing.round == self.round]

    @property
    def meetings(self) -> list[Meeting]:
        return [Meeting(each.first_id, each.second_id, each.result) for each in self.pairings]

    @property
    def rounds(self) -> int:
        """How many there will be, as things stand."""
        if self.is_over:
            return self.round
        if self.is_all_against_all:
            present = [entrant.pk for entrant in self.present]
            return self.round + rounds_to_meet_all(present, self.meetings)
        return max(self.round, self.swiss_rounds)

    @property
    def seconds_left(self) -> int:
        ends = self.round_began + timedelta(minutes=self.round_minutes)
        return max(0, int((ends - timezone.now()).total_seconds()))

    @cached_property
    def diet(self) -> Diet:
        """Those who have left still count, or their going would show which allergy was theirs."""
        return self.diet_of_first(None)

    def diet_of_first(self, players: int | None) -> Diet:
        rows = self.entrant_set.values_list("allergies", "player__allergies")[:players]
        allergies = (each or () for row in rows for each in row)
        return one_diet(self.ruled_out, allergies, self.allows_alcohol)

    def is_organised_by(self, player: Player | None) -> bool:
        return player is not None and self.organiser_id == player.pk

    def entrant_of(self, player: Player | None) -> "Entrant | None":
        """Somebody who joined as a guest and as an account has two, until one of them leaves."""
        own = (each for each in self.entrants.values() if player and each.player_id == player.pk)
        return min(own, key=lambda entrant: entrant.has_left, default=None)


class ShelfSnack(models.Model):
    night = models.ForeignKey(Night, on_delete=models.CASCADE, related_name="shelf")
    data = models.JSONField()  # Its label, with the pack and price that the organiser typed.

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.label.name

    @property
    def label(self) -> Label:
        return msgspec.convert(self.data, Label)


class Entrant(models.Model):
    """Somebody at a night. One who has no phone has no `player`."""

    night = models.ForeignKey(Night, on_delete=models.CASCADE)
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="entries")
    name = models.CharField(max_length=MAX_PLAYER_NAME_LENGTH)
    allergies = models.JSONField(default=list)  # Only for somebody with no `player` to hold them.
    army = models.ForeignKey(Army, null=True, on_delete=models.SET_NULL, related_name="entries")
    dealt = models.JSONField(null=True)  # The army that they play if they have none of their own.
    has_left = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Pairing(models.Model):
    """Two players at one table in one round. With no `second`, it is a bye."""

    night = models.ForeignKey(Night, on_delete=models.CASCADE)
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, on_delete=models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, null=True, on_delete=models.CASCADE, related_name="+")
    battle = models.OneToOneField(
        Battle, null=True, on_delete=models.SET_NULL, related_name="pairing"
    )
    # It overrules the battle's own result, which is copied here as the round ends.
    recorded = models.CharField(max_length=10, blank=True)
    claim = models.CharField(max_length=10, blank=True)  # One player's word, yet to be confirmed.
    claimant = models.ForeignKey(Entrant, null=True, on_delete=models.CASCADE, related_name="+")

    class Meta:
        ordering = ["round", "table"]
        constraints = [
            models.UniqueConstraint(fields=["night", "round", "table"], name="one_per_table")
        ]

    def __str__(self) -> str:
        return " v ".join(entrant.name for entrant in self.sides)

    @property
    def sides(self) -> list[Entrant]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def result(self) -> Result:
        """Read afresh from the battle, since Undo at a real table can take an ending back."""
        if self.recorded or not self.battle or self.battle.status != Battle.Status.OVER:
            return cast(Result, self.recorded)
        by_winners: dict[tuple[int, ...], Result] = {(0,): "first", (1,): "second"}
        return by_winners.get(tuple(self.battle.winners), "draw")

    @property
    def choices(self) -> dict[str, str]:
        """Each result that it could have, in words."""
        return {"first": f"{self.first} won", "draw": "A draw", "second": f"{self.second} won"}

    @property
    def result_in_words(self) -> str:
        return self.choices.get(self.result, "")

    @property
    def claim_in_words(self) -> str:
        return self.choices.get(self.claim, "")
