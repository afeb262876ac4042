"""Something like a phone's photo of a barcode."""

import io

import numpy as np
import zxingcpp
from PIL import Image, ImageFilter


def barcode_photo(digits, *, tilt=30):
    """A squat, grey, slightly blurred EAN-13 on a wrapper, as a JPEG."""
    symbol = zxingcpp.create_barcode(digits, zxingcpp.BarcodeFormat.EAN13)
    bars = Image.fromarray(np.array(symbol.to_image(scale=4)))
    bars = bars.resize((bars.width, bars.width // 3)).point(lambda shade: 50 + shade * 2 // 3)
    photo = Image.new("L", (900, 700), 120)
    photo.paste(bars, (230, 270))
    photo = photo.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=120)
    photo.filter(ImageFilter.GaussianBlur(0.8)).convert("RGB").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()
