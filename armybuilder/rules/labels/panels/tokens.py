"""The nutrients' names and the figures in a box of text, as a recogniser misspells them."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from armybuilder.rules.labels.panels import vocabulary
from armybuilder.rules.labels.panels.boxes import Box
from armybuilder.rules.plain_text import plain

_LEAST_SCORE = 0.5
_PHRASES = {
    phrase.strip(): key
    for key, phrases in vocabulary.NAMES.items()
    for phrase in phrases.split(",")
}
_KEYS = {phrase.replace(" ", ""): key for phrase, key in _PHRASES.items()}
_WORDS = frozenset(" ".join([*_PHRASES, vocabulary.FILLERS]).split())
_SPELLINGS = sorted(_WORDS | _KEYS.keys())
_NAME = "|".join(
    phrase.replace(" ", r"[ .\-]*") for phrase in sorted(_PHRASES, key=len, reverse=True)
)
_UNIT = r"kcal|cal(?![a-z])|kj|mcg|mg|ml|iu|g(?![a-z]{2})|%"
_TOKEN = re.compile(
    rf"(?<![a-z])(?P<name>{_NAME})(?![a-z])"
    rf"|(?P<digits>[0-9]+(?:[.,][0-9]+)?|(?<![a-z])\.[0-9]+) ?(?P<unit>{_UNIT})?"
    rf"|\b(?P<trace>{vocabulary.TRACE})\b"
    r"|(?P<word>[a-z]{2,})"
)
_MENDS = [
    (re.compile(pattern), mended)
    for pattern, mended in [
        (vocabulary.VITAMIN, "vitamin "),
        (r"(?<![a-z])[μu]g\b", "mcg"),
        (r"(?<=[0-9])( ?)k[l\]i)]?(?![a-z])", r"\1kj"),
        (r"(?<=[0-9])( ?m?)q\b", r"\1g"),
        (r"(?<=[0-9.,])oo(?= ?(?:m?c?g|%|[^a-z]|$))", "00"),
        (r"(?<=[0-9.,])o(?= ?(?:m?c?g|%|[^a-z]|$))", "0"),
        (r"o(?=m?c?g\b|%|[.,][0-9])|\bo(?= m?c?g\b)", "0"),
        (r"(?<![a-z])[li|](?=m?g\b|[0-9]|[.,][0-9])", "1"),
        (r"(?<=[0-9][.,]) (?=[0-9]{1,2} ?g)", ""),
        (r"\b([0-9]) (?=[0-9]{3} ?kj)", r"\1"),
    ]
]


class Name(NamedTuple):
    key: str
    box: Box


class Figure(NamedTuple):
    digits: str  # With a point for a decimal comma.
    unit: str
    box: Box

    @property
    def number(self) -> float:
        return float(self.digits)


def mended(text: str) -> str:
    """Folded, with "Og" as "0g" and the like."""
    text = plain(text)
    for pattern, replacement in _MENDS:
        text = pattern.sub(replacement, text)
    return text


@lru_cache(maxsize=1024)
def tokens_in(box: Box) -> list[Name | Figure]:
    """In order. A sentence has none, though it may speak of sugar or of 100 g."""
    if box.score < _LEAST_SCORE:
        return []
    tokens, strangers = _scanned(box)
    letters = sum(token.box.width for token in tokens) / box.width * len(box.text)
    # A table in many languages has words that we do not know, between slashes.
    is_table = strangers <= letters / 2 or ("/" in box.text and names_in(tokens))
    return tokens if is_table else []


def names_in(tokens: list[Name | Figure]) -> list[Name]:
    return [token for token in tokens if isinstance(token, Name)]


def figures_in(box: Box) -> list[Figure]:
    return [token for token in _scanned(box)[0] if isinstance(token, Figure)]


def _scanned(box: Box) -> tuple[list[Name | Figure], int]:
    """With the number of letters in words that no table has."""
    text = re.sub("[a-z]{5,}", lambda word: _respelled(word[0]), mended(box.text))
    tokens: list[Name | Figure] = []
    strangers = 0
    for found in _TOKEN.finditer(text):
        place = box.part(found.start() / len(text), found.end() / len(text))
        if found["name"]:
            tokens.append(Name(_KEYS[re.sub(r"[ .\-]", "", found["name"])], place))
        elif found["digits"]:
            unit = {"cal": "kcal"}.get(found["unit"], found["unit"] or "")
            tokens.append(Figure(_plain_digits(found["digits"], unit), unit, place))
        elif found["trace"]:
            tokens.append(Figure("0", "g", place))
        elif found["word"] not in _WORDS:
            strangers += len(found["word"])
    return tokens, strangers


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    for filler in ("ofwhich", "dont", "davon", "total", "lessthan"):  # Spaces get lost.
        if word != filler and (rest := word.removeprefix(filler).removesuffix(filler)) in _KEYS:
            return rest
    return next(iter(get_close_matches(word, _SPELLINGS, n=1, cutoff=0.82)), word)


def _plain_digits(digits: str, unit: str) -> str:
    if unit != "g" and re.fullmatch("[1-9][.,][0-9]{3}", digits):
        return digits[0] + digits[2:]
    return digits.replace(",", ".")
