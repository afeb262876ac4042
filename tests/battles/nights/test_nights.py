"""Nights as their organiser, players and television use them."""

from datetime import timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from armybuilder.models import Army, Snack
from armybuilder.site import personal_data
from battles import play
from battles.models import Battle
from battles.nights import running
from battles.nights.armies import NightArmies, stock
from battles.nights.models import Entrant, Night
from battles.nights.signals import round_paired
from battles.table.ending import Ending
from tests.battles.nights.snacks import CHEW, DROP, NUT
from tests.battles.tables import play_on

SETTINGS = {
    "game_id": "warmunchies",
    "format": "original",
    "table": "paper",
    "system": "swiss",
    "swiss_rounds": 2,
    "round_minutes": 30,
}


class Evening:
    def __init__(self, new_guest, names, **settings):
        self.new_guest, self.organiser, self.phones = new_guest, new_guest(), {}
        self.url = self.organiser.post("/nights/", SETTINGS | settings).url
        for name in names.split():
            self.join(name)

    @property
    def night(self):
        return Night.objects.get()

    def join(self, name, **more):
        self.phones[name] = phone = self.new_guest()
        return phone.post(f"{self.url}join/", {"name": name, **more})

    def post(self, path, **sent):
        return self.organiser.post(self.url + path, sent)

    def pair(self):
        assert self.post(f"rounds/{self.night.round + 1}/").status_code == 302
        return self.night.this_round

    def report(self, entrant, pairing, result):
        address = f"{self.url}games/{pairing.pk}/report/"
        return self.phones[entrant.name].post(address, {"result": result})

    def correct(self, pairing, result):
        return self.post(f"games/{pairing.pk}/correct/", result=result)

    def points(self):
        rows = Client().get(f"{self.url}tv/").context["page"].standings
        return {entrant.name: row.points for entrant, row in rows}


@pytest.fixture
def evening(new_guest):
    return lambda names="Ann Bob", **settings: Evening(new_guest, names, **settings)


def test_a_stranger_joins_once_with_only_a_name(evening):
    night, phone = evening("Ann"), Client()
    phone.get(night.url)
    for typed in (" ann ", "A\u0301nn", "\u202aAnn\u202c"):
        assert "called Ann already" in phone.post(f"{night.url}join/", {"name": typed}).text
    for _ in range(2):
        page = phone.post(f"{night.url}join/", {"name": "Bob"}, follow=True).text
    assert "You are in, Bob" in page
    assert Entrant.objects.count() == 2


@pytest.mark.parametrize(("system", "most"), [("swiss", 256), ("all", 10)])
def test_a_full_night_refuses_clearly(evening, system, most):
    night = evening("", system=system)
    stored = night.night
    Entrant.objects.bulk_create(Entrant(night=stored, name=n) for n in range(most - 1))
    assert night.join("Ann").status_code == 302
    assert f"takes {most} players at most" in night.join("Bob").text


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"game_id": "warriors", "table": "real"}, "has no referee"),
        ({"game_id": "next_zone"}, "valid choice"),
        ({"format": "link", "format_link": "/formats/lite/nope/"}, "no format called"),
        ({"swiss_rounds": 13}, "from 1 to 12"),
    ],
)
def test_a_night_that_cannot_be_played_is_not_opened(guest, settings, why):
    assert why in guest.post("/nights/", SETTINGS | settings).text
    assert not Night.objects.exists()


@pytest.mark.parametrize(
    ("game", "table"),
    [("warmunchies", "online"), ("lite", "online"), ("warriors", "online"), ("robots", "real")],
)
def test_a_pairing_opens_its_battle_and_the_result_comes_back(evening, game, table):
    night = evening(game_id=game, table=table, format="snack_size")
    (pairing,) = night.pair()
    battle = Battle.objects.get()
    assert (battle.table, battle.house_rules.get("limit", 75)) == (table, 75)
    assert [seat.player for seat in battle.seating] == [each.player for each in pairing.sides]
    play.resign(battle, battle.seating[0])
    assert night.points() == {pairing.second.name: 3, pairing.first.name: 0}


def test_a_result_from_paper_needs_both_players(evening):
    night = evening("Ann Bob Cat Dan")
    pairing, other = night.pair()
    first, second = pairing.sides
    assert night.report(other.first, pairing, "first").status_code == 403
    for who, result in [(first, "first"), (first, "first"), (second, "draw")]:
        night.report(who, pairing, result)
        assert not any(night.points().values())
    assert "Confirm it" in night.phones[first.name].get(night.url).text
    night.report(first, pairing, "draw")
    assert night.points()[first.name] == night.points()[second.name] == 1
    assert "Ask the organiser" in night.report(first, pairing, "first").text


