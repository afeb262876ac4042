"""One Open Food Facts product, from the service or a dump, and the label that it gives."""

import html
import math
import re
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from armybuilder.rules.labels.allergens.declaring import with_declared_allergens
from armybuilder.rules.labels.barcodes import read_barcode
from armybuilder.rules.labels.faction_guesses import DEFAULT_FACTION, guess_faction
from armybuilder.rules.labels.label import OPEN_FOOD_FACTS, Label
from armybuilder.rules.labels.serving.filed import with_filed_serving
from armybuilder.rules.labels.serving.reader import LONGEST_TEXT
from armybuilder.snacks.openfoodfacts.names import name_in, real_name
from armybuilder.snacks.openfoodfacts.nutrition import (
    Amounts,
    amounts_in_flat_map,
    amounts_in_sets,
    per_100g,
)
from armybuilder.snacks.openfoodfacts.values import as_amount, as_list, as_map, as_text

MOST_CATEGORIES = 12
LONGEST_TAG = 100
LONGEST_INGREDIENTS = 20_000
ALCOHOL_FREE_PERCENT = 0.5

_SNACK_CATEGORIES = {
    *("snacks", "sweet-snacks", "sugary-snacks", "salty-snacks", "confectioneries", "candies"),
    *("chocolates", "biscuits", "biscuits-and-cakes", "cookies", "crisps", "chips", "crackers"),
    *("popcorn", "bars", "nuts", "dried-fruits", "chewing-gum"),
    *("beverages", "alcoholic-beverages", "sodas", "beers"),
}
# The database adds each ingredient's family to the tags. These are wider than an allergen.
_INGREDIENT_FAMILIES = ("en:nut", "en:shellfish")
_PHOTOS = "https://images.openfoodfacts.org/images/products/"
_PHOTO_URL = re.compile(r"https?://\w+\.openfoodfacts\.org/images/products/(\d[\w/.-]+\.jpg)", re.A)
_MILLILITRES = re.compile(r"\d ?(?:[mcd]?l|fl|oza)\b", re.IGNORECASE)
_ABSENT = Raw(b"null")


