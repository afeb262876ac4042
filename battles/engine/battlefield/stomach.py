"""The house rule that both games have."""

from battles.engine.contract import BadSetup

MOST_STOMACH_KCAL = 100_000


def check_stomach_limit(kcal: int | None) -> None:
    if kcal is not None and not 1 <= kcal <= MOST_STOMACH_KCAL:
        raise BadSetup(f"A stomach limit must be from 1 to {MOST_STOMACH_KCAL:,} kcal.")
