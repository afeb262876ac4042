"""A player's diet warns them at the table, and nobody else can tell that they have one."""

import json
import re

import msgspec
import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from armybuilder.models import Snack
from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.label import TYPED, Label
from armybuilder.site import personal_data
from battles import lobby, play
from battles.engine.events import Event, Meal
from battles.games import RULESETS
from battles.models import Battle, Move, Seat
from battles.storage.packing import pack, unpack
from battles.table.cautions import cautions_for
from tests.armybuilder.site.routes import undone
from tests.battles.tables import address, battle_between, play_on, reloaded


def snack(name="Cup", **changes):
    per_100g = {"kcal": 500, "carbs_g": 60, "sugars_g": 50, "fat_g": 26, "sodium_mg": 300}
    plain = {"serving_g": 30, "pieces_per_serving": 3, "per_100g": per_100g, "source": TYPED}
    return Label(name=name, **(plain | {"allergens": ()} | changes))


def army_of(*labels):
    return Army(ruleset="lite", units=tuple(Unit(count=3, snack=label) for label in labels))


def table(ann, anns, bob, bobs):
    """Bob's seat is left open if he is None."""
    seats = [lobby.player_seat(ann.player, "Ann", army_of(*anns))]
    seats += [lobby.player_seat(bob.player, "Bob", army_of(*bobs)) if bob else lobby.open_seat()]
    return reloaded(lobby.open_battle(RULESETS["lite"], seats, host=ann.player))


def allergic(client, *allergies):
    client.player.allergies = list(allergies)
    client.player.save()
    return client


def meals_in(move):
    return [event.meal for event in move.events if event.meal]


def has_served_ann(battle):
    return any(meal.eater == 0 for meal in meals_in(battle.latest))


def frame_on_table(client, battle):
    page = client.get(address("table", battle)).text
    return json.loads(re.search(r'id="latest-frame"[^>]*>(.*?)</script>', page)[1])


def cautions_on_table(client, battle):
    return set(frame_on_table(client, battle)["cautions"].values())


@pytest.fixture
def ann(new_guest):
    return allergic(new_guest("Ann"), "peanuts")


@pytest.fixture
def bob(new_guest):
    return new_guest("Bob")


def test_nobody_else_can_tell_that_a_player_has_an_allergy(new_guest, bob, client):
    ann = new_guest("Ann")
    opening = table(ann, [snack("Wafer")], bob, [snack(allergens=("peanuts",))])

    def what_others_see(allergies):
        with undone(bob):
            sent = {"habits0-feeds": "me", "habits0-allergies": allergies}
            assert ann.post(address("habits", opening, 0), sent).status_code == 200
            battle = play_on(reloaded(opening), until=has_served_ann)
            served_at = battle.number
            assert ("Do not eat" in ann.get(address("table", battle)).text) == bool(allergies)
            pages = [bob.get(address("table", battle)).text]
            play.resign(battle, battle.seating[1])
            pages += [
                viewer.get(address(name, battle), {"step": served_at, "seen": 0}).text
                for viewer in (bob, client)
                for name in ("table", "log", "replay", "status", "history", "frames")
            ]
            return (
                [re.sub(r"\b[A-Za-z0-9]{64}\b", "a CSRF token", page) for page in pages],
                personal_data.export(bob.player)["battles"],
                list(Seat.objects.values()),
                [
                    (move.action, move.undo_to, move.events, unpack(move.packed_position))
                    for move in battle.moves.all()
                ],
            )

    seen = what_others_see(["peanuts"])
    assert "It goes to Ann." in seen[0][0]
    assert seen == what_others_see([])


def test_a_meal_carries_its_caution_wherever_its_eater_reads_it(ann, bob):
    battle = table(ann, [snack("Wafer")], bob, [snack(allergens=("peanuts",))])
    play_on(battle, until=has_served_ann)
    replayed = ann.get(address("history", battle), {"seen": battle.number - 1}).json()[0]
    for frame in (frame_on_table(ann, battle), replayed):
        meals = enumerate(event.get("meal", {}) for event in frame["events"])
        served = [str(index) for index, meal in meals if meal.get("eater") == 0]
        assert frame["cautions"] == dict.fromkeys(served, "Do not eat: contains peanuts") != {}
    log = ann.get(address("log", battle)).text
    assert re.search(r"It goes to Ann\.(</span>)?</p>\s*<p[^>]*>Do not eat: contains peanuts", log)
    play.resign(battle, battle.seating[1])
    result = ann.get(address("table", battle)).text.partition('id="ending"')[2]
    assert "<b>Do not eat: contains peanuts.</b><br>Cup" in result


@pytest.mark.parametrize(
    ("labels", "caution"),
    [
        ([snack(allergens=("milk", "peanuts"))], "Do not eat: contains peanuts"),
        ([snack(traces=("peanuts",))], "Do not eat: may contain peanuts"),
        ([snack(allergens=None, traces=("peanuts",))], "Do not eat: may contain peanuts"),
        ([snack(allergens=None)], "Allergens unknown: check the pack"),
        ([snack(other_allergens=("xx:foo",))], "Allergens unknown: check the pack"),
        ([snack(), snack(allergens=("peanuts",)), snack()], "Do not eat: contains peanuts"),
        ([snack(categories=("alcoholic-beverages",))], "Do not drink: contains alcohol"),
        ([snack(allergens=("milk",))], ""),
    ],
)
def test_a_caution_says_what_is_known_and_only_to_whoever_is_served(ann, bob, labels, caution):
    cautions = cautions_for(table(ann, [snack("Wafer")], bob, labels), ann.player)
    served = [cautions.of(Meal(0, "Cup", 10, allergens=(), eater=seat)) for seat in (0, 1, None)]
    assert served == [caution, "", ""]


