"""Straightening lines of text that curve round a can, or fan out in perspective."""

import math
from collections.abc import Callable
from itertools import pairwise, product
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from armybuilder.rules.labels.panels.boxes import Box

_STRIPS = 32
_WINDOW = 8  # In strips. Any wider, and a far column would line up with the wrong names.
_LINE_ROWS = 16
_LEAST_GAIN = 1.05


class Bend(NamedTuple):
    """How an image's lines of text run, in half-widths."""

    slope: float = 0
    curve: float = 0
    # How much more of each there is at the bottom than in the middle.
    fan: float = 0
    bow: float = 0

    def drop(self, x: Any, y: Any, size: tuple[int, int]) -> Any:
        """How far below `y`, at `x`, lies the line that is at `y` in the middle."""
        across, down = np.clip(2 * x / size[0] - 1, -1, 1), np.clip(2 * y / size[1] - 1, -1, 1)
        slope, curve = self.slope + self.fan * down, self.curve + self.bow * down
        return size[0] / 2 * across * (slope + curve * across)

    def straightened(self, image: Image.Image) -> Image.Image:
        def strip(left: int, right: int) -> tuple[tuple[int, int, int, int], list[float]]:
            corners = [(left, 0), (left, image.height), (right, image.height), (right, 0)]
            quad = [each for x, y in corners for each in (x, y + self.drop(x, y, image.size))]
            return (left, 0, right, image.height), quad

        edges = sorted({image.width * index // _STRIPS for index in range(_STRIPS + 1)})
        mesh = [strip(*sides) for sides in pairwise(edges)]
        return image.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC)

    def straightened_box(self, box: Box, size: tuple[int, int]) -> Box:
        y = box.y - self.drop(box.x, box.y, size)
        left, middle, right = (float(self.drop(x, y, size)) for x in (box.left, box.x, box.right))
        return box._replace(y=box.y - middle, angle=box.angle - math.atan2(right - left, box.width))


def bend_of(image: Image.Image, line: float) -> Bend:
    """The one along which light and dark line up best. `line` is the text's height."""
    alignment = _alignment_in(image, line)
    steps = np.linspace(-0.24, 0.24, 13).tolist()
    best = max((Bend(*pair) for pair in product(steps, steps)), key=alignment)
    for step in (0.04, 0.02, 0.02, 0.01, 0.005):
        for name in Bend._fields:
            amounts = (getattr(best, name) + step * times for times in (0, -1, 1, -2, 2))
            best = max((best._replace(**{name: each}) for each in amounts), key=alignment)
    return best if alignment(best) > _LEAST_GAIN * alignment(Bend()) else Bend()


def _alignment_in(image: Image.Image, line: float) -> Callable[[Bend], float]:
    height = max(1, min(1000, round(image.height * _LINE_ROWS / line)))
    strips = image.convert("L").resize((_STRIPS, height), Image.Resampling.BOX)
    around = strips.filter(ImageFilter.BoxBlur((0, _LINE_ROWS / 2)))
    contrast = np.asarray(strips, float) - np.asarray(around, float)
    contrast = np.tanh(contrast / (2 * contrast.std() + 1))  # Or the pack's edge would decide.
    rows, columns = np.arange(height)[:, None], np.arange(_STRIPS)
    scale = image.height / height
    x, y = (columns + 0.5) * image.width / _STRIPS, rows * scale

    def alignment(bend: Bend) -> float:
        followed = np.rint(rows + bend.drop(x, y, image.size) / scale).astype(int)
        shades = contrast[followed.clip(0, height - 1), columns]
        sums = np.where((followed >= 0) & (followed < height), shades, 0).cumsum(axis=1)
        return float(np.square(sums[:, _WINDOW:] - sums[:, :-_WINDOW]).sum())

    return alignment
