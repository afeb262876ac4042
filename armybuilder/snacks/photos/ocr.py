"""Recognising the text in a photo. This runs in a worker process, and needs the extra `ocr`."""

import cmath
import math
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from importlib.resources import files
from statistics import median
from typing import Any, NamedTuple

from PIL import Image

from armybuilder.rules.labels.panels.boxes import Box, tilt_of
from armybuilder.rules.labels.panels.locating import (
    figured_boxes,
    nutrient_boxes,
    panel_in,
    telling_boxes,
)
from armybuilder.snacks.photos.bends import bend_of
from armybuilder.snacks.photos.opening import scaled, shrunk

_SIDE = 1280
_TEXT_HEIGHT = 44  # In pixels. The recogniser does best near this.
_MOST_LINES = 400  # A page of a book has no panel, and would take long to say so.
_THREADS = 4
_CLEAR = 0.95  # Of the recogniser's score.


class Looks(NamedTuple):
    boxes: list[list[Box]]  # Of the whole photo, and of the panel alone.
    picture: Image.Image  # The panel, straightened and enlarged.


def look_at(photo: Image.Image) -> Looks | None:
    """A second look, straightened and enlarged, finds small figures and checks the first."""
    whole = scaled(photo, min(2, _SIDE / max(photo.size)))
    places = _places_in(whole)
    boxes = _read(whole, places)
    if _is_upside_down(whole, boxes):
        boxes = _read(whole, map(_upended, places))
    if not (telling := telling_boxes(boxes)):
        return None
    close_up, boxes = _close_up(photo, whole, boxes, tilt_of(telling))
    closer = _read_again(close_up, boxes)
    line = median(box.height for box in nutrient_boxes(closer) or telling)
    return Looks([boxes, list(_unstacked(close_up, closer, line))], _trimmed(close_up, closer))


def _close_up(
    photo: Image.Image, whole: Image.Image, boxes: list[Box], tilt: float
) -> tuple[Image.Image, list[Box]]:
    """The panel, straightened, and the boxes that were found in `whole` as they lie in that."""
    line = median(box.height for box in telling_boxes(boxes))
    for _ in range(2):
        level = [box.turned(-tilt) for box in boxes]
        panel = panel_in(level)
        zoom = min(_TEXT_HEIGHT / line, _SIDE / max(panel.width, panel.height))
        source = shrunk(photo, round(max(whole.size) * zoom))
        image = _cut(source, panel.turned(tilt), zoom, scale=source.width / whole.width)
        bend = bend_of(image, line * zoom)
        if abs(bend.slope) < 0.05:
            break
        tilt += math.atan(bend.slope)  # On a can, the names slope otherwise than the middle.
    moved = (box.within(panel, zoom) for box in level)
    return bend.straightened(image), [bend.straightened_box(box, image.size) for box in moved]


def _read_again(image: Image.Image, earlier: list[Box]) -> list[Box]:
    """A sentence that was read clearly is slow to read again, and has no figure to check."""
    figured = figured_boxes(earlier)
    prose = [
        box for box in earlier if box.score > _CLEAR and len(box.text) > 20 and box not in figured
    ]
    kept, places = set(), []
    for place in _places_in(image):
        if same := [box for box in prose if box.covers(place)]:
            kept.add(same[0])
        else:
            places.append(place)
    return [*_read(image, places), *sorted(kept)]


def _trimmed(image: Image.Image, boxes: list[Box]) -> Image.Image:
    if not nutrient_boxes(boxes):
        return image
    shown = figured_boxes(boxes)
    return image.crop(
        (
            max(0, min(box.left - box.height for box in shown)),
            max(0, min(box.y - 2 * box.height for box in shown)),
            min(image.width, max(box.right + box.height for box in shown)),
            min(image.height, max(box.y + box.height for box in shown)),
        )
    )


def _is_upside_down(image: Image.Image, boxes: list[Box]) -> bool:
    """Whether its longest lines read better that way. Some words are half legible either way."""
    if nutrient_boxes([box for box in boxes if box.score > _CLEAR]):
        return False
    lines = sorted(boxes, key=lambda box: box.width / box.height)[-5:]
    turned = _read(image, map(_upended, lines))
    return sum(box.score for box in turned) > sum(box.score for box in lines)


def _upended(box: Box) -> Box:
    return box._replace(angle=box.angle + math.pi)


def _unstacked(image: Image.Image, boxes: list[Box], line: float) -> Iterator[Box]:
    """In a tight table, two short figures, one above the other, are often found as one."""
    for box in boxes:
        halves = []
        if box.score < 0.9 and box.height > 1.25 * line and box.width < 3 * box.height:
            for y in (box.y - box.height * 0.2, box.y + box.height * 0.2):
                half = box._replace(y=y, height=box.height * 0.52, angle=0)
                halves.append(_read_line(image, half))
        yield from halves if halves and min(half.score for half in halves) > box.score else [box]


def _read(image: Image.Image, places: Iterable[Box]) -> list[Box]:
    with ThreadPoolExecutor(_THREADS) as threads:
        return list(threads.map(partial(_read_line, image), places))


def _read_line(image: Image.Image, box: Box) -> Box:
    found = _engine()(_cut(image, box, _TEXT_HEIGHT / box.height), use_det=False, use_rec=True)
    return box._replace(text=found.txts[0], score=found.scores[0])


def _cut(image: Image.Image, box: Box, zoom: float, scale: float = 1) -> Image.Image:
    """The box, level and enlarged. The image is `scale` times the one that the box was found in."""
    step = cmath.rect(scale / zoom, box.angle)
    corner = complex(box.x, box.y) * scale - complex(box.width, box.height) / 2 * zoom * step
    return image.transform(
        (math.ceil(box.width * zoom), math.ceil(box.height * zoom)),
        Image.Transform.AFFINE,
        (step.real, -step.imag, corner.real, step.imag, step.real, corner.imag),
        Image.Resampling.BICUBIC,
    )


def _places_in(image: Image.Image) -> list[Box]:
    """Where its lines of text are. They are not read yet."""
    if min(image.size) < 32:
        return []
    corners = _engine()(image, use_det=True, use_rec=False).boxes
    if corners is None or len(corners) > _MOST_LINES:
        return []
    places = list(map(_place, corners.tolist()))
    # A photo on its side has lines that run downwards, short ones too.
    is_sideways = sum(box.height - box.width for box in places) > 0
    return [
        box._replace(width=box.height, height=box.width, angle=box.angle + math.pi / 2)
        if (box.width < 1.5 * box.height if is_sideways else box.height >= 2.5 * box.width)
        else box
        for box in places
    ]


def _place(corners: list[list[float]]) -> Box:
    first, second, third, _ = (complex(*corner) for corner in corners)
    along, across, centre = second - first, third - second, (first + third) / 2
    return Box("", centre.real, centre.imag, abs(along), abs(across), cmath.phase(along))


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Or onnxruntime reports to its maker.
    from rapidocr import RapidOCR

    # Given a model's path, it never tries to download one.
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Global.log_level": "error",
            "Global.use_cls": False,  # It turns short figures over: a 6 becomes a 9.
            "Det.box_thresh": 0.3,
            "Det.limit_side_len": 32,
            "Rec.rec_batch_num": 1,
            "Rec.rec_img_shape": [3, 48, 160],
            # Its own threads spin as they wait, which takes three times the work on a busy machine.
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )
