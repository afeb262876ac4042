"""The database's JSONL dump, one product a line."""

import codecs
from collections.abc import Iterator
from functools import partial
from io import BufferedIOBase

from armybuilder.rules.snacks.editions import Edition
from armybuilder.snacks.openfoodfacts.product import Product

LONGEST_LINE = 16 * 1024 * 1024


def read_dump(
    file: BufferedIOBase, *, everything: bool
) -> Iterator[tuple[int, Edition | ValueError | None]]:
    """Each line's number, and its label, its fault, or None for a food that is no snack."""
    read_line = partial(file.readline, LONGEST_LINE)
    for number, line in enumerate(iter(read_line, b""), 1):
        if len(line) == LONGEST_LINE:
            while line and not line.endswith(b"\n"):
                line = read_line()
            yield number, ValueError(f"it is longer than {LONGEST_LINE // 2**20} MB.")
        elif not line.isspace():
            try:
                yield number, _snack(line.removeprefix(codecs.BOM_UTF8), everything)
            except ValueError as error:
                yield number, error


def _snack(line: bytes, everything: bool) -> Edition | None:
    try:
        product = Product.from_json(line)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not a product: {error}.") from None
    if (barcode := product.barcode) is None:
        raise ValueError("it has no barcode.")
    if not (everything or product.is_snack_or_drink):
        return None
    if (label := product.label(barcode)) is None:
        raise ValueError(f"the product {barcode} is empty.")
    return Edition(label, product.revised)
