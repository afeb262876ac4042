"""Barcodes, as people type them and as Open Food Facts files them."""

import re
import unicodedata

from stdnum import ean

_SEPARATORS = re.compile(r"[\s.\-‐-―]")


def read_barcode(text: str) -> str | None:
    """The normal form: no leading zeros, then padded to 8 or 13 digits. None if it is no code."""
    digits = _SEPARATORS.sub("", unicodedata.normalize("NFKC", text))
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
