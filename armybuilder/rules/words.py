"""Text reduced to plain words, so that case, accents and punctuation make no difference."""

import re
import unicodedata

_SILENT = re.compile(r"['’`´\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """ "Reese's Pâté" gives "reeses" and "pate"."""
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text.casefold())))


def folded(text: str) -> str:
    return " ".join(words(text))
