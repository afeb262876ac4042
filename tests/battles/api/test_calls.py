import json
from io import StringIO
from random import Random

import jsonschema_rs
import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.db import OperationalError

from armybuilder.models import Player, Snack
from armybuilder.rules.labels.label import Label
from battles import play
from battles.api.openapi import description
from battles.games import RULESETS
from battles.models import Battle
from tests.battles.api.programs import Table, call, refusal

pytestmark = pytest.mark.django_db

BEAR = {
    "name": "Gummy bear",
    "faction": "gummy",
    "serving_g": 30.8,
    "pieces_per_serving": 14,
    "per_100g": {"kcal": 396, "carbs_g": 98.9, "sugars_g": 58.97, "sodium_mg": 44},
}
ARMY = {"format": 1, "ruleset": "warmunchies", "units": [{"count": 7, "snack": BEAR}]}
PROGRAM = {"who": "program"}


def validator(name):
    schema = {"$ref": f"#/components/schemas/{name}", "components": description()["components"]}
    return jsonschema_rs.Draft202012Validator(schema)


def test_a_search_finds_shared_snacks_and_nobodys_own():
    Snack.objects.load_pantry()
    Snack.from_label(Label(name="Gummy bear secret"), Player.objects.create()).save()
    found = call("GET", "/snacks?q=+GUMMY+bears%00").json()
    assert found["snacks"][0]["name"] == "Gummy bear"
    assert "secret" not in json.dumps(found)
    validator("Snacks").validate(found)
    assert call("GET", "/snacks?q=zzzzqq").json() == {"snacks": []}


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_a_roster_is_what_the_command_prints(ruleset, tmp_path):
    army, printed = ARMY | {"ruleset": ruleset}, StringIO()
    (file := tmp_path / "army.json").write_text(json.dumps(army))
    call_command("roster", file, "--json", stdout=printed)
    answer = call("POST", "/roster", army).json()
    assert answer == json.loads(printed.getvalue())
    validator("RosterReport").validate(answer)
    if ruleset == "warmunchies":  # Three bears of 2.2 g make a model, and 21 weigh 46.2 g.
        assert answer["units"] == [{"cost": 47, "dice": 7, "pieces_per_model": 3, "sections": [1]}]


@pytest.mark.parametrize("game", RULESETS)
def test_programs_play_each_game_by_frames_that_fit_the_schema(game):
    table = Table(*["program"] * RULESETS[game].game.seat_counts.start, game=game)
    frames, rng = validator("ProgramFrame"), Random(0)
    for number in range(2, 8):
        made = table.play(rng.choice).json()
        assert made["number"] == number
        frames.validate(made)
    asked = table.asked()
    frames.validate(asked)
    other = (asked["you"] + 1) % len(table.tokens)
    assert table.frame(other) == asked | {"you": other, "actions": []}
    assert table.frame() == asked | {"you": None, "actions": []}
    assert not any(token in json.dumps(asked) for token in table.tokens)


def test_a_refused_action_has_its_status_and_plays_nothing():
    table, elsewhere = Table("program", "program"), Table("program", "program")
    frame, path = table.asked(), f"{table.path}/actions"
    seat, action = frame["you"], frame["actions"][0]
    move, token = {"number": 1, "action": action}, table.tokens[seat]
    for status, response in [
        (401, call("POST", path, move)),
        (401, call("POST", path, move, elsewhere.tokens[seat])),
        (401, call("POST", path, move, "é" * 22)),
        (401, call("GET", table.path, token="wrong")),
        (401, call("GET", f"{table.path}/frames", token="wrong")),
        (400, call("POST", path, {"action": action}, token)),
        (400, call("POST", path, b'{"number": 1, "action": {"type": "\xff"}}', token)),
        (403, table.act(1 - seat, 1, action)),
        (409, table.act(seat, 0, action)),
        (409, table.act(seat, 10**30, action)),
        (422, table.act(seat, 1, {"type": "place", "colour": "red", "to": [-1, 99]})),
        (422, table.act(seat, 1, {"type": "dance\0"})),
        (422, table.act(seat, 1, None)),
    ]:
        assert refusal(response)[0] == status
    assert table.frame()["number"] == 1

    assert call("POST", path, move, Authorization=f"bearer  {token}").status_code == 200
    assert refusal(table.act(seat, 1, action))[0] == 409
    battle = table.battle
    play.resign(battle, battle.seating[0])
    assert table.frame(1)["outcome"]["winners"] == [1]
    assert refusal(table.act(1, 3, action)) == (409, "This battle is over.")


