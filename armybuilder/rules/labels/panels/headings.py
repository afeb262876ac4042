"""What a panel says above its figures: the serving, and which column is per 100 g."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from armybuilder.rules.labels.panels.boxes import Box, line_below, rest_of_line
from armybuilder.rules.labels.panels.tokens import figures_in, mended, names_in, tokens_in
from armybuilder.rules.labels.panels.vocabulary import PER, SERVING, SERVING_COUNT, SERVING_SIZE
from armybuilder.rules.labels.serving.reader import Serving, read_serving

_LINES_ABOVE = 7
_HUNDRED = rf"(?:\b(?:{PER}) ?)?(?<![0-9])100 ?(?:g|ml)"
_WEIGHT = r"[0-9] ?(?:g|ml)\b"
# In "(28g)", the "g" is often read as a 9.
_NINE_FOR_G = re.compile(r"(?<=\()([0-9.]{2,})9(?=\))")


def per_100g(boxes: Sequence[Box], top: float, places: list[float]) -> float | None:
    """How far across that heading stands. `top` is the first row, and `places` the columns."""
    found = [
        figure.box
        for box in boxes
        if -1 < (top - box.y) / box.height < _LINES_ABOVE
        and not re.search(SERVING_SIZE, mended(box.text))
        for figure in figures_in(box)
        if (figure.digits, figure.unit) in (("100", "g"), ("100", "ml"), ("1009", ""))
    ]
    if len(places) > 1:  # A title, such as "Values per 100 g and per bar", heads no column.
        spacing = places[1] - places[0]
        found = [box for box in found if places[0] - spacing < box.x < places[-1] + spacing]
    nearest = min(found, key=lambda box: min(abs(box.x - x) for x in places) - box.y, default=None)
    return nearest.x if nearest else None


def serving_in(boxes: Sequence[Box], top: float, places: list[float]) -> Serving:
    texts = [*_serving_sizes(boxes), *_column_headings(boxes, top, places), *_portions(boxes)]
    servings = [read_serving(_NINE_FOR_G.sub(r"\1g", text)) for text in texts]
    best = next((each for each in servings if each.grams), servings[0] if servings else Serving())
    # A heading may give the weight, and a note under the table the count.
    return next((each for each in servings if each.grams == best.grams and each.pieces), best)


def _serving_sizes(boxes: Sequence[Box]) -> Iterator[str]:
    for box in boxes:
        if not re.search(SERVING_SIZE, mended(box.text)):
            continue
        beside = rest_of_line(box, boxes, gap=20)
        line = [box, *takewhile(lambda part: not names_in(tokens_in(part)), beside)]
        text = ""
        for part in filter(None, [*line, line_below(line[-1], boxes)]):
            is_whole = re.search(_WEIGHT, text) and text.count("(") <= text.count(")")
            if not is_whole or re.fullmatch(r"\W*about [0-9]+ \w+\W*", mended(part.text)):
                text += f" {mended(part.text)}"
        yield re.split(SERVING_COUNT, re.split(SERVING_SIZE, text)[-1])[0].strip(" :,")


def _column_headings(boxes: Sequence[Box], top: float, places: list[float]) -> Iterator[str]:
    """Such as "per biscuit (12 g)", which may take three lines."""
    above = [box for box in boxes if 0.5 < (top - box.y) / box.height < _LINES_ABOVE / 2 + 1]
    for x in places:
        stack = sorted((box for box in above if box.left < x < box.right), key=lambda box: box.y)
        text = " ".join(mended(box.text) for box in stack)
        if len(places) > 1 or not re.search(SERVING, text):
            text = re.sub(_HUNDRED, " ", text)
        if re.search(_WEIGHT, text) and (len(places) > 1 or re.search(rf"\b(?:{PER})\b", text)):
            yield _counted(text)


def _portions(boxes: Sequence[Box]) -> Iterator[str]:
    """Such as "1 portion = 3 biscuits (30 g)", or Canada's "Per 2 cookies (30 g)"."""
    for box in boxes:
        text = mended(box.text)
        if found := re.search(rf"(?:{SERVING}) ?(?:=|:|de|of|a|(?=\())(.*{_WEIGHT}.*)", text):
            yield found[1]
        elif found := re.match(r"per ([^/]*\([0-9.]+ ?(?:g|ml)\))", text):
            yield _counted(found[0])


def _counted(heading: str) -> str:
    """With "per biscuit" as "1 biscuit". A serving is no piece, however it is misspelled."""
    *before, text = re.split(rf"\b(?:{PER})\b", heading)
    text = text.strip()
    if re.search(r"\b(?:se\w*ng|p\w*ion)", text):
        return re.sub(r"^(?:1 ?)?\D+", "", text)
    return f"1 {text}" if before and text[:1].isalpha() else text
