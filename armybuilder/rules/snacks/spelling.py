"""Which words a misspelt one may stand for: those a slip away, and those that sound the same."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import cache
from string import ascii_lowercase

SHORTEST_MISSPELT = 3
MOST_SPELLINGS = 4
LEAST_LIKENESS = 0.65

_SPELLINGS = {"ph": "f", "gh": "g", "ch": "C", "ck": "k", "ce": "se", "ci": "si", "cy": "si"}
_SPELLINGS |= {"c": "k", "q": "k", "x": "ks", "z": "s"}
_SPELLING = re.compile("|".join(_SPELLINGS))
_UNSOUNDED = re.compile(r"(?<=.)[aeiouy]|(?<=(.))\1")


def may_be_misspelt(word: str) -> bool:
    return len(word) >= SHORTEST_MISSPELT and word.isalpha()


def sound_of(word: str) -> str:
    """Its first letter and its consonants: "dorritoes" and "doritos" both give "drt"."""
    spelt = _SPELLING.sub(lambda match: _SPELLINGS[match[0]], word)
    return _UNSOUNDED.sub("", spelt).lower().rstrip("s")


def slips_of(word: str) -> set[str]:
    """With a letter left out, added, changed, or swapped with the next."""
    slips: set[str] = set()
    # Too many words are a slip away from a short one: "tuna" is not "luna".
    if len(word) <= SHORTEST_MISSPELT:
        return slips
    first = 1 if len(word) == SHORTEST_MISSPELT + 1 else 0
    for place in range(first, len(word) + 1):
        head, tail = word[:place], word[place:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    return slips


def parts_of(word: str) -> set[str]:
    return {word[start:end] for end in range(len(word)) for start in range(end - 1)}


def nearest(word: str, candidates: Collection[str]) -> list[str]:
    """The likeliest first. Failing whole words, those whose start it may be, as it is typed."""
    if not may_be_misspelt(word):
        return []
    slips, sound = slips_of(word), sound_of(word)

    @cache
    def likeness(other: str) -> float:
        return SequenceMatcher(None, word, other).ratio()

    found = [
        each
        for each in candidates
        if each in slips or (sound_of(each) == sound and likeness(each) >= LEAST_LIKENESS)
    ] or [each for each in candidates if {each[: len(word)], each[: len(word) + 1]} & slips]
    return sorted(found, key=lambda each: (-likeness(each), each))[:MOST_SPELLINGS]
