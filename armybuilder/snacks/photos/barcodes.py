"""Reads the barcode in a photograph.

One check digit lets one misreading in ten through, and that is another product's code. So bars are
read many times, enlarged, sharpened and tilted in different ways, and the readings vote.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter

from armybuilder.rules.labels.barcodes import read_barcode, read_product_link
from armybuilder.snacks.photos.opening import LONGEST_SIDE, UnreadablePhoto, scaled, shrunk

_BARS = zxingcpp.barcode_formats_from_str("EANUPC,DataBar")
_SQUARES = zxingcpp.barcode_formats_from_str("QRCode,DataMatrix")

# Where to look for bars, which are only found along rows and columns: the longest side in pixels,
# the shades, and the turn in degrees. Bars on red or orange stand out in the red channel.
_FRAME_SEARCHES = [(1600, "grey", 0), (1600, "red", 0), (1600, "grey", 45)]
_SEARCHES = [
    *_FRAME_SEARCHES,
    (LONGEST_SIDE, "grey", 0),
    *((1600, "red", turn) for turn in (45, 22, 68, 11, 79, 34, 56)),
    *((1600, "grey", turn) for turn in (22, 68)),
    *((2800, "grey", turn) for turn in (45, 22, 68)),
]

_CLOSE_UP_SIDE = 640
_ENLARGED_SIDE = 1200
_TILTS = (0, 90, -6, 6, 84, 96, -3, 3, -12, 12)
_SHARPENINGS = ((1, 200), (0, 0), (2.5, 200), (1.5, 300))  # A radius in pixels, and a percentage.

_LEAST_VOTES = 3
_LEAD = 3  # The winner has over this many times the votes of any other code.
_UNOPPOSED_VOTES = 8


def barcode_in(photo: Image.Image, *, is_frame: bool = False) -> str:
    """A frame of a live camera gets less effort, as another is on its way."""
    if barcode := _square_code(shrunk(photo, 2048)):
        return barcode
    votes: Counter[str] = Counter()
    if close_up := _close_up(photo, _FRAME_SEARCHES if is_frame else _SEARCHES):
        votes = _votes(close_up)
    if not _winner(votes) and not is_frame:  # Blurred bars are only found once they are sharpened.
        votes += _votes(photo.convert("L"))
    if barcode := _winner(votes):
        return barcode
    if len(votes) > 1:
        raise UnreadablePhoto(
            "That read as more than one barcode. Try again with just one, closer and sharper."
        )
    raise UnreadablePhoto("No barcode could be read. Try closer and flatter, or type its digits.")


def _square_code(photo: Image.Image) -> str | None:
    """These correct their own errors. Most are adverts, or lot numbers, and name no product."""
    symbols = zxingcpp.read_barcodes(photo.convert("L"), formats=_SQUARES)
    codes = {read_product_link(symbol.text) for symbol in symbols} - {None}
    return codes.pop() if len(codes) == 1 else None


def _close_up(photo: Image.Image, searches: Sequence[tuple[int, str, int]]) -> Image.Image | None:
    """The part of the photo that has bars in it, turned so that they can be read."""
    shades = {"grey": photo.convert("L"), "red": photo.getchannel("R")}
    sized: dict[tuple[int, str], Image.Image] = {}
    for side, shade, turn in searches:
        if (side, shade) not in sized:
            sized[side, shade] = shrunk(shades[shade], side)
        turned = _turned(sized[side, shade], turn)
        if symbols := zxingcpp.read_barcodes(turned, formats=_BARS):
            return turned.crop(_surroundings(symbols, turned))
    return None


def _surroundings(symbols: Sequence[Any], photo: Image.Image) -> tuple[int, int, int, int]:
    corners = [
        getattr(symbol.position, corner)
        for symbol in symbols
        for corner in ("top_left", "top_right", "bottom_left", "bottom_right")
    ]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    margin = max(max(xs) - min(xs), max(ys) - min(ys)) // 4
    return (
        max(0, min(xs) - margin),
        max(0, min(ys) - margin),
        min(photo.width, max(xs) + margin),
        min(photo.height, max(ys) + margin),
    )


def _votes(close_up: Image.Image) -> Counter[str]:
    votes: Counter[str] = Counter()
    for image, binarizer in _treatments(shrunk(close_up, _CLOSE_UP_SIDE)):
        symbols = zxingcpp.read_barcodes(
            image, _BARS, try_rotate=False, try_downscale=False, binarizer=binarizer
        )
        votes.update({code for symbol in symbols if (code := read_barcode(symbol.text))})
        if list(votes.values()) == [_UNOPPOSED_VOTES]:
            break
    return votes


def _treatments(close_up: Image.Image) -> Iterator[tuple[Image.Image, Any]]:
    scale = min(3, _ENLARGED_SIDE / max(close_up.size))
    lightings = [
        (scaled(close_up, scale), zxingcpp.Binarizer.LocalAverage),
        (scaled(_evenly_lit(close_up), scale), zxingcpp.Binarizer.FixedThreshold),
    ]
    for tilt, (image, binarizer) in product(_TILTS, lightings):
        squashed = _turned(image, tilt).reduce((1, 3))  # Averaging along the bars takes noise out.
        for radius, percent in _SHARPENINGS:
            yield squashed.filter(ImageFilter.UnsharpMask(radius * scale, percent, 0)), binarizer


def _evenly_lit(image: Image.Image) -> Image.Image:
    """Without shadows or glare: mid-grey is the average shade round about."""
    around = np.asarray(image.filter(ImageFilter.BoxBlur(max(image.size) / 16)), float)
    return Image.fromarray((np.asarray(image) / (around + 1) * 128).clip(0, 255).astype(np.uint8))


def _winner(votes: Counter[str]) -> str | None:
    (code, most), (_, rival), *_ = [*votes.most_common(2), ("", 0), ("", 0)]
    return code if most >= _LEAST_VOTES and most > _LEAD * rival else None


def _turned(image: Image.Image, degrees: float) -> Image.Image:
    return image.rotate(degrees, Image.Resampling.BILINEAR, expand=True, fillcolor=255)
