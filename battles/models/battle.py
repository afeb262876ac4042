import copy
import secrets
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Self

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from armybuilder.models import Player
from armybuilder.tokens import TOKEN_LENGTH, new_token
from battles.engine.contract import AnyGame, Ruleset
from battles.engine.dice import seed_hash
from battles.engine.match import Position
from battles.games import RULESETS
from battles.storage.packing import unpack_game

if TYPE_CHECKING:
    from battles.models.move import Move
    from battles.models.seat import Seat

SLOW_CLOCK = timedelta(hours=1)  # With this long for a turn, nobody waits at the table.


def new_seed() -> str:
    return secrets.token_hex(16)


class BattleQuerySet(models.QuerySet["Battle"]):
    def of(self, player: Player) -> Self:
        """Those that a player hosts or sits at."""
        seated = self.model.objects.filter(seats__player=player).values("pk")
        return self.filter(models.Q(host=player) | models.Q(pk__in=seated))

    def most_pressing_for(self, player: Player) -> Self:
        """A player's battles: those that wait for them, then the unfinished, newest first.

        A rematch that was called off stays only in the list of whoever asked for it. Lessons
        have a list of their own.
        """
        waiting = self.model.objects.filter(
            seats__number=models.F("waiting_on"), seats__player=player, seats__bot=""
        )
        return (
            self.of(player)
            .filter(models.Q(is_called_off=False) | models.Q(host=player), lesson="")
            .annotate(
                your_turn=models.Q(pk__in=waiting.values("pk")),
                finished=models.Q(status=Battle.Status.OVER),
            )
            .order_by("-your_turn", "finished", "-waiting_since")
        )

    def load(self, battle_id: str) -> "Battle":
        """With all that playing it and showing its frame read, so that they make no query.

        Raises `DoesNotExist`, also if it is deleted meanwhile.
        """
        battle = self.get(pk=battle_id)
        # A seat's entry is a whole army, which play reads from the frozen setup instead.
        battle.seating = list(battle.seats.defer("entry"))
        models.prefetch_related_objects([battle], "rematch")
        # One of `battle.moves` would refer back to the battle, and each keep the other in memory.
        moves = battle.moves.model.objects.filter(battle=battle_id)
        if battle.number and (latest := moves.filter(number=battle.number).first()):
            battle.latest = latest
        elif battle.number or not battle.seating:
            raise Battle.DoesNotExist
        return battle

    def waiting_on_bots(self) -> Self:
        return self.filter(seats__number=models.F("waiting_on"), seats__bot__gt="")