def test_a_round_waits_for_every_result_and_is_paired_once(
    evening, django_capture_on_commit_callbacks
):
    night, told = evening(), []

    def note(pairings, **kwargs):
        told.append([each.round for each in pairings])

    round_paired.connect(note)
    with django_capture_on_commit_callbacks(execute=True):
        (pairing,) = night.pair()
        night.post("rounds/1/")
        assert "1 table still to finish" in night.post("rounds/2/").text
        assert "1 table still to finish" in night.post("finish/").text
        night.correct(pairing, "draw")
        night.correct(night.pair()[0], "draw")
        assert "Every round has been played" in night.post("rounds/3/").text
    round_paired.disconnect(note)
    assert told == [[1], [2]]


def test_the_organiser_overrules_a_battle_and_corrects_an_old_round(evening):
    night = evening(game_id="warriors", table="online")
    (pairing,) = night.pair()
    night.correct(pairing, "first")
    night.correct(pairing, "")
    assert not any(night.points().values())
    night.correct(pairing, "first")
    night.pair()
    assert Battle.objects.get(pairing=pairing).is_called_off
    night.correct(pairing, "second")
    assert "needs a result" in night.correct(pairing, "").text
    assert night.points() == {pairing.second.name: 3, pairing.first.name: 0}


def test_people_arrive_late_leave_early_and_come_back(evening):
    night = evening(swiss_rounds=3)
    ((leaver, stayer),) = [each.sides for each in night.pair()]
    night.join("Cat")
    night.phones[leaver.name].post(f"{night.url}players/{leaver.pk}/")
    assert night.points() == {stayer.name: 3, leaver.name: 0, "Cat": 0}
    (pairing,) = night.pair()
    assert {each.name for each in pairing.sides} == {stayer.name, "Cat"}
    night.correct(pairing, "draw")
    night.post(f"players/{leaver.pk}/", back=1)
    assert sum(len(each.sides) for each in night.pair()) == 3


def test_leaving_resigns_a_battle_under_way(evening):
    night = evening(game_id="warriors", table="online")
    (pairing,) = night.pair()
    night.post(f"players/{pairing.second_id}/")
    assert Battle.objects.get().winners == [0]


def test_somebody_with_no_phone_shares_one(evening):
    night = evening("Ann", game_id="warriors", table="online")
    night.post("players/", name="Gran")
    (pairing,) = night.pair()
    assert {seat.player for seat in pairing.battle.seating} == {night.phones["Ann"].player}
    night.report(night.night.present[0], pairing, "draw")
    assert "Waiting for the organiser" in night.phones["Ann"].get(night.url).text


def test_the_diet_is_everybodys_and_does_not_say_whose(evening):
    def pages(allergic):
        Night.objects.all().delete()
        night = evening("", ruled_out=["sesame"])
        for name in ("Ann", "Bob"):
            night.join(name, allergies=["peanuts"] * (name == allergic))
        night.post("players/", name="Gran", allergies=["milk"])
        early = night.organiser.get(night.url).text
        assert "Ruled out: <b>sesame, alcohol</b>" in early
        assert "the last 3 players to join are not listed yet" in early
        night.post("players/", name="Pop")
        for outside in (Client().get(night.url + "tv/"), night.organiser.get("/me/data/")):
            assert "peanuts" not in outside.text
            assert "milk" not in outside.text
        assert "Ruled out" not in Client().get(night.url).text
        return night.organiser.get(night.url).text

    for page in (pages("Ann"), pages("Bob")):
        assert "Ruled out: <b>peanuts, milk, sesame, alcohol</b>" in page
        assert page.count("peanuts") == 3  # There, and a box on each form.


def test_every_allergy_is_listed_once_there_is_eating(evening):
    night = evening("Ann", game_id="warriors")
    night.join("Bob", allergies=["eggs"])
    night.pair()
    night.join("Cat", allergies=["milk"])
    assert "Ruled out: <b>eggs, milk, alcohol</b>" in night.phones["Ann"].get(night.url).text


def test_joining_never_takes_an_allergy_away(evening, guest):
    guest.player.allergies = ["milk"]
    guest.player.save()
    guest.post(f"{evening('').url}join/", {"name": "Ann", "allergies": ["eggs"]})
    guest.player.refresh_from_db()
    assert guest.player.allergies == ["eggs", "milk"]


