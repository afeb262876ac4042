"""A format as one word of a link. The word holds all of it, so nothing need be stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from armybuilder.rules.armies.army import RulesetId
from armybuilder.rules.armies.formats import Format, built_in_formats, empty_army, format_of
from armybuilder.rules.armies.validation import ArmyError, check_army

_LONGEST = 1_000


def code_of(format: Format) -> str:
    """A built-in format's is its id."""
    ids = (id for id, each in built_in_formats(format.ruleset).items() if each == format)
    return next(ids, "") or urlsafe_b64encode(msgspec.msgpack.encode(format)).decode().rstrip("=")


def read_format(code: str, ruleset: RulesetId) -> Format:
    """Raises ArmyError."""
    built_in = built_in_formats(ruleset)
    if found := built_in.get("_".join(code.lower().replace("-", " ").split())):
        return found
    try:
        format = msgspec.msgpack.decode(urlsafe_b64decode(code[:_LONGEST] + "=="), type=Format)
    except (ValueError, msgspec.DecodeError):
        raise ArmyError(
            f"There is no format called {code[:40]!a}. Choose from {', '.join(built_in)}, "
            "or use the whole of a format's link."
        ) from None
    if format.ruleset != ruleset:
        raise ArmyError(f"{format.title} is a format for the other game.")
    return checked(format)


def checked(format: Format) -> Format:
    """As an army built to it would give it back. Raises ArmyError."""
    check_army(army := empty_army(format))
    return format_of(army)
