"""Malformed actions, forms and files get an answer, and never a server error."""

import json
import re
from random import Random

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armybuilder.rules.armies.army_file import army_to_data
from armybuilder.rules.armies.samples import all_samples
from battles.games import RULESETS
from tests.armybuilder.site.routes import HOSTILE, Club, body, routes, undone
from tests.battles.tables import post_action

AWKWARD = [
    *["", " ", "\0", "a\0b", "\r\nX: y", "-1", "0", "1", "2", "1,5", "1e999", "nan", "²", "٣"],
    *["9" * 30, "9" * 5000, "x" * 101, "%", "'", "[]", "{}", "null", "on", "🍬", HOSTILE],
]

scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-3, 50),
    st.sampled_from([2**31, 2**63 - 1, -(2**63), 10**400, 1e-320, 1e308, -0.0, "\0", "\ud800"]),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=5),
)
junk = scalars | st.lists(scalars, max_size=3) | st.dictionaries(st.text(max_size=3), scalars)
shares_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def damaged(data, value):
    """A JSON value with one part of it, at any depth, replaced by junk."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        key = data.draw(st.sampled_from([*value] if isinstance(value, dict) else range(len(value))))
        copy = value.copy()
        copy[key] = damaged(data, value[key])
        return copy
    return data.draw(junk)


@pytest.mark.parametrize("game", RULESETS)
def test_a_damaged_action_is_played_or_refused(new_guest, game):
    club = Club(new_guest, game)
    offered = json.loads(
        msgspec.json.encode([*club.battle.game.options(club.battle.position.state)])
    )

    @settings(max_examples=25)
    @given(st.data())
    def check(data):
        action = json.dumps(damaged(data, data.draw(st.sampled_from(offered))))
        with undone(club.owner):
            reply = post_action(
                club.owner, club.battle, action, pick=data.draw(st.text(max_size=6))
            )
            rows = club.battle.moves.count() - club.battle.number
            assert (reply.status_code, rows) in [(200, 1), (422, 0), (400, 0)]

    check()


@shares_fixtures
@given(st.data())
def test_a_damaged_army_file_is_imported_or_refused(guest, data):
    army = json.loads(
        json.dumps(army_to_data(data.draw(st.sampled_from([*all_samples().values()]))))
    )
    content = data.draw(st.binary()) if data.draw(st.integers(0, 9)) == 9 else None
    upload = SimpleUploadedFile("a.json", content or json.dumps(damaged(data, army)).encode())
    with undone(guest):
        assert guest.post("/armies/import/", {"file": upload}, follow=True).status_code < 500


@pytest.mark.parametrize("game", ["warmunchies", "lite"])
def test_awkward_values_in_any_field_of_any_route(new_guest, game):
    club, rng = Club(new_guest, game), Random(game)
    urls = {name: club.address(name, parameters) for name, parameters in routes()}
    urls |= {f"{page} {id}": f"/{page}/{id}/" for id in RULESETS for page in ("play", "rules")}
    urls |= {f"kit {id}": f"/rules/{id}/kit/" for id in RULESETS}

    # Every field that any page has, with the value that it comes with.
    fields = dict.fromkeys(["pick", "seen", "away_since", "page", "step", "army", "style"], "")
    for url in urls.values():
        for tag in re.findall(
            r"<(?:input|select|button|textarea)[^>]*>", body(club.owner.get(url))
        ):
            if name := re.search(r' name="([^"]+)"', tag):
                value = re.search(r' value="([^"]*)"', tag)
                fields[name[1]] = value[1] if value else ""
    fields |= {"seat0-who": "me", "seat1-who": "easy", "seat2-who": "easy"}

    for name, url in urls.items():
        for share in (0.1, 0.7):
            sent = {
                field: rng.choice(AWKWARD) if rng.random() < share else value
                for field, value in fields.items()
            }
            for send in (club.owner.get, club.owner.post):
                with undone(club.owner):
                    assert send(url, sent).status_code < 500, name
