"""How a battle ended, for its log, its replay and a player's download."""

from msgspec import Struct

from battles.models import Battle


class Verdict(Struct, frozen=True):
    winners: tuple[int, ...]
    headline: str  # "Ann wins".
    reason: str
    standings: tuple[str, ...]  # For each seat: "Ann: 120 points".


def verdict_of(battle: Battle) -> Verdict | None:
    """Read from the last position, which every finished battle has, however old."""
    if battle.status != Battle.Status.OVER:
        return None
    position = battle.position
    assert position.outcome is not None
    standings = zip(battle.seating, battle.latest.scene.standings, strict=False)
    return Verdict(
        position.outcome.winners,
        battle.result,
        position.outcome.reason,
        tuple(f"{seat.name}: {standing}" for seat, standing in standings if standing),
    )
