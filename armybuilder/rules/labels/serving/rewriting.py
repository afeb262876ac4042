"""Rewrites the many ways of wording a serving as one: numbers in digits, each before its noun."""

import re
from collections.abc import Callable, Iterable

from armybuilder.rules.labels.amounts import with_plain_fractions
from armybuilder.rules.labels.serving import vocabulary
from armybuilder.rules.plain_text import plain

UNKNOWN = "?"  # Stands for a number that the text does not pin down.

Rewrite = str | Callable[[re.Match[str]], str]


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


def _whole_number(match: re.Match[str]) -> str:
    """Such as "twenty-two", "vingt et un" or "zweiundzwanzig", which are all sums."""
    return str(sum(vocabulary.WHOLE_NUMBERS[word] for word in match.groups()))


def _fraction(match: re.Match[str]) -> str:
    return f"{match['top'] or 1}/{vocabulary.DENOMINATORS[match['bottom']]} "


_WHOLE = _any_of(vocabulary.WHOLE_NUMBERS)
_TENS = _any_of(word for word, number in vocabulary.WHOLE_NUMBERS.items() if number % 10 == 0)
_PLAIN_WHOLE = _any_of(vocabulary.WHOLE_NUMBERS.keys() - vocabulary.ARTICLES)
_ARTICLE = _any_of(vocabulary.ARTICLES)
_AND = "(?:and|et|und|y)"
_WEIGHT = r"\d[\d.,]* ?(?:g|oz)\b"
_COUNT = rf"(?P<count>(?:[\d/.,]+(?: x)?|\b(?:{_WHOLE}|{_ARTICLE})) )?"
_ONE_PIECE = r" (?:bar|piece|stick|cookie|biscuit|croissant|cake|barre|riegel) *$"

# Applied in order.
_REWRITES: list[tuple[str, Rewrite]] = [
    # "Ce paquet contient 6 portions de 2 cookies" is about the pack, not the serving.
    (r"\b(?:cet?|cette|this|diese[rs]?|est[ae]|contient|contains|enthalt|contiene)\b[^)]*", ""),
    (r"\bmakes\b[^)]*|\bdemi[- ](?:ecreme|sel|sec)|\bhalf[- ](?:fat|and half)", ""),
    (r"(?<![a-z])fl(?:uid)?[. ]*(?:oz|ounces?|onz)|oz[. ]*(?:fl|liq)\b", " floz "),
    (r"\bc/u\b", "each"),
    (r"\bpeanut butter cup", "piece"),
    (rf"^(?:per|each|par|pro|je|por|cada) (?={_any_of(vocabulary.PIECES)}\b)", "1 "),
    # Numbers in words.
    (rf"\b({_TENS})(?:[- ]| {_AND} )({_WHOLE})\b", _whole_number),
    (rf"\b({_WHOLE})und({_TENS})\b", _whole_number),
    (rf"(?<!\d )\b({_PLAIN_WHOLE})\b", _whole_number),  # Not in "2 two-bite brownies".
    (rf"\b(?:{_ARTICLE} |\d+ )?{_any_of(vocabulary.ROUGH_NUMBERS)}\b", UNKNOWN),
    (
        rf"\b(?:(?P<top>\d)[- ]|{_ARTICLE} )?(?P<bottom>{_any_of(vocabulary.DENOMINATORS)})s?\b-?",
        _fraction,
    ),
    (rf"\b{_ARTICLE}(?= [a-z]* ?{_AND} \d/\d)", "1"),
    # "1 and 1/2 cookies", "1 biscuit et 1/2"
    (rf"(\d) ((?:[a-z]+ )?){_AND} (\d/\d)", r"\1 \3 \2"),
    # A mark that may group thousands: nobody measures microlitres, but some weigh milligrams.
    (r"(?<![\d.,])([1-9])[., ](\d{3}) ?ml\b", r"\1\2 ml"),
    (r"(?<![\d.,/])(?:[1-9][.,]\d\d0|\d/\d) ?g\b", f"{UNKNOWN} g"),
    # "1 of 6 bars", "2 (25 g) bars"
    (r"^(\d+) of \d+ (?=[a-z]{3})", r"\1 "),
    (rf"^(\d+) \(?({_WEIGHT})\)? ([a-z ]+)$", r"\1 \3 x \2"),
]
_COMPILED = [(re.compile(pattern), rewrite) for pattern, rewrite in _REWRITES]


def _without_name(match: re.Match[str]) -> str:
    """A name is a word like any other, and "3 Musketeers bar" is one bar."""
    is_one = not match["count"] and re.search(_ONE_PIECE, match["rest"])
    if not (is_one or match["count"] or re.fullmatch(vocabulary.NUMBERED_NAMES, match["name"])):
        return match[0]  # The "4 brownies" of a box called "4 Brownies" are a count after all.
    return f"{match['count'] or ('1 ' if is_one else '')}named{match['rest']}"


def reworded(text: str, names: Iterable[str] = ()) -> str:
    """`names` are the parts of a product's name that start with a number."""
    text = " ".join(plain(with_plain_fractions(text)).split())
    named = "|".join([vocabulary.NUMBERED_NAMES, *(re.escape(plain(name)) for name in names)])
    text = re.sub(rf"{_COUNT}\b(?P<name>{named})\b(?P<rest>[a-z ]*)", _without_name, text)
    for pattern, rewrite in _COMPILED:
        text = pattern.sub(rewrite, text)
    return text
