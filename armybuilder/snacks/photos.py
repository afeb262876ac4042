"""Reads the barcode in a photograph."""

from typing import IO

import zxingcpp
from PIL import Image

from armybuilder.rules.labels.barcodes import read_barcode

MOST_PIXELS = 30_000_000  # Once decoded, which for a JPEG is at a fraction of its size.
_FILE_TYPES = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_SYMBOLS = zxingcpp.barcode_formats_from_str("EAN-13,EAN-8,UPC-A,UPC-E")
# The reader scans rows and columns only. The longest side in pixels, and the turn in degrees.
_ATTEMPTS = (
    *((1600, turn) for turn in (0, 45, 22, 68)),
    *((4096, turn) for turn in (0, 11, 79, 34, 56, 22, 68, 45)),
)


class UnreadablePhoto(ValueError):
    """Its message is for the player."""


def barcode_in(file: IO[bytes]) -> str:
    photo = _greyscale(file)
    sized: dict[int, Image.Image] = {}
    for side, turn in _ATTEMPTS:
        if side not in sized:
            sized[side] = photo.copy()
            sized[side].thumbnail((side, side), Image.Resampling.BILINEAR)
        turned = sized[side].rotate(turn, Image.Resampling.BILINEAR, expand=True, fillcolor=255)
        for symbol in zxingcpp.read_barcodes(turned, formats=_SYMBOLS):
            if barcode := read_barcode(symbol.text):
                return barcode
    raise UnreadablePhoto("No barcode could be read. Try closer and flatter, or type its digits.")


def _greyscale(file: IO[bytes]) -> Image.Image:
    too_large = UnreadablePhoto("That photo has too many pixels. Try a smaller one.")
    try:
        photo = Image.open(file, formats=_FILE_TYPES)
        photo.draft("L", (2000, 2000))
        if photo.width * photo.height <= MOST_PIXELS:
            return photo.convert("L")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        raise UnreadablePhoto("That is not a JPEG, PNG or WebP photo.") from error
    raise too_large
