"""What a wrapper says about a snack. This is the `snack` object of the army file."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

USDA = "usda"
OPEN_FOOD_FACTS = "openfoodfacts"
TYPED = "typed"


class Label(Struct, frozen=True, kw_only=True):
    """Unknown is never zero: it is None, or a key that `per_100g` lacks."""

    name: str
    brand: str = ""
    faction: str = "confection"
    serving_g: float | None = None
    pieces_per_serving: float | None = None
    estimated: bool = False  # The count is of typical pieces: the wrapper gave none.
    doubted_serving: str = ""  # What the source gave for `serving_g`, if that was unbelievable.
    per_100g: dict[str, float] = {}
    barcode: str | None = None
    source: str = ""  # Whom to credit: one of the three above.
    allergens: tuple[str, ...] | None = None  # Such as "milk". None is "check the pack".
    traces: tuple[str, ...] | None = None
    other_allergens: tuple[str, ...] = ()  # Declared, but not recognised: as the source wrote them.
    checked_allergens: tuple[str, ...] = ()  # Such others, once a player has read the pack.
    found_allergens: tuple[str, ...] = ()  # Known to be there, although `allergens` is None.
    # An Open Food Facts list can be short, until it is compared with the ingredients or the pack.
    allergens_compared: bool = False
    categories: tuple[str, ...] = ()  # Such as "gummi-candies"; they sharpen suggestions.
    image_url: str = ""
    maker: str | None = None  # The player's choice of unique faction; "" is none, None is "guess".
    corrected: bool = False  # A player changed the figures that `source` gave.
    style: Literal["us", "eu"] | None = None  # The form it was typed in: per serving, or per 100 g.
    # One player's pack, so these are only ever on an army's copy of a label.
    pack_g: float | None = None
    pack_price: int | None = None  # In cents.

    @property
    def piece_grams(self) -> Fraction | None:
        if not self.serving_g or not self.pieces_per_serving:
            return None
        return _quotient(self.serving_g, self.pieces_per_serving)

    def per_serving(self, key: str) -> Fraction | None:
        """The exact amount of a nutrient in one serving."""
        if not self.serving_g or key not in self.per_100g:
            return None
        return exact(self.per_100g[key]) * exact(self.serving_g) / 100


@lru_cache(maxsize=4096)  # Fractions are slow, and pricing a unit asks this many times.
def _quotient(dividend: float, divisor: float) -> Fraction:
    return exact(dividend) / exact(divisor)


@lru_cache(maxsize=4096)
def exact(number: float) -> Fraction:
    """The decimal or the third that was written, not the binary float nearest to it."""
    return Fraction(str(number)).limit_denominator(10**9)
