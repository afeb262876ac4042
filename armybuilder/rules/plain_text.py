"""Text from wrappers and keyboards, made safe to store and easy to compare."""

import re
import unicodedata

from armybuilder.rules.limits import MAX_NAME_LENGTH

_SILENT = re.compile(r"['’\u0300-\u036f]|(?<=\w)&(?=\w)")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "ı": "i", "´": ""})
_WORD = re.compile(r"[^\W_]+")
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(_LIGATURES))
    elif "'" not in text and "&" not in text:
        return text
    return _SILENT.sub("", text)


def words(text: str) -> list[str]:
    """The plain words: Reese's Pâté gives "reeses" and "pate"."""
    text = plain(text)
    # Most names are only letters and spaces, and splitting is several times quicker.
    return text.split() if text.replace(" ", "").isalnum() else _WORD.findall(text)


def folded(text: str) -> str:
    return " ".join(words(text))


def one_line(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Printable, with single spaces, and cut to length."""
    printable = text if text.isprintable() else UNPRINTABLE.sub(" ", text)
    return " ".join(printable.split())[:limit].rstrip()


def typed_words(text: str) -> list[str]:
    """In lower case, but spelled as typed, for a search engine that does its own folding."""
    return re.findall(r"[^\W_]+(?:['&][^\W_]+)*", unicodedata.normalize("NFC", text.lower()))
