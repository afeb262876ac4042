"""Reads the weight and the piece count out of a serving, such as "1 oz (28 g) about 21 chips".

A wrong figure is worse than none, so whatever two readers could disagree on is left unknown.
"""

import math
import re
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from armybuilder.rules.labels.serving import vocabulary
from armybuilder.rules.labels.serving.rewriting import UNKNOWN, reworded
from armybuilder.rules.limits import MAX_MODEL_GRAMS, MAX_PIECES_PER_SERVING

LONGEST_TEXT = 200

_GRAMS = {name: grams for names, grams in vocabulary.UNITS.items() for name in names.split()}
_FRACTION = r"(?:\d+ ?[ -] ?)?\d+ ?/ ?\d+(?![.,]?\d| ?(?:g|ml)\b)"
_NUMBER = rf"{_FRACTION}|\d*[.,]\d+|\d+"
_TOKEN = re.compile(rf"(?:^|(?<![a-z)])|(?=\d))(?:{_NUMBER})|[^\W\d_]+|[^\s.]")
_DIMINUTIVE = re.compile("(?:chen|lein|c?it[oa]s?)$")  # Döschen, vasito


class Serving(NamedTuple):
    grams: float | None = None
    pieces: float | None = None


class _Amount(NamedTuple):
    """A number and the words that it counts."""

    number: float
    words: list[str]
    after: str  # The token before it.
    is_vague: bool  # Such as "2-3" or "a few".

    @property
    def unit(self) -> str | None:
        return self.words[0] if self.words and self.words[0] in _GRAMS else None

    @property
    def grams(self) -> float:
        return self.number * _GRAMS[self.words[0]]


@lru_cache(maxsize=4096)  # A dump says the same few things over and over.
def read_serving(
    text: str, *, stated_grams: float | None = None, names: tuple[str, ...] = ()
) -> Serving:
    """`stated_grams` is a database's own reading, which serves where the text has no weight."""
    amounts = _multiplied(_amounts(_TOKEN.findall(reworded(text[:LONGEST_TEXT], names))))
    weights = [amount for amount in amounts if amount.unit and amount.number]
    grams = _grams(weights, stated_grams) if weights else stated_grams
    is_liquid = bool(weights) and all(weight.unit in vocabulary.VOLUMES for weight in weights)
    pieces = _pieces(amounts, is_liquid)
    if grams is None and len(weights) > 1:
        pieces = None  # "30 g, 2 biscuits de 60 g": the count is as doubtful as the weight.
    if grams and pieces and grams / pieces >= MAX_MODEL_GRAMS:
        pieces = None
    return Serving(
        round(grams, 3) if grams and 0.01 <= grams <= MAX_MODEL_GRAMS else None,
        pieces if pieces and 0.01 <= pieces <= MAX_PIECES_PER_SERVING else None,
    )


def _number(token: str) -> float | None:
    if token in vocabulary.ARTICLES or token == UNKNOWN:
        return 1
    if not token[-1].isdecimal():
        return None
    if "/" not in token:
        return float(token.replace(",", "."))
    *whole, top, bottom = map(int, re.findall(r"\d+", token))
    return sum(whole) + top / bottom if 0 < top < bottom else None


def _amounts(tokens: list[str]) -> list[_Amount]:
    amounts: list[_Amount] = []
    for index, token in enumerate(tokens):
        number, words = _number(token), _noun_phrase(tokens[index + 1 :])
        before = tokens[index - 1] if index else ""
        if number is None:
            continue
        if token in vocabulary.ARTICLES and (not words or (before[-1:].isalnum() and amounts)):
            continue  # The article of "half a bar" counts nothing, and nor does "à 12 g".
        is_range = before in vocabulary.RANGES and index > 1 and bool(_number(tokens[index - 2]))
        amounts.append(_Amount(number, words, before, is_vague=is_range or token == UNKNOWN))
    return amounts


def _noun_phrase(tokens: list[str]) -> list[str]:
    phrase: list[str] = []
    for token in tokens:
        if not phrase and (token in vocabulary.FILLERS or token in vocabulary.ARTICLES):
            continue
        if phrase and token == "-":
            continue
        if not token.isalpha() or token in vocabulary.LINKS or token in vocabulary.ARTICLES:
            break
        phrase.append(token)
    return phrase