def test_from_the_shelf_to_the_shop_to_printed_rosters(evening):
    night = evening("Ann Bob Cat", ruled_out=["peanuts"])
    for label in (DROP, NUT, DROP):
        (snack := Snack.from_label(label, night.organiser.player)).save()
        night.post("shelf/", snack=snack.token)
    drop, nut = night.night.shelf.values_list("pk", flat=True)
    typed = {"players": 4, f"grams-{drop}": "0,25 kg", f"price-{drop}": "1,50 €"}
    assert "one currency" in night.post("shopping/", **typed, budget="$20").text
    night.post("shopping/", **typed, budget="20")
    page = night.organiser.get(f"{night.url}shopping/").text
    assert "8 packs of 250 g, €12.00" in page
    assert "€8.00 under the budget" in page

    night.post("armies/", **{f"have-{drop}": "300 g", f"have-{nut}": 99})
    paper = night.organiser.get(f"{night.url}armies/print/").text
    assert paper.count("100 of 250 g") == paper.count("20 × Fruit drop</b>") == 3
    assert "Cat&#x27;s army" in paper
    assert "Cluster" not in paper

    night.join("Dan")
    night.pair()
    assert [each.roster.cost for each in NightArmies(night.night).lists] == [100] * 4


def test_a_player_builds_from_the_shelf_and_is_warned_of_a_later_allergy(evening):
    night = evening("Ann", table="online")
    stock(night.night, NUT)
    ann = night.phones["Ann"]
    builder = ann.post(f"{night.url}army/", {"build": ""}, follow=True)
    army = Army.objects.get()
    take = reverse("nights:take", args=[army.pk, night.night.shelf.get().pk])
    assert take in builder.text
    ann.post(take)
    army.add_unit(CHEW)
    night.join("Bob", allergies=["peanuts"])

    page = ann.get(night.url).text
    assert "Ruled out tonight: Cluster (contains peanuts)." in page
    assert "Not on the shelf: Chew." in page
    assert "1 army has a snack that is ruled out" in night.organiser.get(night.url).text
    seats = {seat.name: seat.typed_entry for seat in night.pair()[0].battle.seating}
    assert seats["Ann"] == army.as_rules()
    assert "peanut" not in str([unit.label.name for unit in seats["Bob"].units]).lower()


def test_an_open_page_is_sent_again_only_when_something_has_changed(evening):
    night = evening(game_id="warriors", table="online")
    night.pair()
    seen = {"seen": Client().get(f"{night.url}tv/").context["page"].version}
    assert Client().get(f"{night.url}tv/", seen).content == b""
    battle = Battle.objects.get()
    play.resign(battle, battle.seating[1])
    assert ">beat<" in Client().get(f"{night.url}tv/", seen).text


def test_the_night_ends_with_a_podium_and_its_facts(evening):
    night = evening("Ann Bob Cat", format="snack_size", table="online", swiss_rounds=1)
    night.pair()
    battle = play_on(Battle.objects.get())
    meals = [event.meal for move in battle.moves.all() for event in move.events if event.meal]
    night.post("finish/")
    page = Client().get(f"{night.url}tv/")
    assert page.context["page"].facts.grams == pytest.approx(sum(meal.grams for meal in meals))
    luckiest = max(Ending(battle, None).fortunes, key=lambda each: each[1].luck)[0]
    assert f"<b>Luckiest</b> <span>{luckiest.name}</span>" in page.text
    assert "1 night (1 battle)" in page.text
    assert 'class="place-1"' in page.text
    assert "This night is over" in night.join("Dan").text


def test_a_players_data_is_handed_over_and_erased(evening):
    night = evening("Ann", game_id="warriors", table="online")
    night.post("players/", name="Gran")
    ann = night.phones["Ann"].player
    battle = night.pair()[0].battle
    play.resign(battle, next(seat for seat in battle.seating if seat.name == "Gran"))
    (exported,) = personal_data.export(ann)["nights"]
    assert (exported["joined_as"][0]["name"], exported["organised"]) == ("Ann", None)

    personal_data.erase(ann)
    assert night.points() == {"A former player": 3, "Gran": 0}
    personal_data.erase(night.organiser.player)
    assert not Entrant.objects.exists()


@pytest.mark.parametrize(("is_over", "days", "kept"), [(0, 181, 0), (0, 179, 1), (1, 181, 1)])
def test_an_abandoned_night_is_pruned(evening, monkeypatch, is_over, days, kept):
    monkeypatch.setattr("armybuilder.site.management.commands.prune.prepare_database", lambda: None)
    running.pair_round(evening(game_id="warriors").night, 1, Random(0))
    Night.objects.update(is_over=is_over, changed=timezone.now() - timedelta(days=days))
    call_command("prune")
    assert Night.objects.count() == kept
