"""The allergens that a photo shows. Only a whole, legible "Contains" line makes them known."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from armybuilder.rules.labels.allergens.declaring import with_declared_allergens
from armybuilder.rules.labels.allergens.finding import Found, read_ingredients
from armybuilder.rules.labels.allergens.vocabulary import MAY_CONTAIN
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.panels.boxes import Box, line_below, rest_of_line
from armybuilder.rules.labels.panels.tokens import names_in, tokens_in
from armybuilder.rules.labels.panels.vocabulary import AND, CONTAINS, INGREDIENTS
from armybuilder.rules.plain_text import plain

LEGIBLE = 0.9  # Of the recogniser's score.

# At the start of a sentence: "(contains milk)" speaks of one ingredient, as does "contains 2% of".
_START = re.compile(rf"(?:^|[.:] ?)[*•]? ?(?:{CONTAINS}) ?:?(?! ?(?:[0-9]|less|one|no\b))")
_WARNING = re.compile(rf"\b(?:{MAY_CONTAIN})\b")
_INGREDIENTS = re.compile(rf"\b(?:{INGREDIENTS}) ?:|^(?:{INGREDIENTS})$")
_UNFINISHED = re.compile(rf"(?:^|[,(\-]|\b(?:{AND}))\s*$")
_FULL_STOP = re.compile(r"\.(?![0-9])")
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=and\b)|(?<=\band)(?=[a-z]{3})")  # As in "milkand".
_MOST_LINES = 25


def with_photographed_allergens(label: Label, looks: Sequence[Sequence[Box]]) -> Label:
    """What the ingredients or a doubtful line name is added, and leaves the rest unknown.

    Only the first look gives a list, as a closer one may cut its line short.
    """
    statements = list(_statements(looks[0]))
    mentioned = ". ".join(text for boxes in looks for text in _mentions(boxes))
    listed = with_declared_allergens(label, [text for text, _ in statements], (), mentioned)
    if listed.other_allergens or not all(is_whole for _, is_whole in statements):
        return with_declared_allergens(label, (), (), mentioned)
    return listed


def _mentions(boxes: Sequence[Box]) -> Iterator[str]:
    for box, start in product(boxes, (_WARNING, _INGREDIENTS)):
        if found := start.search(plain(box.text)):
            yield _first_sentence(" ".join(map(_text_of, _paragraph(box, boxes)))[found.start() :])
    yield from (text for text, _ in _statements(boxes))


def _statements(boxes: Sequence[Box]) -> Iterator[tuple[str, bool]]:
    """What follows each "Contains", and whether that is legible to its end."""
    for box in boxes:
        found = _START.search(plain(box.text))
        if not found or (not found.start() and _continues_a_sentence(box, boxes)):
            continue
        (line, *below), score = _paragraph(box, boxes), 1.0
        text = _text_of(line)[found.end() :]
        while True:
            score = min(score, *(part.score for part in line))
            if _FULL_STOP.search(text) or not below or not _runs_on(text, below[0]):
                break
            line = below.pop(0)
            text += f" {_text_of(line)}"
        # With no full stop, a line as long as any other may have run out of the photo.
        is_short = line[-1].right < max(other.right for other in boxes) - box.height
        is_ended = _FULL_STOP.search(text) or (is_short and not _UNFINISHED.search(text))
        yield _first_sentence(text), score >= LEGIBLE and bool(is_ended)


def _runs_on(text: str, line: list[Box]) -> bool:
    """Unless the next line is plainly about something else."""
    words = _first_sentence(_text_of(line))
    is_other = len(words.split()) > 2 and read_ingredients(words) == Found()
    is_new = _INGREDIENTS.search(words) or (is_other and line[0].score >= LEGIBLE)
    return bool(_UNFINISHED.search(text)) or not is_new


def _text_of(line: list[Box]) -> str:
    return _RUN_TOGETHER.sub(" ", " ".join(plain(part.text) for part in line))


def _first_sentence(text: str) -> str:
    return _FULL_STOP.split(text)[0]


def _paragraph(box: Box, boxes: Sequence[Box]) -> Iterator[list[Box]]:
    first: Box | None = box
    for _ in range(_MOST_LINES):
        if first is None:
            return
        yield [first, *rest_of_line(first, boxes, gap=1)]
        first = line_below(first, boxes)


def _continues_a_sentence(box: Box, boxes: Sequence[Box]) -> bool:
    """As "contain nuts" does, under a line that ends in "May"."""
    is_lower_case = box.text.lstrip()[:1].islower()
    return is_lower_case or any(
        line_below(above, boxes) == box
        and not names_in(tokens_in(above))
        and re.search(r"(?:\bmay|\bnot|[,(])\s*$", plain(above.text))
        for above in boxes
    )
