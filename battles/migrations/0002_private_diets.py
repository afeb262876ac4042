"""Allergies move from seats to their players, and logs stop giving them away.

The first release sent a meal to the audience when it was meant for somebody allergic, and said
why. Such a row becomes exactly what that release wrote for a player with no allergy, since any
other wording, or eater, would mark it out. This reads plain JSON, so that it never goes stale.
"""

import re
import zlib
from itertools import product
from typing import Any

import msgspec
from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

REFUSED = re.compile(
    r"It goes to the audience, because (of an allergy|its allergens are unknown)\.$"
)
GAMES_WITH_MEALS = ("warmunchies", "lite", "warriors")  # Each is for two.


def unpack(packed: bytes) -> Any:
    return msgspec.json.decode(zlib.decompress(packed))


def move_allergies_to_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("battles", "Seat").objects.using(schema_editor.connection.alias)
    for seat in seats.exclude(player=None).exclude(allergies=[]).only("player", "allergies"):
        player = seat.player
        player.allergies = sorted({*player.allergies, *seat.allergies})
        player.save(update_fields=["allergies"])


def rewrite_refused_meals(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    battles = apps.get_model("battles", "Battle").objects.using(schema_editor.connection.alias)
    for battle in battles.filter(game_id__in=GAMES_WITH_MEALS, number__gt=0).iterator():
        for move in battle.moves.only("battle", "number", "packed_events"):
            events = unpack(move.packed_events)
            if refused := [e for e in events if "meal" in e and REFUSED.search(e["text"])]:
                names = unpack(battle.packed_setup)["names"]
                fed_by = whom_each_fed(battle, move, events, refused)
                for event in refused:
                    eater = event["meal"]["eater"] = fed_by[event["meal"]["killer"]]
                    event["text"] = f"{REFUSED.sub('', event['text'])}{names[eater]} eats it."
                move.packed_events = zlib.compress(msgspec.json.encode(events))
                move.save(update_fields=["packed_events"])


def whom_each_fed(battle: Any, move: Any, events: list[Any], refused: list[Any]) -> tuple[int, ...]:
    """A refused meal still counted against the seat that it was meant for, which tells us who.

    Where the calories cannot tell, go by whom each seat feeds now.
    """
    rows = battle.moves.filter(number__in=[move.number - 1, move.number]).order_by("number")
    eaten = [[0, 0], *(unpack(row.packed_position)["kcal_eaten"] for row in rows)]

    def misfit(fed_by: tuple[int, ...]) -> float:
        left: list[float] = [after - before for before, after in zip(*eaten[-2:], strict=True)]
        for event in events:
            meal = event.get("meal", {})
            eater = fed_by[meal["killer"]] if event in refused else meal.get("eater")
            if eater is not None:
                left[eater] -= meal.get("kcal", 0)
        return round(sum(map(abs, left)), 3)

    likeliest_first = [
        (1 - seat, seat) if feeds == "opponent" else (seat, 1 - seat)
        for seat, feeds in battle.seats.order_by("number").values_list("number", "feeds")
    ]
    candidates: list[tuple[int, ...]] = list(product(*likeliest_first))
    return min(candidates, key=misfit)


class Migration(migrations.Migration):
    dependencies = [("battles", "0001_initial"), ("armybuilder", "0002_player_diet")]

    operations = [
        migrations.RunPython(move_allergies_to_players, migrations.RunPython.noop),
        migrations.RunPython(rewrite_refused_meals, migrations.RunPython.noop),
    ]
