"""What programs send, and reading it."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from django.http import HttpRequest
from msgspec import Meta, Raw, Struct

from armybuilder.rules.limits import MAX_ARMY_FILE_BYTES, MAX_NAME_LENGTH
from battles.api.errors import Refused

T = TypeVar("T")

MAX_BODY_BYTES = 3 * MAX_ARMY_FILE_BYTES  # Room for two armies and the rest of a battle.
MAX_CLOCK_MINUTES = 3 * 24 * 60

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


class ActionRequest(Struct):
    number: Annotated[int, Meta(description="Of the frame that it answers.")]
    action: Raw  # `play.act` reads it, as only the battle knows its game.


class SeatRequest(Struct, forbid_unknown_fields=True):
    who: str
    name: Name | None = None
    entry: dict[str, Any] | None = None  # Its reader depends on the game.


class BattleRequest(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[SeatRequest]
    format: str | None = None
    house_rules: dict[str, Any] | None = None
    table: Literal["online", "real"] | None = None
    turn_clock_minutes: Annotated[int, Meta(ge=1, le=MAX_CLOCK_MINUTES)] | None = None


def read_body(request: HttpRequest, kind: type[T]) -> T:
    """The body is taken for JSON whatever its `Content-Type`, which many clients get wrong."""
    body = request.read(MAX_BODY_BYTES + 1)
    if len(body) > MAX_BODY_BYTES:
        most = MAX_BODY_BYTES // 2**20
        raise Refused(f"A request may be {most} MB at most, and an army file in it 1 MB.")
    try:
        return msgspec.json.decode(body.decode("utf-8-sig"), type=kind)
    except UnicodeError:
        raise Refused("The body must be JSON, encoded as UTF-8.") from None
    except RecursionError:
        raise Refused("The body is nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise fault_in("The body", error) from None
    except msgspec.DecodeError as error:
        raise Refused(f"The body must be JSON. {error}.") from None


def fault_in(what: str, error: msgspec.ValidationError) -> Refused:
    return Refused(f"{what} has a fault. {str(error)[:200]}.")