class Battle(models.Model):
    """A table. Its address is the link to watch it; seats go by who is looking."""

    class Status(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        OVER = "over"

    class Table(models.TextChoices):
        ONLINE = "online"
        REAL = "real"

    id = models.CharField(max_length=TOKEN_LENGTH, primary_key=True, default=new_token)
    game_id = models.CharField(max_length=20)
    table = models.CharField(max_length=10, choices=Table, default="online", db_default="online")
    host = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="hosted")
    house_rules = models.JSONField()
    turn_clock = models.DurationField(null=True, blank=True)
    seed = models.CharField(max_length=32, default=new_seed)
    # Frozen when the last seat is taken: what the seats brought, and what the rules made of it.
    packed_setup = models.BinaryField(default=b"")
    packed_derived = models.BinaryField(default=b"")
    rules_version = models.PositiveSmallIntegerField(default=1)
    rematch = models.OneToOneField("self", null=True, on_delete=models.SET_NULL, related_name="+")
    lesson = models.CharField(max_length=40, blank=True, default="", db_default="")  # Its id.
    created = models.DateTimeField(default=timezone.now)

    # Where the log stands, kept here so that lists of battles need not read it.
    status = models.CharField(max_length=10, choices=Status, default=Status.LOBBY)
    number = models.PositiveIntegerField(default=0)
    waiting_on = models.PositiveSmallIntegerField(null=True)
    winners = models.JSONField(default=list)
    waiting_since = models.DateTimeField(default=timezone.now)
    is_called_off = models.BooleanField(default=False)  # A rematch, declined or withdrawn.
    # Counts the changes that are not moves, by which a copy in memory is known to be out of date.
    revision = models.PositiveIntegerField(default=0, db_default=0)

    objects = BattleQuerySet.as_manager()

    def __str__(self) -> str:
        names = [seat.name for seat in self.seating]
        return f"{self.ruleset.name}: {(' v ' if len(names) == 2 else ', ').join(names)}"

    def get_absolute_url(self) -> str:
        return reverse("battles:table", args=[self.id])

    def successor(self) -> Self:
        """A copy to apply the next move to. It takes over the seats, so this one can be freed."""
        twin = copy.copy(self)
        for seat in self.seating:
            seat.battle = twin
        return twin

    def lock(self) -> None:
        """To change a battle or its seats: hold the row until the transaction ends, and read
        them afresh.

        Lock a player before a battle, never after. Raises `DoesNotExist` if it was deleted.
        """
        Battle.objects.filter(pk=self.pk).update(revision=models.F("revision") + 1)
        self.refresh_from_db(from_queryset=Battle.objects.select_for_update())
        self.seating = list(self.seats.select_for_update())
        vars(self).pop("latest", None)

    @property
    def ruleset(self) -> Ruleset:
        return RULESETS[self.game_id]

    @property
    def is_real(self) -> bool:
        return self.table == self.Table.REAL

    @property
    def has_slow_clock(self) -> bool:
        return self.turn_clock is not None and self.turn_clock >= SLOW_CLOCK

    @cached_property
    def game(self) -> AnyGame:
        return unpack_game(self.game_id, bytes(self.packed_setup), bytes(self.packed_derived))

    @property
    def typed_house_rules(self) -> Any:
        return msgspec.convert(self.house_rules, self.ruleset.game.house_rules_type)

    @property
    def seed_hash(self) -> str:
        return seed_hash(self.seed)

    @cached_property
    def seating(self) -> list["Seat"]:
        return list(self.seats.all())

    @cached_property
    def latest(self) -> "Move":
        return self.moves.get(number=self.number)

    @property
    def position(self) -> Position[Any]:
        return self.latest.position_in(self.game)

    @property
    def waiting_seat(self) -> "Seat | None":
        return None if self.waiting_on is None else self.seating[self.waiting_on]

    @property
    def host_seat(self) -> "Seat | None":
        hosts = (seat for seat in self.seating if seat.player_id and seat.player_id == self.host_id)
        return next(hosts, None)

    @property
    def result(self) -> str:
        if self.is_called_off:
            return "Called off"
        names = [self.seating[seat].name for seat in self.winners]
        return (
            f"{' and '.join(names)} {'wins' if len(names) == 1 else 'win'}" if names else "A draw"
        )

    @property
    def is_on_offer(self) -> bool:
        """Whether this is a rematch in which somebody who was asked has yet to play."""
        return self.status != self.Status.OVER and any(seat.may_decline for seat in self.seating)

    @property
    def standing_rematch(self) -> "Battle | None":
        return None if self.rematch is None or self.rematch.is_called_off else self.rematch

    @property
    def deadline(self) -> datetime | None:
        """When the turn clock runs out for the person who is to decide."""
        seat = self.waiting_seat
        if self.turn_clock and seat and seat.has_agreed and not seat.bot:
            deadline: datetime = self.waiting_since + self.turn_clock
            return deadline
        return None

    @property
    def out_of_time(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now()

    def seats_of(self, player: Player | None) -> list["Seat"]:
        return [seat for seat in self.seating if player and seat.player_id == player.pk]

    def is_hosted_by(self, player: Player | None) -> bool:
        return player is not None and self.host_id == player.pk

    def seats_of_others(self, player: Player) -> list["Seat"]:
        return [seat for seat in self.seating if seat.player_id not in (None, player.pk)]

    def offers_hints_to(self, player: Player | None) -> bool:
        """Only against the site's own bots: a person or a program would be at a disadvantage."""
        own = self.seats_of(player)
        opponents = [self.seating[n] for seat in own for n in self.game.opponents(seat.number)]
        return bool(own) and all(seat.bot and not seat.has_stand_in for seat in opponents)

    def is_shared_beyond(self, player: Player) -> bool:
        """Whether anybody else has begun to play here, and so has a stake in keeping it."""
        has_begun = self.status != self.Status.LOBBY and not self.is_called_off
        return has_begun and bool(self.seats_of_others(player))

    def can_be_deleted_by(self, player: Player | None) -> bool:
        return (
            player is not None and self.is_hosted_by(player) and not self.is_shared_beyond(player)
        )

    def waits_on(self, player: Player | None) -> bool:
        seat = self.waiting_seat
        return seat is not None and not seat.bot and seat in self.seats_of(player)

    def takes_taps_from(self, player: Player | None) -> bool:
        """People at a real table sit together, so any of their phones may answer for all."""
        if self.is_real and (seat := self.waiting_seat) and not seat.is_program:
            return bool(self.seats_of(player))
        return self.waits_on(player)
