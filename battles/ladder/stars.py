"""What a win against a boss is worth, read from the first and last scenes of the battle."""

from typing import NamedTuple

from battles.engine.scenes import Scene

PLAYER, BOSS = 0, 1  # Their seats.


class Stars(NamedTuple):
    """Each is one star. Only a win earns any."""

    won: bool = False
    ate_everything: bool = False
    kept_half: bool = False

    @property
    def goals(self) -> list[tuple[str, bool]]:
        return list(zip(GOALS, self, strict=True))


GOALS = ("Win", "Win by eating the boss's whole army", "Win with at least half of your dice left")


def stars_for_win(first: Scene, last: Scene) -> Stars:
    return Stars(
        won=True,
        ate_everything=_dice(last, BOSS) == 0,
        kept_half=2 * _dice(last, PLAYER) >= _dice(first, PLAYER),
    )


def _dice(scene: Scene, seat: int) -> int:
    return sum(piece.health for piece in scene.pieces if piece.side == seat)
