"""Which seat a request speaks for."""

from secrets import compare_digest

from battles.models import Battle, Seat


def seat_of(battle: Battle, authorization: str) -> Seat | None:
    """The seat whose token is in an `Authorization` header. It reads only `battle.seating`."""
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not (token := token.strip()) or not token.isascii():
        return None
    return next((seat for seat in battle.seating if compare_digest(seat.token, token)), None)
