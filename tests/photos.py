"""Something like a phone's photos of barcodes."""

import io

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter


def symbol(text, kind="EAN13", **options):
    made = zxingcpp.create_barcode(text, getattr(zxingcpp.BarcodeFormat, kind), **options)
    return Image.fromarray(np.array(made.to_image(scale=4)))


def saved(image, file_type="PNG", **options):
    image.save(file := io.BytesIO(), file_type, **options)
    return file.getvalue()


def barcode_photo(digits, *, tilt=30):
    """A squat, grey, slightly blurred EAN-13 on a wrapper, as a JPEG."""
    bars = symbol(digits)
    bars = bars.resize((bars.width, bars.width // 3)).point(lambda shade: 50 + shade * 2 // 3)
    photo = Image.new("L", (900, 700), 120)
    photo.paste(bars, (230, 270))
    photo = photo.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=120)
    return saved(photo.filter(ImageFilter.GaussianBlur(0.8)).convert("RGB"), "JPEG")