def test_candy_with_no_label_is_unknown(ann, bob):
    battle = play_on(battle_between(ann, bob), until=has_served_ann)
    assert cautions_on_table(ann, battle) == {"Allergens unknown: check the pack"}
    assert cautions_on_table(bob, battle) == set()


def test_an_allergen_learned_after_the_set_up_counts(ann, bob):
    frozen = snack(barcode="4006381333931")
    battle = play_on(table(ann, [snack("Wafer")], bob, [frozen]), until=has_served_ann)
    assert "Do not eat" not in ann.get(address("table", battle)).text
    Snack.objects.store([Snack.from_label(msgspec.structs.replace(frozen, traces=("peanuts",)))])
    assert cautions_on_table(ann, battle) == {"Do not eat: may contain peanuts"}


def test_the_invitation_and_the_lobby_warn_whoever_is_looking(ann, bob, new_guest):
    snacks = [snack(allergens=("peanuts",)), snack("Punch", categories=("alcoholic-beverages",))]
    battle = table(bob, snacks, None, [])
    bob.player.wants_alcohol = True
    bob.player.save()

    def warnings(client, url):
        return re.findall(r"<b>(Do not .*?)\.</b><br>(\w+)", client.get(url).text)

    alcohol = ("Do not drink: contains alcohol", "Punch")
    for url in (
        reverse("battles:invitation", args=[battle.seating[1].invitation]),
        address("table", battle),
    ):
        assert warnings(ann, url) == [alcohol, ("Do not eat: contains peanuts", "Cup")]
        assert warnings(new_guest(), url) == [alcohol]
        assert warnings(bob, url) == []


def test_the_habits_route_sets_the_diet_and_never_wipes_it(ann, bob):
    def after(battle, seat, *allergies):
        chosen = {"medic": "ask", "feeds": "me", "allergies": allergies}
        sent = {f"habits{seat}-{key}": value for key, value in chosen.items()}
        ann.post(address("habits", battle, seat), sent)
        return reloaded(battle).seating[seat].player.diet.allergies

    battle, on_one_device = battle_between(ann, bob), battle_between(ann, ann)
    assert after(battle, 0) == {"peanuts"}
    assert after(battle, 0, "milk") == {"milk"}
    assert after(on_one_device, 1, "eggs") == {"milk", "eggs"}


def test_released_allergies_move_to_players_and_leave_no_trace_in_logs(
    transactional_db, new_guest, monkeypatch
):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    battle, other = battle_between(ann, bob), battle_between(ann, bob)

    def fell(told, killer, eater=None, kcal=3.4):
        return Event(f"It falls. {told}", meal=Meal(killer, "M&M", 0.7, kcal, eater=eater))

    allergy = "It goes to the audience, because of an allergy."
    unknown = "It goes to the audience, because its allergens are unknown."
    # Each row as stored, the calories then counted, and the row had there been no allergy.
    rows = [
        ([fell(unknown, 0)], [3.4, 0], [fell("Ann eats it.", 0, 0)]),
        (
            [fell(allergy, 1), fell("Bob eats it.", 0, 1), fell("The audience eats it.", 0)],
            [6.8, 3.4],
            [
                fell("Ann eats it.", 1, 0),
                fell("Bob eats it.", 0, 1),
                fell("The audience eats it.", 0),
            ],
        ),
        ([fell(allergy, 0, kcal=None)], [6.8, 3.4], [fell("Ann eats it.", 0, 0, kcal=None)]),
    ]
    for number, (events, kcal_eaten, _) in enumerate(rows, start=2):
        position = pack(msgspec.structs.replace(battle.position, kcal_eaten=kcal_eaten))
        battle.moves.create(number=number, packed_events=pack(events), packed_position=position)
    Seat.objects.filter(battle=other, number=1).update(has_agreed=False)
    Seat.objects.filter(battle=other, number=0).update(bot="easy")

    if connection.vendor == "sqlite":  # A server's writer has a connection of its own for this.
        connection.cursor().execute("DROP VIEW IF EXISTS temp.claims")
    released = MigrationExecutor(connection).migrate([("battles", "0001_initial")])
    seats = released.apps.get_model("battles", "Seat").objects
    seats.filter(battle=battle.pk, number=0).update(allergies=["peanuts"])
    seats.filter(battle=other.pk, number=0).update(allergies=["milk", "peanuts"])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())

    assert [seat.allergies for seat in reloaded(battle).seating] == [["milk", "peanuts"], []]
    stored = Move.objects.filter(battle=battle, number__gt=1)
    assert [unpack(move.packed_events) for move in stored] == [unpack(pack(row[2])) for row in rows]
    marks = Battle.objects.get(pk=other.pk).seats.values_list("had_stand_in", "may_decline")
    assert list(marks) == [(True, False), (False, True)]
