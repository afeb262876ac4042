"""What a robot is made of, and the rolls that open a battle."""

from collections.abc import Sequence

from msgspec import Struct

from battles.engine.dice import Dice
from battles.engine.events import Event, Pool

MAX_ARMOR = 20
FIREPOWERS = range(8, 19)


class Stats(Struct, frozen=True):
    armor: int
    firepower: int
    speed: int

    @property
    def actions(self) -> int:
        return 1 + (self.speed >= 5) + (self.speed >= 9)

    @property
    def can_be_rolled(self) -> bool:
        speed_die = self.speed - (MAX_ARMOR - self.armor)
        return (
            11 <= self.armor <= MAX_ARMOR and self.firepower in FIREPOWERS and 1 <= speed_die <= 4
        )

    def __str__(self) -> str:
        return f"Armor {self.armor}, Firepower {self.firepower}, Speed {self.speed}"


class Design(Struct, frozen=True):
    """What a seat brings. A saved robot has its stats; a new one rolls them at the table."""

    name: str
    snack: str  # One of armybuilder.rules.labels.kinds.KINDS.
    stats: Stats | None = None


SAMPLES = (
    Design("Pepperonicus", "bear"),
    Design("Crust Bucket", "cookie"),
    Design("Mozzatron", "marshmallow"),
    Design("Anchovy Prime", "fish"),
    Design("Garlic Knot", "pretzel"),
    Design("Deep Dish", "pie"),
)


def roll_stats(dice: Dice) -> tuple[Stats, tuple[Pool, ...]]:
    armor_die, firepower_dice, speed_die = dice.roll(10), dice.pool(2), dice.roll(4)
    armor = armor_die + 10
    stats = Stats(armor, sum(firepower_dice) + 6, speed_die + MAX_ARMOR - armor)
    return stats, (
        Pool("Armor, d10 + 10", (armor_die,), sides=10),
        Pool("Firepower, 2d6 + 6", tuple(firepower_dice)),
        Pool(f"Speed, d4 + {MAX_ARMOR - armor}", (speed_die,), sides=4),
    )


def roll_initiative(names: Sequence[str], dice: Dice) -> tuple[tuple[int, ...], Event]:
    """Seats from highest roll to lowest. Those who tie roll again for the places they share."""
    rolls = [[dice.roll()] for _ in names]
    while tied := [faces for faces in rolls if rolls.count(faces) > 1]:
        for faces in tied:
            faces.append(dice.roll())
    order = tuple(sorted(range(len(names)), key=rolls.__getitem__, reverse=True))
    return order, Event(
        f"Order of turns: {', then '.join(names[seat] for seat in order)}.",
        rule="initiative",
        pools=tuple(
            Pool(names[seat] + (", after a tie" if rolls[seat][1:] else ""), tuple(rolls[seat]))
            for seat in order
        ),
    )
