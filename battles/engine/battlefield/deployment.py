"""Setting an army down in its zone."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from battles.engine.battlefield.bases import overlaps, standing_problem
from battles.engine.battlefield.table import ZONE_DEPTH, Table
from battles.engine.contract import BadSetup
from battles.engine.dice import Dice
from battles.engine.events import Event, Pool
from battles.engine.geometry import INCH, Disc, Point

_ELBOW_ROOM = (2 * INCH, INCH // 2, 0)  # Tried in turn until the army fits.
_STEP = INCH // 4


def roll_off(names: Sequence[str], dice: Dice) -> tuple[int, Event]:
    """The seat that rolls higher, with ties rolled again."""
    rounds = [dice.pool(2)]
    while rounds[-1][0] == rounds[-1][1]:
        rounds.append(dice.pool(2))
    winner = int(rounds[-1][1] > rounds[-1][0])
    pools = tuple(
        Pool(name, tuple(faces[seat] for faces in rounds)) for seat, name in enumerate(names)
    )
    return winner, Event(f"{names[winner]} wins the roll-off.", winner, pools=pools)


def deployment_problem(table: Table, seat: int, base: Disc, others: Iterable[Disc]) -> str | None:
    """Why a base cannot be deployed here, if it cannot."""
    if problem := standing_problem(table, base, others):
        return problem
    if not table.in_zone(seat, base):
        return f'Deploy within {ZONE_DEPTH // INCH}" of your own edge.'
    return None


def line_up(table: Table, seat: int, radii: Sequence[int]) -> list[Point]:
    """A place for each base: well forward, the biggest in the middle. Raises `BadSetup`.

    No base reaches past the middle of the table, so the two armies never get in each other's way.
    """
    places = _formation(table.width, table.depth, tuple(radii))
    return [Point(table.width - x, y) if seat else Point(x, table.depth - y) for x, y in places]


@lru_cache(maxsize=256)
def _formation(width: int, depth: int, radii: tuple[int, ...]) -> tuple[Point, ...]:
    """Each centre, with y measured from the army's own edge."""
    if max(radii, default=0) <= depth // 4:
        for room in _ELBOW_ROOM:
            if (places := _pack(width, radii, room)) is not None:
                return places
    raise BadSetup(
        f'An army does not fit in its deployment zone, which is {width // INCH}" by '
        f'{ZONE_DEPTH // INCH}". Bring fewer or lighter units.'
    )


def _pack(width: int, radii: tuple[int, ...], room: int) -> tuple[Point, ...] | None:
    placed: dict[int, Disc] = {}
    spots: list[Point] = []
    previous_radius = None
    for index in sorted(range(len(radii)), key=lambda index: -radii[index]):
        radius = radii[index]
        if radius != previous_radius:  # Otherwise, what was too tight for the last still is.
            spots, previous_radius = _spots(width, radius, from_middle=room > 0), radius
        while spots and overlaps(Disc(spots[-1], radius + room), reversed(placed.values())):
            spots.pop()
        if not spots:
            return None
        placed[index] = Disc(spots.pop(), radius)
    return tuple(placed[index].centre for index in range(len(radii)))


def _spots(width: int, radius: int, *, from_middle: bool) -> list[Point]:
    """Every place in the zone for a base, the best last. Packing from one end wastes least."""
    across = list(range(radius, width - radius + 1, _STEP))
    if from_middle:
        across.sort(key=lambda x: -abs(x - width // 2))
    ranks = range(max(ZONE_DEPTH, radius), radius - 1, -2 * _STEP)
    return [Point(x, y) for y in reversed(ranks) for x in across]