def test_a_stream_gives_the_latest_frame_or_all_that_were_missed():
    table = Table("program", "program")
    for _ in range(3):
        table.play()
    token = table.tokens[table.frame()["waiting_on"]]

    def read(**headers):
        lines = call("GET", f"{table.path}/frames", token=token, **headers).text.splitlines()
        frames = [json.loads(line[5:]) for line in lines if line.startswith("data:")]
        assert [f"id: {f['number']}" for f in frames] == [x for x in lines if x.startswith("id")]
        return [(frame["number"], bool(frame["actions"])) for frame in frames]

    assert read() == [(4, True)]
    assert read(last_event_id="1") == [(2, False), (3, False), (4, True)]
    assert read(last_event_id="4") == []
    assert refusal(call("GET", f"{table.path}/frames", last_event_id="x"))[0] == 400


def test_entries_names_and_house_rules_are_those_sent():
    fine = ARMY | {"name": "Patrol", "house_rules": {"grams_per_die": 2}}
    seats = PROGRAM | {"name": " Deep  Chew ", "entry": fine}, {"who": "hard", "name": "Rex"}
    battle = Table(*seats, game="warmunchies", house_rules={"stomach_kcal": 900}).battle
    setup = battle.game.setup
    assert (setup.names, setup.entries[0].name) == (("Deep Chew", "Rex"), "Patrol")
    assert (setup.house_rules.grams_per_die, setup.house_rules.stomach_kcal) == (2, 900)
    assert [seat.feeds for seat in battle.seating] == ["audience", "audience"]

    bag = {"counts": {"red": 9, "blue": 9}}
    assert Table(PROGRAM | {"entry": bag}, "easy").battle.game.setup.entries[0].size == 18
    robots = Table(PROGRAM | {"entry": {"name": "Crumb"}}, "easy", "random", game="robots")
    assert robots.battle.game.setup.entries[0].name == "Crumb"
    assert [bool(token) for token in robots.tokens] == [True, False, False]


def test_a_battle_that_cannot_be_read_or_played_is_refused_by_its_cause():
    def battle(game="warriors", seat=None, **more):
        return {"game": game, "seats": [PROGRAM, PROGRAM | (seat or {})], **more}

    crowd = ARMY | {"units": ARMY["units"] * 41}
    unweighed = {"format": 1, "ruleset": "lite", "units": [{"count": 1, "snack": {"name": "Pip"}}]}
    for body, status, cause in [
        (battle("chess"), 400, "no game 'chess'"),
        (battle(houserules={}), 400, "houserules"),
        (battle("warriors", table="real"), 422, "real table"),
        (battle("next_zone"), 422, "takes 3 seats, not 2"),
        (battle(seats=[]), 422, "takes 2 seats"),
        (battle(seat={"who": "me"}), 400, "program, friend"),
        (battle(seat={"name": "x" * 101}), 400, "100"),
        (battle(seat={"name": "a\0b"}), 400, "cannot be printed"),
        (battle(seat={"entry": {"name": "a\0b"}}), 400, "cannot be printed"),
        (battle(seat={"entry": ARMY}), 400, "no key 'format'"),
        (battle(seat={"entry": {"counts": {"pink": 20}}}), 400, "pink"),
        (battle(seat={"entry": {"counts": {"red": 10**30}}}), 422, "A bag holds"),
        (battle("robots", {"entry": {"name": "x" * 101}}), 400, "100 characters"),
        (battle("robots", {"entry": {"snack": "\0"}}), 400, "cannot be printed"),
        (battle("robots", {"entry": {"snack": "brick"}}), 422, "not a snack"),
        (battle("next_zone", seats=[PROGRAM | {"entry": {}}] * 3), 400, "takes no entry"),
        (battle("warmunchies", {"entry": crowd}), 400, "seats[1]: An army may have 40 units"),
        (battle("lite", {"entry": ARMY}), 422, "not built for"),
        (battle("lite", {"entry": unweighed}), 422, "Pip"),
        (battle(house_rules={"gravity": 1}), 400, "no key 'gravity'"),
        (battle(house_rules={"diagonals": "perhaps"}), 400, "diagonals"),
        (battle(house_rules={"board_size": 2}, seats=[{"who": "friend"}] * 2), 422, "A board is"),
        (battle("warmunchies", house_rules={"grams_per_die": 0}), 422, "from 1 to 10"),
        (battle("warmunchies", house_rules={"stomach_kcal": -5}), 422, "stomach"),
        (battle("lite", house_rules={"stomach_kcal": 10**30}), 422, "stomach"),
        (battle(turn_clock_minutes=0), 400, "turn_clock_minutes"),
    ]:
        given, sentence = refusal(call("POST", "/battles", body))
        assert (given, cause in sentence) == (status, True), sentence
    assert not Battle.objects.exists()


