"""Numbers as people type them: "2,5", "<0.5 g", "1 1/2", "1 046"."""

import re
import unicodedata

_UNKNOWN = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "null", "none", "nan", "unknown"}
_NEXT_TO_NONE = {"trace", "traces", "tr", "spuren", "trazas"}
_UNIT_NAMES = {"μg": ("μg", "mcg", "ug"), "g": ("g", "ml"), "kcal": ("kcal", "cal")}
_VULGAR_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
_FRACTION = re.compile(r"(?:([0-9]{1,3}) +)?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[ '’.,][0-9]{3})+")
_DECIMAL = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")
_LONGEST = 40


def read_amount(text: str, unit: str = "", *, decimal_mark: str | None = None) -> float | None:
    """None for a blank. Raises ValueError, in words for the player, for anything unclear.

    "1,250" can be read two ways, so it needs the `decimal_mark` that its source uses.
    """
    typed = text.strip()[:_LONGEST]
    bare = with_plain_fractions(typed).lower().strip()
    if bare in _UNKNOWN:
        return None
    if bare in _NEXT_TO_NONE:
        return 0.0
    unit = unicodedata.normalize("NFKC", unit).lower()
    for name in _UNIT_NAMES.get(unit, (unit,)):
        bare = bare.removesuffix(name)
    bare = bare.lstrip("<~≈+").strip()
    if fraction := _FRACTION.fullmatch(bare):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])

    if decimal_mark is None and is_ambiguous(bare) and "," in bare:
        either = f"{bare.replace(',', '')} or {bare.replace(',', '.')}"
        raise ValueError(f"“{typed}” can be read two ways. Write {either}.")
    mark = (decimal_mark or ".") if is_ambiguous(bare) else decimal_mark_in(bare) or "."
    whole, _, decimals = bare.partition(mark)
    if _THOUSANDS.fullmatch(whole):
        whole = re.sub("[^0-9]", "", whole)
    digits = f"{whole}.{decimals}" if decimals else whole
    if not _DECIMAL.fullmatch(digits) or len(text.strip()) > _LONGEST:
        of_unit = f" of {unit}" if unit else ""
        raise ValueError(f"“{typed}” is not a number{of_unit}, 0 or more.")
    return float(digits)


def with_plain_fractions(text: str) -> str:
    """Writes "1½" as "1 1/2"."""
    return unicodedata.normalize("NFKC", _VULGAR_FRACTION.sub(" ", text)).replace("⁄", "/")


def is_ambiguous(text: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,2}[.,][0-9]{3}", text))


def decimal_mark_in(text: str) -> str | None:
    """The mark that a number shows to be its decimal one, if it shows any."""
    figure = re.search("[0-9.,]*([.,])[0-9]+(?:e[-+]?[0-9]+)?", text.lower()[:_LONGEST])
    return figure[1] if figure and not is_ambiguous(figure[0]) else None
