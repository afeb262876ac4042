"""Barcodes, as people type them and as Open Food Facts files them."""

import re
import unicodedata

from stdnum import ean

_SEPARATORS = re.compile(r"[\s.\-‐-―]")
# GS1's field 01 is the product's number. A scanner may leave out the brackets, or add a prefix.
_GS1_STRING = re.compile(r"(?:.*\(01\)|(?:\][a-z][0-9])?01)([0-9]{14})", re.IGNORECASE)
_DIGITAL_LINK = re.compile(r"/(?:01|gtin)/([0-9]{8}|[0-9]{12,14})(?![^/?#\s])", re.IGNORECASE)
_OPEN_FOOD_FACTS_LINK = re.compile(
    r"\bopenfoodfacts\.(?:org|net)/\S*?(?:/|\bcode=)([0-9]{4,24})(?![^/?#&.\s])", re.IGNORECASE
)
_LONGEST = 500


def read_barcode(text: str) -> str | None:
    """The normal form: no leading zeros, then padded to 8 or 13 digits. None if it is no code."""
    if len(text) <= 14 and (barcode := _normal(text)):  # More digits may be a GS1 string.
        return barcode
    return read_product_link(text) or _normal(_unspaced(text))


def read_product_link(text: str) -> str | None:
    """The barcode in a GS1 string, a GS1 Digital Link, or an Open Food Facts product's address."""
    text = text[:_LONGEST]
    if link := _OPEN_FOOD_FACTS_LINK.search(text):
        return _normal(link[1])
    gs1 = _DIGITAL_LINK.search(text) or _GS1_STRING.match(_unspaced(text))
    return _normal(gs1[1]) if gs1 and ean.is_valid(gs1[1]) else None


def _unspaced(text: str) -> str:
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text))


def _normal(digits: str) -> str | None:
    if not re.fullmatch("[0-9]{4,24}", digits) or not (code := digits.lstrip("0")):
        return None
    return code.zfill(8 if len(code) <= 8 else 13)


def forms_of(barcode: str) -> list[str]:
    """A normal barcode, then its other form if it has one: UPC-E and UPC-A are filed apart."""
    if len(barcode) == 8:
        full = _expanded(barcode)
        other = full if barcode[0] in "01" and ean.is_valid(full) else None
    else:
        full = barcode.removeprefix("0")
        middles = [
            full[1:3] + full[8:11] + full[3],
            full[1:4] + full[9:11] + "3",
            full[1:5] + full[10] + "4",
            full[1:6] + full[10],
        ]
        shorts = (full[0] + middle + full[-1] for middle in middles if full[0] in "01")
        other = next((short for short in shorts if _expanded(short) == full), None)
    normal = read_barcode(other or "")
    return [barcode, normal] if normal and normal != barcode else [barcode]


def has_check_digit(barcode: str) -> bool:
    """False suggests a typo, although some real products are filed under such codes."""
    return any(ean.is_valid(form) for form in forms_of(barcode))


def _expanded(upc_e: str) -> str:
    """The last of the six middle digits says where the zeros were taken out."""
    middle, last = upc_e[1:6], upc_e[6]
    if last in "012":
        body = f"{middle[:2]}{last}0000{middle[2:]}"
    elif last in "34":
        body = f"{middle[: int(last)]}00000{middle[int(last) :]}"
    else:
        body = f"{middle}0000{last}"
    return upc_e[0] + body + upc_e[7]
