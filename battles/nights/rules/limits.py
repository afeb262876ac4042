"""How large a night may be, and the error by which anything about one is refused."""

MAX_PLAYERS = 256
MAX_ALL_AGAINST_ALL = 10
MAX_ROUNDS = 12
MAX_ROUND_MINUTES = 600
MAX_SHELF_SNACKS = 20
MAX_BOWL_PIECES = 99_999  # Of one snack.
MAX_PLAYER_NAME_LENGTH = 30  # What a television has room for.
PLAYERS_LISTED_TOGETHER = 4  # Whose allergies are added to the list that a night shows.


class NightError(Exception):
    """Why something cannot be done at a night, in words for whoever asked."""


def check_player_count(count: int, *, all_against_all: bool) -> None:
    if count > MAX_PLAYERS:
        raise NightError(f"A night takes {MAX_PLAYERS} players at most.")
    if all_against_all and count > MAX_ALL_AGAINST_ALL:
        raise NightError(
            f"All against all takes {MAX_ALL_AGAINST_ALL} players at most. "
            "For more, the organiser must choose Swiss before the first round."
        )
