"""Decoding a photo, whichever phone took it, within the server's limits."""

import base64
import io
import os
from typing import IO

import pillow_heif
from PIL import Image, ImageOps

from armybuilder.rules.limits import MAX_JPEG_BYTES, MAX_PHOTO_BYTES

LONGEST_SIDE = 4096
TOO_LARGE = (
    f"A photo may be {MAX_PHOTO_BYTES // 2**20} MB at most, "
    f"or {MAX_JPEG_BYTES // 2**20} MB as a JPEG."
)
# A JPEG is decoded at a fraction of its size. The others take memory for every pixel.
_MEGAPIXELS = {"JPEG": 210, "MPO": 210, "HEIF": 52, "AVIF": 52}
_OTHER_MEGAPIXELS = 30
_FILE_TYPES = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = max(_MEGAPIXELS.values()) * 10**6


class UnreadablePhoto(ValueError):
    """Its message is for the player."""


def open_photo(file: IO[bytes] | None) -> Image.Image:
    """In RGB, the way up that it was taken, and no larger than `LONGEST_SIDE`."""
    if file is None:
        raise UnreadablePhoto("No photo arrived. Try again.")
    is_jpeg = file.read(2) == b"\xff\xd8"
    if file.seek(0, os.SEEK_END) > (MAX_JPEG_BYTES if is_jpeg else MAX_PHOTO_BYTES):
        raise UnreadablePhoto(TOO_LARGE)
    file.seek(0)
    most = max(_MEGAPIXELS.values())
    try:
        photo = Image.open(file, formats=_FILE_TYPES)
        most = _MEGAPIXELS.get(photo.format or "", _OTHER_MEGAPIXELS)
        if photo.width * photo.height <= most * 10**6:
            return _decoded(photo)
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UnreadablePhoto(
            "That is not a JPEG, PNG, WebP, HEIC or AVIF photo, or it is damaged."
        ) from error
    raise UnreadablePhoto(f"That photo has too many pixels. The limit is {most} megapixels.")


def shrunk(photo: Image.Image, side: int) -> Image.Image:
    """To fit a square of that side, if it does not already."""
    scale = side / max(photo.size)
    return photo if scale >= 1 else scaled(photo, scale)


def scaled(photo: Image.Image, scale: float) -> Image.Image:
    size = max(1, round(photo.width * scale)), max(1, round(photo.height * scale))
    return photo.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)


def as_base64_jpeg(photo: Image.Image) -> str:
    photo.save(file := io.BytesIO(), "JPEG", quality=70)
    return base64.b64encode(file.getvalue()).decode()


def _decoded(photo: Image.Image) -> Image.Image:
    fraction = 3000 / max(photo.size)
    photo.draft("RGB", (int(photo.width * fraction) or 1, int(photo.height * fraction) or 1))
    ImageOps.exif_transpose(photo, in_place=True)
    if photo.mode == "I;16":  # Converting would clip its shades.
        photo = photo.point(lambda shade: shade / 256)
    if not photo.has_transparency_data:
        return shrunk(photo.convert("RGB"), LONGEST_SIDE)
    photo = shrunk(photo.convert("RGBA"), LONGEST_SIDE)
    return Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo).convert("RGB")
