"""Prices as people write them: "$1.99", "1,99 €", "99p". They are kept in cents."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from armybuilder.rules.labels.amounts import is_ambiguous, read_amount
from armybuilder.rules.labels.label import Label

_PRICE = re.compile(
    r"(?P<before>[^\d.,]{0,8}?) *(?P<digits>[.,]?[0-9](?:[0-9.,'’ ]{0,14}[0-9])?)"
    r"(?:[.,:][-–]+|\.)? *(?P<after>\D{0,8})"
)
_SIGN_AS_POINT = re.compile(r"^([0-9]+) ?€ ?([0-9]{2})$")
_HUNDREDTHS = {"p": "£", "pence": "£", **dict.fromkeys(["c", "ct", "¢", "cent", "cents"], "")}
_SIGNS = {
    **dict.fromkeys(["eur", "euro", "euros"], "€"),
    **dict.fromkeys(["usd", "us$", "dollar", "dollars"], "$"),
    **dict.fromkeys(["gbp", "pound", "pounds"], "£"),
    **dict.fromkeys(["jpy", "yen", "円"], "¥"),
}
_SHORT_NAMES = {name.lower(): name for name in ("kr", "zł", "Kč", "Ft", "Fr", "Rs", "lei")}
_WEIGHTS = {"G", "KG", "OZ", "LB", "LBS", "ML", "L"}


class Price(NamedTuple):
    cents: int
    currency: str  # Its sign or code; "" if none was written.


def has_price(label: Label) -> bool:
    return bool(label.pack_g) and label.pack_price is not None


def read_price(text: str) -> Price:
    """Raises ValueError, in words for the player."""
    typed = " ".join(unicodedata.normalize("NFKC", text).split())[:40]
    unclear = ValueError(f"“{typed}” is not a price. Write it like $1.99 or 1,99 €.")
    match = _PRICE.fullmatch(_SIGN_AS_POINT.sub(r"\1.\2€", typed))
    if not match:
        raise unclear
    if re.search("[-−–]", match["before"]):
        raise ValueError(f"A price cannot be negative, as “{typed}” is.")
    digits, sign = match["digits"], match["before"] + match["after"]
    # No shop prices to three decimals, so "1,250" and "1.250" are both over a thousand.
    digits = re.sub("[.,]", "", digits) if is_ambiguous(digits) else digits
    try:
        amount = read_amount(digits) or 0
        in_cents = sign.lower() in _HUNDREDTHS
        currency = _HUNDREDTHS[sign.lower()] if in_cents else read_currency(sign)
    except ValueError:
        raise unclear from None
    cents = round(amount if in_cents else amount * 100, 4)
    if cents % 1:
        raise unclear
    return Price(int(cents), currency)


def read_currency(text: str) -> str:
    """A sign such as "R$", or a code such as "CHF". Raises ValueError."""
    name = text.strip(" .").lower()
    if known := _SIGNS.get(name) or _SHORT_NAMES.get(name):
        return known
    code = name.upper()
    letters = code[:-1] if code and unicodedata.category(code[-1]) == "Sc" else code
    if not re.fullmatch("[A-Z]{0,3}", letters) or code in _WEIGHTS:
        raise ValueError(f"There is no currency called {text[:40]!a}.")
    return code


def money(cents: Fraction | int, currency: str = "") -> str:
    """Such as "$1.99" or "1.99 kr". A part of a cent is shown, for a card's working."""
    amount = f"{float(cents) / 100:,.2f}"
    if cents % 1:
        amount = f"{float(cents) / 100:,.4f}".removesuffix("0")
    return f"{amount} {currency}" if currency.isalpha() else f"{currency}{amount}"