def _multiplied(amounts: list[_Amount]) -> list[_Amount]:
    """Turn "2 x 25 g", "2 bars, 20 g each" and "2 packs of 3 cookies" into totals."""
    totals = amounts[:1]
    for count, weight in pairwise(amounts):
        of_each = weight.after in vocabulary.TIMES or not vocabulary.EACH.isdisjoint(weight.words)
        of_each &= vocabulary.TOTAL.isdisjoint(weight.words)
        if _holds(count, weight):
            totals.append(weight._replace(number=count.number * weight.number))
        elif of_each and weight.unit and not count.unit and count.number > 1:
            total = weight._replace(number=count.number * weight.number)
            # "25 g, 2 biscuits de 25 g" has given the total twice.
            repeated = any(other.unit and other.grams == weight.grams for other in totals)
            if not count.words:  # "2 x 12 g biscuits"
                totals[-1] = count._replace(words=weight.words[1:])
            totals.append(weight if repeated else total)
        else:
            totals.append(weight)
    return totals


def _holds(pack: _Amount, contents: _Amount) -> bool:
    is_pack = not vocabulary.PACKS.isdisjoint(pack.words)
    return is_pack and contents.after in vocabulary.HOLDING and _counts_pieces(contents.words)


def _pieces(amounts: list[_Amount], is_liquid: bool) -> float | None:
    counts = [amount for amount in amounts if _counts_pieces(amount.words)]
    if is_liquid:  # A glass goes by countless names, and an ice lolly by few.
        counts = [count for count in counts if count.words[-1] in vocabulary.PIECES]
    if not counts or any(count.is_vague for count in counts):
        return None
    # "0.5 pita, per 5 pitas" counts the pack second.
    numbers = {counts[0].number} | {count.number for count in counts if count.after != "per"}
    if len(numbers) > 1:  # In "3 squares (1/4 bar)", the squares are what gets played with.
        numbers = {number for number in numbers if number >= 1}
    return numbers.pop() if len(numbers) == 1 else None


def _counts_pieces(phrase: list[str]) -> bool:
    """Anything at all can be a piece, so the words to know are those that are not."""
    if not phrase or phrase[0] in _GRAMS or not phrase[0].isascii() or len(phrase[0]) < 2:
        return False
    if phrase[-1] in vocabulary.PIECES:  # "2 snack size bars"
        return not any(word in vocabulary.MEASURES for word in phrase)
    return not any(map(_is_measure_or_pack, phrase))


@lru_cache(maxsize=4096)
def _is_measure_or_pack(word: str) -> bool:
    known = vocabulary.MEASURES | vocabulary.PACKS
    if word in known or word.endswith(vocabulary.COMPOUND_ENDINGS):
        return True
    stem = _DIMINUTIVE.sub("", word)
    if stem != word and any(stem + vowel in known for vowel in ("", "a", "e", "o")):
        return True
    return len(word) > 5 and bool(get_close_matches(word, known, n=1, cutoff=0.88))  # A typo.


def _grams(weights: list[_Amount], stated: float | None) -> float | None:
    """The metric figure, unless another figure of the same kind contradicts it."""
    if any(weight.is_vague for weight in weights):
        return None
    by_mass = [weight for weight in weights if weight.unit not in vocabulary.VOLUMES]
    metric = [weight for weight in weights if weight.unit not in vocabulary.IMPERIAL]
    best = next((weight for weight in metric if weight in by_mass), (metric or weights)[0])
    rivals = [weight for weight in (by_mass if best in by_mass else weights) if weight is not best]
    if len(rivals) > 1 and _agree(best.grams, sum(part.grams for part in rivals), 0.03):
        return best.grams  # "52 g (39 g spread and 13 g sticks)"
    for rival in rivals:
        if not _agree(best.grams, rival.grams, 0.03 if rival in metric else 0.2):
            return None
    if not metric and stated and _agree(best.grams, stated, 0.06):
        return stated  # The database's figures per 100 g rest on its own ounce.
    return best.grams


def _agree(one: float, other: float, tolerance: float) -> bool:
    return math.isclose(one, other, rel_tol=tolerance, abs_tol=0.6)
