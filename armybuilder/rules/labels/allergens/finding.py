"""The fourteen allergens that European labels must declare, and finding them in text.

Where words could be read two ways, the reading that warns is taken.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from armybuilder.rules.labels.allergens import vocabulary
from armybuilder.rules.plain_text import one_line, plain

ALLERGENS = {
    "gluten": "Gluten",
    "crustaceans": "Crustaceans",
    "eggs": "Eggs",
    "fish": "Fish",
    "peanuts": "Peanuts",
    "soybeans": "Soy",
    "milk": "Milk",
    "nuts": "Tree nuts",
    "celery": "Celery",
    "mustard": "Mustard",
    "sesame": "Sesame",
    "sulphites": "Sulphites",
    "lupin": "Lupin",
    "molluscs": "Molluscs",
}

MOST_OTHERS = 12


class Found(NamedTuple):
    """The ids that a text names. That says nothing of those that it does not."""

    contains: tuple[str, ...] = ()
    traces: tuple[str, ...] = ()


class Declared(NamedTuple):
    """What a list of allergens says. `contains` is None if it says nothing that we understand."""

    contains: tuple[str, ...] | None
    traces: tuple[str, ...]
    others: tuple[str, ...]


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(word + ending for word in words.split() for ending in ("", "s"))


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf" (?:{pattern})(?= )")


_PLACES = {id: place for place, id in enumerate(ALLERGENS)}
_WORDS = {id: _with_plurals(words) for id, words in vocabulary.WORDS.items()}
_STEMS = {id: re.compile("|".join(stems.split())) for id, stems in vocabulary.STEMS.items()}
_ANY_WORD = frozenset().union(*_WORDS.values())
_ANY_STEM = re.compile("|".join(stems.pattern for stems in _STEMS.values()))
_FALSE_STEM = re.compile(vocabulary.FALSE_STEMS)
_FREE_COMPOUND = re.compile(r"(?:frei(?:e[mnrs]?)?|vrije?|free)$")
_SHAPES = _with_plurals(vocabulary.SHAPES)
_FILLERS = _with_plurals(vocabulary.FILLERS)

# These match a text of folded words and marks, with a space on each side of each.
_PHRASE = _phrase("|".join(f"(?P<{word}>{each})" for word, each in vocabulary.PHRASES.items()))
_FALSE_PHRASE = _phrase("|".join(vocabulary.FALSE_PHRASES))
_DOUBT = _phrase(vocabulary.MAY_CONTAIN)
_MAY_CONTAIN = re.compile(rf"({_DOUBT.pattern}.*?)(?= \. | contains : | $)")
_SCOPE = _phrase(rf"{vocabulary.MAY_CONTAIN}|free|contains|\.")
_ONE = r"(?:tree )?\w+"
_DENIED = _phrase(
    rf"free (?:from|of)(?: :)? {_ONE}(?:(?: , {_ONE})* (?:and|or) {_ONE})?"
    rf"|(?:{vocabulary.WITHOUT}) {_ONE}(?: (?:{vocabulary.NOR}) {_ONE})*"
    rf"|\w+ (?:{vocabulary.FREE})(?! from| of)"
)
_NONE = re.compile(rf" (?:{vocabulary.NONE})[ .]*")

_TOKEN = re.compile(r"[^\W_]+|[,;:()\[\]]|\.(?!\d)")
_ELISION = re.compile(r"['’](?<=\b[dlDL].)")  # As in "jaune d'œuf".
_LANGUAGE = re.compile(r"^[a-z]{2}:", re.IGNORECASE)


def in_order(ids: Iterable[str]) -> tuple[str, ...]:
    """Each once, in the order of ALLERGENS."""
    return tuple(sorted(_PLACES.keys() & ids, key=_PLACES.__getitem__))


def names_of(ids: Iterable[str]) -> str:
    return ", ".join(ALLERGENS[id].lower() for id in in_order(ids))


def allergens_in(names: Iterable[str]) -> tuple[str, ...]:
    """The ids of the allergens among tags or words, such as "en:milk" or "Haselnüsse"."""
    declared = read_list(names)
    return in_order((*(declared.contains or ()), *declared.traces))


def read_list(entries: Iterable[str]) -> Declared:
    """Tags or words that were given as allergens. One that is partly understood is an other too."""
    return _read_list(tuple(entries))


@lru_cache(maxsize=4096)
def _read_list(entries: tuple[str, ...]) -> Declared:
    read = [_read_entry(entry) for entry in entries]
    contains = tuple(dict.fromkeys(id for each in read for id in each.contains or ()))
    return Declared(
        contains if any(each.contains is not None for each in read) else None,
        in_order(id for each in read for id in each.traces),
        tuple(dict.fromkeys(other for each in read for other in each.others))[:MOST_OTHERS],
    )


def read_ingredients(text: str) -> Found:
    """Most ingredients recur and name no allergen, so those are dropped before any close look."""
    runs = groupby(map(_relevant_text, text.split(",")))
    return _read(",".join(map(itemgetter(0), runs)))


@lru_cache(maxsize=4096)
def read_name(name: str) -> Found:
    text = _spaced(name)
    return _read(_without_look_alikes(text), ignored=_SHAPES) if _ids_in(text) else Found()


@lru_cache(maxsize=4096)
def _read_entry(entry: str) -> Declared:
    written = _LANGUAGE.sub("", entry.strip())
    text = _spaced(written)
    if _NONE.fullmatch(text):
        return Declared((), (), ())
    found = _read(_without_look_alikes(text))
    ids = {*found.contains, *found.traces}
    # "Gluten-free" is understood, and says nothing. "No idea" is not.
    rest = _DENIED.sub(lambda denial: "" if _ids_in(denial[0]) else denial[0], text)
    rest = _DOUBT.sub("", rest)
    is_understood = all(
        ids.issuperset(named) if (named := _ids_of(word)) else _says_nothing(word)
        for word in rest.split()
    )
    others = () if is_understood else (one_line(entry),)
    return Declared(found.contains or None, found.traces, others)


@lru_cache(maxsize=2**16)
def _relevant_text(ingredient: str) -> str:
    """Spaced, or a bare mark if it has no bearing on allergens."""
    text = _spaced(ingredient)
    return _without_look_alikes(text) if _ids_in(text) or _SCOPE.search(text) else " ; "


def _says_nothing(word: str) -> bool:
    return word in _FILLERS or not word.isalnum() or bool(_FREE_COMPOUND.search(word))


def _spaced(text: str) -> str:
    """Folded words, and the marks that keep "cocoa, butter" from being cocoa butter."""
    spaced = f" {' '.join(_TOKEN.findall(plain(_ELISION.sub(' ', text))))} "
    return _PHRASE.sub(lambda phrase: f" {phrase.lastgroup}", spaced)


def _without_look_alikes(text: str) -> str:
    return _FALSE_PHRASE.sub(lambda phrase: f" {_kept(phrase)}", text)


def _read(text: str, ignored: frozenset[str] = frozenset()) -> Found:
    parts = _MAY_CONTAIN.split(text)
    certain, possible = " .".join(parts[::2]), "".join(parts[1::2])
    contains = _ids_in(_DENIED.sub(" ,", certain), ignored)
    return Found(in_order(contains), in_order(_ids_in(possible, ignored) - contains))


def _kept(match: re.Match[str]) -> str:
    return match[match.lastindex] if match.lastindex else ","


def _ids_in(text: str, ignored: frozenset[str] = frozenset()) -> set[str]:
    return set().union(*map(_ids_of, set(text.split()) - ignored))


@lru_cache(maxsize=2**15)
def _ids_of(word: str) -> tuple[str, ...]:
    if (word not in _ANY_WORD and not _ANY_STEM.search(word)) or _FREE_COMPOUND.search(word):
        return ()
    word = _FALSE_STEM.sub(_kept, word)
    return tuple(id for id in ALLERGENS if word in _WORDS[id] or _STEMS[id].search(word))
