from typing import Any

from django.db import models
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from armybuilder.models import Player
from armybuilder.tokens import TOKEN_LENGTH
from battles.ladder.stars import PLAYER, Stars, stars_for_win
from battles.models.battle import Battle
from battles.models.move import Move


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def stars_by_battle(self) -> dict[str, Stars]:
        """For those whose battle the player won, with no bot standing in."""
        won = self.filter(
            battle__winners=[PLAYER],
            battle__seats__number=PLAYER,
            battle__seats__had_stand_in=False,
        )
        ends = Move.objects.filter(
            models.Q(number=1) | models.Q(number=models.F("battle__number")),
            battle__in=won.values("battle"),
        )
        moves = list(ends.only("battle", "format", "packed_scene").order_by("battle", "number"))
        return {
            first.battle_id: stars_for_win(first.scene, last.scene)
            for first, last in zip(moves[::2], moves[1::2], strict=True)
        }

    def best_stars(self) -> dict[str, int]:
        """The most that one battle earned, by the id of each boss that has been beaten."""
        # Read first: a battle that is deleted between the two queries has then kept its stars.
        earned = self.stars_by_battle()
        best: dict[str, int] = {}
        for boss, battle_id, kept in self.values_list("boss", "battle", "kept_stars"):
            if stars := kept or sum(earned.get(battle_id, ())):
                best[boss] = max(stars, best.get(boss, 0))
        return best


class Challenge(models.Model):
    """One battle against a boss of the ladder. A rematch has none, and so earns no stars."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="challenges")
    boss = models.SlugField(db_index=False)
    battle = models.OneToOneField(Battle, null=True, on_delete=models.SET_NULL)
    # The id of the army that the player chose, to offer again. Empty for the ready army.
    army_key = models.CharField(max_length=TOKEN_LENGTH, blank=True)
    # Stars are read from the battle while it exists, and are copied here as it is deleted.
    kept_stars = models.PositiveSmallIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    objects = ChallengeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Challenge to {self.boss}"


@receiver(pre_delete, sender=Battle)
def keep_stars(instance: Battle, **kwargs: Any) -> None:
    challenge = Challenge.objects.filter(battle=instance)
    if stars := challenge.stars_by_battle().get(instance.pk):
        challenge.update(kept_stars=sum(stars))
    else:
        challenge.delete()