class Product(Struct, frozen=True):
    """The few fields that matter. Decoding skips the rest, and leaves the bulky ones raw."""

    code: Any = None
    lang: Any = None
    product_name: Any = None
    brands: Any = None
    categories_tags: Any = None
    quantity: Any = None
    serving_size: Any = None
    serving_quantity: Any = None
    serving_quantity_unit: Any = None
    nutrition_data_per: Any = None
    nutrition: Raw = _ABSENT
    nutriments: Raw = _ABSENT
    allergens_tags: Any = None
    traces_tags: Any = None
    ingredients_text: Any = None
    ingredients_text_en: Any = None
    ingredients_tags: Any = None
    image_front_small_url: Any = None
    image_front_url: Any = None
    images: Raw = _ABSENT
    last_modified_t: Any = None

    @staticmethod
    def from_json(record: bytes | Raw) -> "Product":
        """Raises ValueError or RecursionError. Only a record with no name is read in full."""
        product = _decode_product(record)
        name = real_name(product.product_name) or name_in(_decoded(record))
        return replace(product, product_name=name)

    @property
    def barcode(self) -> str | None:
        return read_barcode(as_text(self.code))

    @property
    def name(self) -> str:
        return as_text(self.product_name)

    @property
    def brand(self) -> str:
        """A product lists the line before the company, and either may name the maker."""
        brands = as_list(self.brands)[:2]
        return as_text(", ".join(filter(None, map(real_name, brands))))

    @property
    def categories(self) -> list[str]:
        """From the widest to the narrowest, without their language."""
        tags = as_list(self.categories_tags)
        return [tag[:LONGEST_TAG].rpartition(":")[2] for tag in tags if isinstance(tag, str)]

    @property
    def revised(self) -> int:
        """When the record last changed, as a Unix time, or 0."""
        return int(min(as_amount(self.last_modified_t) or 0, 2**62))

    @property
    def is_snack_or_drink(self) -> bool:
        categories = self.categories
        if not _SNACK_CATEGORIES.isdisjoint(categories):
            return True
        # A category that the database knows comes with its parents. Any other says little.
        is_filed = len(categories) > 2
        return not is_filed and guess_faction(f"{self.brand} {self.name}", categories) is not None

    def label(self, barcode: str) -> Label | None:
        """None if the record is empty."""
        serving_text = as_text(self.serving_size, LONGEST_TEXT)
        stated_grams = as_amount(self.serving_quantity)
        name, brand, categories = self.name, self.brand, self.categories
        measures = f"{serving_text} {as_text(self.quantity)}"
        poured = self.serving_quantity_unit == "ml" or bool(_MILLILITRES.search(measures))
        faction = guess_faction(f"{brand} {name}", categories, poured=poured) or DEFAULT_FACTION
        label = Label(name=name, brand=brand, faction=faction)
        label = with_filed_serving(label, serving_text, stated_grams)
        amounts = self._amounts(label.serving_g, stated_grams)
        if not (name or brand or amounts or label.serving_g or label.pieces_per_serving):
            return None

        kept = categories[-MOST_CATEGORIES:]
        strong = faction == "alcohol" and amounts.get("alcohol", 0) > ALCOHOL_FREE_PERCENT
        if strong or "alcoholic-beverages" in categories:
            kept.insert(0, "alcoholic-beverages")
        label = replace(
            label,
            name=name or brand or f"Snack {barcode}",
            per_100g=per_100g(amounts),
            barcode=barcode,
            source=OPEN_FOOD_FACTS,
            allergens_compared=True,
            categories=tuple(dict.fromkeys(filter(None, map(as_text, kept)))),
            image_url=self._photo(barcode),
        )
        allergens, traces = _texts(self.allergens_tags), _texts(self.traces_tags)
        return with_declared_allergens(label, allergens, traces, self._ingredients())

    def _ingredients(self) -> str:
        """As printed, and as the database has put them into English from any language."""
        printed = dict.fromkeys(_texts([self.ingredients_text, self.ingredients_text_en]))
        english = [
            tag[3:]
            for tag in as_list(self.ingredients_tags)
            if isinstance(tag, str) and tag.startswith("en:") and tag not in _INGREDIENT_FAMILIES
        ]
        return " . ".join([*printed, ",".join(["", *english])])

    def _amounts(self, grams: float | None, stated_grams: float | None) -> Amounts:
        if sets := _decoded(self.nutrition):
            return amounts_in_sets(sets, grams)
        # Figures typed per serving were scaled by the database's own reading of that serving.
        misread = not math.isclose(grams or 0, stated_grams or 0, rel_tol=0.02)
        per_serving = self.nutrition_data_per == "serving"
        flat = _decoded(self.nutriments)
        return amounts_in_flat_map(flat, grams, typed_per_serving=per_serving, misread=misread)

    def _photo(self, barcode: str) -> str:
        """Always on today's host, which is the only one that pages may load from."""
        for url in (self.image_front_small_url, self.image_front_url):
            if match := _PHOTO_URL.fullmatch(as_text(url, 300)):
                return _PHOTOS + match[1]
        images = _decoded(self.images)
        fronts = as_map(as_map(images.get("selected")).get("front")) or {
            key[6:]: image for key, image in images.items() if key.startswith("front_")
        }
        language = min(fronts, key=lambda each: each != self.lang, default="")
        file = f"front_{language}.{as_text(as_map(fronts.get(language)).get('rev'))}.200.jpg"
        if not re.fullmatch(r"front_[a-z]{2,3}\.[0-9]+\.200\.jpg", file):
            return ""
        code = barcode.zfill(13)
        return f"{_PHOTOS}{code[:3]}/{code[3:6]}/{code[6:9]}/{code[9:]}/{file}"


_decode_product = msgspec.json.Decoder(Product).decode


def _decoded(raw: bytes | Raw) -> dict[str, Any]:
    try:
        return as_map(msgspec.json.decode(raw))
    except (ValueError, RecursionError):  # Such as a number too large to hold.
        return {}


def _texts(values: Any) -> list[str]:
    texts = (value for value in as_list(values) if isinstance(value, str))
    return [html.unescape(text[:LONGEST_INGREDIENTS]) for text in texts]
