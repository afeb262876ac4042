"""A format as one word of a link. The word holds all of it, so nothing need be stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec
from msgspec.structs import asdict

from armybuilder.rules.armies.army import Caps, CostingId, HouseRules, RulesetId
from armybuilder.rules.armies.formats import Format, built_in_formats, empty_army, format_of
from armybuilder.rules.armies.validation import ArmyError, check_army
from armybuilder.rules.missions import MissionId

_LONGEST = 1_000


class _Terms(msgspec.Struct, array_like=True):
    """Written without their names, for a short link and a QR code that scans.

    People keep links, so a new term goes last, with a default.
    """

    ruleset: RulesetId
    costing: CostingId
    limit: int
    currency: str
    grams_per_die: int
    parry: bool | None
    mission: MissionId
    spices: bool
    model_g: int | None
    copies: int | None
    name: str


def code_of(format: Format) -> str:
    """A built-in format's is its id."""
    ids = (id for id, each in built_in_formats(format.ruleset).items() if each == format)
    return next(ids, "") or urlsafe_b64encode(_packed(format)).decode().rstrip("=")


def read_format(code: str, ruleset: RulesetId) -> Format:
    """From its code, or from its whole link. Raises ArmyError."""
    code = code.strip().rstrip("/").rpartition("/")[2]
    built_in = built_in_formats(ruleset)
    if found := built_in.get("_".join(code.lower().replace("-", " ").split())):
        return found
    try:
        format = _unpacked(urlsafe_b64decode(code[:_LONGEST] + "=="))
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


def _packed(format: Format) -> bytes:
    terms = asdict(format)
    terms |= asdict(terms.pop("house_rules")) | asdict(terms.pop("caps"))
    return msgspec.msgpack.encode(_Terms(**terms))


def _unpacked(packed: bytes) -> Format:
    terms = asdict(msgspec.msgpack.decode(packed, type=_Terms))
    rules = HouseRules(**{name: terms.pop(name) for name in HouseRules.__struct_fields__})
    caps = Caps(**{name: terms.pop(name) for name in Caps.__struct_fields__})
    return Format(**terms, house_rules=rules, caps=caps)
