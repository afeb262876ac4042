"""How each player has fared against other people."""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from armybuilder.models import Player
from armybuilder.rules.wording import counted
from battles.models import Battle, Seat


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    def __str__(self) -> str:
        if not any(self):
            return "No results yet"
        draws = f", {counted(self.draws, 'draw')}" if self.draws else ""
        return f"{counted(self.wins, 'win')}, {counted(self.losses, 'loss', 'losses')}{draws}"


def record_of(player: Player) -> Record:
    return records_of([player.pk])[player.pk]


def records_of(player_ids: Collection[int]) -> dict[int, Record]:
    """Read from the battles themselves. Bots, programs and one's own device do not count."""
    finished = Seat.objects.filter(
        player__in=player_ids, battle__status=Battle.Status.OVER, battle__is_called_off=False
    )
    # A person keeps their seat when a bot stands in, and a deleted one leaves it with no player.
    people = Seat.objects.filter(battle__in=finished.values("battle"), token="").exclude(
        player=None, bot__gt=""
    )
    has_won: dict[str, dict[int | None, bool]] = defaultdict(dict)
    drawn = set()
    for battle, player, number, winners in people.values_list(
        "battle", "player", "number", "battle__winners"
    ):
        has_won[battle][player] = has_won[battle].get(player, False) or number in winners
        if not winners:
            drawn.add(battle)

    results: dict[int | None, Counter[str]] = defaultdict(Counter)
    for battle, players in has_won.items():
        for person, won in players.items():
            if battle in drawn and len(players) > 1:
                results[person]["draws"] += 1
            elif len(set(players.values())) > 1:  # One person has beaten another.
                results[person]["wins" if won else "losses"] += 1
    return {player: Record(**results[player]) for player in player_ids}
