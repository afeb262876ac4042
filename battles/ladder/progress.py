"""How far up the ladder a player has come, and starting their next battle on it."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from django.db.models import QuerySet

from armybuilder.models import Player
from armybuilder.rules.armies.army import Army
from battles import lobby
from battles.games import RULESETS
from battles.ladder.bosses import Boss, ladder
from battles.ladder.stars import GOALS, PLAYER, Stars
from battles.models import Battle, Challenge


class Rung(NamedTuple):
    """A boss, as one player stands with it."""

    number: int  # From 1.
    boss: Boss
    stars: int
    is_open: bool  # It is the first, or it or the one before it has been beaten.


@dataclass(frozen=True)
class Progress:
    rungs: list[Rung]

    @property
    def stars(self) -> int:
        return sum(rung.stars for rung in self.rungs)

    @property
    def most_stars(self) -> int:
        return len(GOALS) * len(self.rungs)

    @property
    def next(self) -> Rung | None:
        """The lowest boss that is unbeaten, or else the lowest with a star still to win."""
        unfinished = (rung for rung in self.rungs if rung.stars < len(GOALS))
        return min(unfinished, key=lambda rung: rung.stars > 0, default=None)

    def rung(self, boss_id: str) -> Rung | None:
        return next((rung for rung in self.rungs if rung.boss.id == boss_id), None)

    def above(self, rung: Rung) -> Rung | None:
        return self.rungs[rung.number] if rung.number < len(self.rungs) else None


class Result(NamedTuple):
    """What the end of a boss battle shows its player."""

    challenge: Challenge
    stars: Stars
    rung: Rung
    next: Rung | None  # The boss above, after a win.

    @property
    def rung_now(self) -> Rung:
        """With this battle's stars in place of the best."""
        return self.rung._replace(stars=sum(self.stars))


def progress_of(player: Player | None) -> Progress:
    best = Challenge.objects.filter(player=player).best_stars() if player else {}
    rungs: list[Rung] = []
    for number, boss in enumerate(ladder().bosses, 1):
        stars = best.get(boss.id, 0)
        rungs.append(Rung(number, boss, stars, not rungs or bool(stars or rungs[-1].stars)))
    return Progress(rungs)


def result_of(battle: Battle, player: Player | None) -> Result | None:
    """None unless this is the player's own battle against a boss."""
    own = Challenge.objects.filter(battle=battle, player=player)
    if not (challenge := own.first()):
        return None
    progress = progress_of(player)
    if not (rung := progress.rung(challenge.boss)):
        return None
    stars = own.stars_by_battle().get(battle.pk, Stars())
    return Result(challenge, stars, rung, progress.above(rung) if stars.won else None)


def under_way(player: Player, boss: Boss) -> QuerySet[Battle]:
    """The latest first."""
    against = Battle.objects.filter(challenge__player=player, challenge__boss=boss.id)
    return against.filter(status=Battle.Status.PLAYING).order_by("-created")


def fight(player: Player, boss: Boss, army: Army, army_key: str = "") -> Battle:
    """Begin a battle, or go back to the same one if it is under way. Raises `BadSetup`.

    The caller holds the player's lock, so a double tap begins one battle.
    """
    for battle in under_way(player, boss):
        if msgspec.convert(battle.seating[PLAYER].entry, Army) == army:
            return battle
    seats = [
        lobby.player_seat(player, player.name, army),
        lobby.bot_seat(boss.level, boss.army.as_army(), boss.name),
    ]
    battle = lobby.open_battle(RULESETS["warmunchies"], seats, host=player)
    Challenge.objects.create(player=player, boss=boss.id, battle=battle, army_key=army_key)
    return battle