def test_any_bad_body_address_or_method_gets_a_sentence():
    table = Table("program", "program")
    deep = b"[" * 100_000 + b"]" * 100_000
    nested = b'{"format": 1, "game": "lite", "number": 1, "action": %b, "house_rules": {"a": %b}}'
    bodies = [b"", b"{", b"[]", b"\xff\xfe\0", b"NaN", b" " * 2**22, deep, nested % (deep, deep)]
    for path in ("/roster", "/battles", f"{table.path}/actions"):
        for body in bodies:
            assert refusal(call("POST", path, body, table.tokens[0]))[0] == 400
    assert "1 MB" in refusal(call("POST", "/roster", b" " * 2**21))[1]
    for path in ("/nothing", "/battles/", "/battles/gone", "/battles/a%00b", "/%0A"):
        assert refusal(call("GET", path))[0] == 404
    assert refusal(call("POST", "/battles/gone/actions"))[0] == 404
    assert refusal(call("POST", "/nothing"))[0] == 404
    assert refusal(wrong := call("DELETE", table.path))[0] == 405
    assert wrong["Allow"] == "GET, HEAD"
    assert refusal(call("GET", "/snacks?" + "q=a&" * 2000))[0] == 400
    assert refusal(call("GET", "/snacks", Host="elsewhere.invalid"))[0] == 400


def test_an_outage_gets_a_sentence(monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("gone")

    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        answers = [call("GET", "/snacks"), call("POST", "/battles"), call("GET", "/battles/any")]
    assert [refusal(answer)[0] for answer in answers] == [503] * 3


def test_the_factor_scales_one_limit_for_pages_and_programs_but_not_for_moves(guest, settings):
    settings.RATE_FACTOR = 1 / 30
    table = Table("program", "program")
    assert guest.post("/play/robots/quick/").status_code == 302
    status, sentence = refusal(refused := call("POST", "/battles", {}))
    assert (status, "2 new battles a minute" in sentence) == (429, True)
    assert 0 < int(refused["Retry-After"]) <= 60
    assert "2 new battles a minute" in guest.post("/play/robots/quick/").text
    assert [table.play().status_code for _ in range(3)] == [200] * 3


def test_the_guide_links_every_type_that_it_names_and_has_no_inline_code():
    assert call("GET", "/openapi.json").json()["paths"].keys() == description()["paths"].keys()
    page = BeautifulSoup(call("GET", "/").text, "html.parser")
    named = {link["href"][1:] for link in page.select('main a[href^="#"]')}
    assert {"ProgramFrame", "Scene", "lite.Move"} <= named <= {e["id"] for e in page.select("[id]")}
    assert "hp: integer" in page.find(id="Squad").text  # It is sent as an array.
    assert not page.select("style, [style], script:not([src^='/static/'])")
