"""Loading a battle for its table, which every move does once for each viewer.

This is SQL because the ORM takes longer to build these three queries than to run them.
"""

from battles.models import Battle, Move, Seat

# A seat's entry is a whole army, which play reads from the frozen setup instead.
_SEAT_COLUMNS = ", ".join(field.column for field in Seat._meta.fields if field.name != "entry")

_BATTLE = "SELECT * FROM battles_battle WHERE id = %s"
_SEATS = f"SELECT {_SEAT_COLUMNS} FROM battles_seat WHERE battle_id = %s ORDER BY number"
_MOVE = "SELECT * FROM battles_move WHERE battle_id = %s AND number = %s"


def load_battle(battle_id: str) -> Battle | None:
    """With its seats and the latest row of its log. None too if it is deleted meanwhile."""
    for battle in Battle.objects.raw(_BATTLE, [battle_id]):
        battle.seating = list(Seat.objects.raw(_SEATS, [battle_id]))
        for seat in battle.seating:
            seat.battle = battle
        for move in Move.objects.raw(_MOVE, [battle_id, battle.number]):
            battle.latest = move
            return battle
        if battle.seating and not battle.number:  # A lobby has no log yet.
            return battle
    return None
