"""Reads the nutrition panel in a photograph."""

from importlib.util import find_spec

from PIL import Image

from armybuilder.rules.labels.panels.reading import Reading, read_panel
from armybuilder.snacks.photos.opening import UnreadablePhoto
from armybuilder.snacks.photos.worker import WORKER

HOW_TO_INSTALL = (
    "Reading a label from a photo needs the extra “ocr”, of about 400 MB. Whoever runs this server "
    'can add it with: pip install ".[ocr]"'
)


def can_read_panels() -> bool:
    return all(map(find_spec, ["onnxruntime", "rapidocr"]))


def panel_of(photo: Image.Image) -> tuple[Reading, Image.Image]:
    """What the panel says, and a picture of it to check that against."""
    if not can_read_panels():
        raise UnreadablePhoto(HOW_TO_INSTALL)
    looks = WORKER.look_at(photo)
    if not looks or not (reading := read_panel(looks.boxes)):
        raise UnreadablePhoto(
            "No nutrition panel could be read. Try closer and flatter, with no glare."
        )
    return reading, looks.picture
