"""What a typed search asks for: first as it is written, and then as it may have been meant."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from armybuilder.rules.plain_text import folded
from armybuilder.rules.snacks.spelling import may_be_misspelt, nearest

MOST_WORDS = 8
LONGEST_WORD = 30

# The ways to match one word of a query. Each is the start of some words of a snack, such as
# "kit ka", or whole words if it ends with a space.
Term = tuple[str, ...]

_INITIALS = re.compile(r"\b([a-z]) (?:and |n )?([a-z])(?: ?(s))?\b")  # M and M's
_LINKS = ("and", "n", "the", "with", "of")
_ENDING_Y = re.compile(r"(?<=..[^aeiou])(?:y|i|ie|ies)$")  # Gummy, gummi, gummies
_ENDING_ES = re.compile(r"(?<=[hosx])es$")
# What a snack is, which its name often leaves unsaid: "Oreo cookies", "Haribo gummy bears".
_SORTS = frozenset(
    """bar bear biscuit candy chip chocolate cookie cracker crisp drink flavor flavour gum gummy
    original potato regular snack soda sweet tortilla worm""".split()  # noqa: SIM905
)
# What people say, and what a wrapper has for it.
_ALSO_WRITTEN = {
    **{"barbecue": "bbq", "bbq": "barbecue", "biscuit": "cookie", "crisp": "chip"},
    **{"cheese": "cheez", "coke": "coca cola", "mt": "mountain", "mtn": "mountain"},
    **{"doctor": "dr ", "three": "3 "},
}


def words_in(query: str) -> list[str]:
    typed = _INITIALS.sub(r"\1\2\3", folded(query[:200])).split()
    kept = [word for word in typed if word not in _LINKS] or typed
    return [word[:LONGEST_WORD] for word in dict.fromkeys(kept)][:MOST_WORDS]


def forms_of(word: str) -> list[str]:
    """The word, and its singular or plural."""
    others = [word.removesuffix("s"), _ENDING_ES.sub("", word)]
    others += [_ENDING_Y.sub(ending, word) for ending in ("y", "i", "ies")]
    return list(dict.fromkeys([word, *others])) if len(word) > 2 else [word]


def whole_forms(term: Term) -> Term:
    """The term's ways as whole words, which match better than the starts of longer ones."""
    ways = (way.strip() for way in term)
    return tuple(dict.fromkeys(f"{way}{ending} " for way in ways for ending in ("", "s")))


def fewest_ways(term: Sequence[str]) -> Term:
    """Without those that another covers, as "bar" does "bars"."""
    ways = dict.fromkeys(term)
    return tuple(way for way in ways if sum(map(way.startswith, ways)) == 1)


def doubted_in(words: Sequence[str], known: Set[str]) -> list[str]:
    """Those that no snack has, or failing that any: the "bars" of "protien bars" are not bears."""
    spelt = list(filter(may_be_misspelt, words))
    return [word for word in spelt if known.isdisjoint(forms_of(word))] or spelt


def halves_in(words: Sequence[str]) -> set[str]:
    """What `written_terms` needs to have looked up."""
    halves = (half for word in words for cut in _cuts(word) for half in cut)
    return {form for each in (*words, *halves) for form in forms_of(each)}


def written_terms(words: Sequence[str], known: Set[str]) -> list[Term]:
    """Spaces make no difference: "kitkat" finds Kit Kat, and "gold bears" finds Goldbears."""
    terms = [_ways(word) for word in words]
    for term, word in zip(terms, words, strict=True):
        for head, tail in _cuts(word):
            if head in known:
                term += [f"{head} {form}" for form in forms_of(tail) if form in known]
    for place, (first, second) in enumerate(pairwise(words)):
        for term in terms[place : place + 2]:
            term.append(first + min(forms_of(second), key=len))
    return [tuple(dict.fromkeys(term)) for term in terms]


def meant_terms(words: Sequence[str], known: Set[str], alike: Set[str]) -> list[Term]:
    """With the words that each may be a misspelling of, or may run together."""
    terms, doubted, known = [], doubted_in(words, known), known | alike
    for word, term in zip(words, written_terms(words, known), strict=True):
        pieces = [] if word in known else _pieces(word, known)
        nearby = nearest(word, alike) if word in doubted else []
        spellings = [way for each in nearby for way in _ways(each)]
        initials = re.sub(r"^(.)(?:and|n)(.s?)$", r"\1\2", word)
        terms.append(tuple(dict.fromkeys([*term, *spellings, initials, *pieces])))
    return terms


def with_and_without_sorts(words: Sequence[str], terms: list[Term]) -> list[list[Term]]:
    pairs = zip(words, terms, strict=True)
    named = [term for word, term in pairs if _SORTS.isdisjoint(forms_of(word))]
    return [terms, named] if 0 < len(named) < len(terms) else [terms]


def _ways(word: str) -> list[str]:
    forms = forms_of(word)
    others = [_ALSO_WRITTEN[form] for form in forms if form in _ALSO_WRITTEN]
    return [word, *(f"{form} " for form in forms[1:]), *others]


def _cuts(word: str) -> Iterator[tuple[str, str]]:
    return ((word[:place], word[place:]) for place in range(1, len(word)))


def _pieces(text: str, known: Set[str]) -> list[str]:
    """As the fewest known words, and then perhaps the start of another: "sour patch k"."""
    heads: dict[int, list[str]] = {0: []}
    for end in range(2, len(text)):
        ways = [
            [*before, text[start:end]]
            for start, before in heads.items()
            if end - start > 1 and text[start:end] in known
        ]
        if ways:
            heads[end] = min(ways, key=len)
    # One word and a letter, as in "potato e", is a slip, and the letter starts too many words.
    ends = [end for end in sorted(heads)[1:] if len(heads[end]) > 1 or len(text) - end > 1]
    return [" ".join([*heads[end], text[end:]]) for end in ends[-3:]]
