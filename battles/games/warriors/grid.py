"""The grid. A set of squares is an integer with a bit for each, so that bots can look ahead."""

from collections.abc import Iterable, Iterator

from battles.engine.grid import Square

SquareSet = int


class Grid:
    """Seat 0 sits at the bottom edge and seat 1 at the top."""

    def __init__(self, size: int, *, diagonals: bool) -> None:
        self.size = size
        self.diagonals = diagonals
        # A spare bit ends each row, so that a sideways shift cannot wrap round to the next.
        self._row = size + 1
        self.bit = {
            Square(x, y): 1 << (y * self._row + x) for y in range(size) for x in range(size)
        }
        self._square = {bit: square for square, bit in self.bit.items()}
        self.everywhere = sum(self._square)

    def area(self, squares: Iterable[Square]) -> SquareSet:
        return sum(self.bit[square] for square in squares)

    def squares(self, area: SquareSet) -> Iterator[Square]:
        """In reading order."""
        while area:
            lowest = area & -area
            yield self._square[lowest]
            area ^= lowest

    def holds(self, area: SquareSet, square: Square) -> bool:
        return bool(area & self.bit.get(square, 0))

    def spread(self, area: SquareSet) -> SquareSet:
        """An area and all its neighbours."""
        wide = area | area << 1 | area >> 1
        tall = wide if self.diagonals else area
        return (wide | tall << self._row | tall >> self._row) & self.everywhere

    def around(self, square: Square) -> SquareSet:
        return self.spread(self.bit[square]) ^ self.bit[square]

    def distance(self, a: Square, b: Square) -> int:
        """Steps on an empty board."""
        across, down = abs(a.x - b.x), abs(a.y - b.y)
        return max(across, down) if self.diagonals else across + down

    def depth(self, square: Square, seat: int) -> int:
        """How many rows a square lies beyond a seat's nearest."""
        return square.y if seat else self.size - 1 - square.y

    def nearest_rows(self, seat: int, count: int) -> SquareSet:
        rows = (1 << count * self._row) - 1
        return (rows if seat else rows << (self.size - count) * self._row) & self.everywhere

    def in_enemy_half(self, square: Square, seat: int) -> bool:
        """The middle row of an odd board is in neither half."""
        return self.depth(square, 1 - seat) < self.size // 2
