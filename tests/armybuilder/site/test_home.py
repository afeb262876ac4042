"""Where the home page's Play button leads."""

from bs4 import BeautifulSoup
from django.urls import reverse

from battles import play
from battles.ladder.bosses import ladder
from battles.models import Challenge
from tests.battles.tables import battle_between, play_on


def play_leads_to(client):
    return BeautifulSoup(client.get("/").text, "html.parser").select_one(".next-step")["action"]


def test_play_leads_to_a_lesson_then_a_waiting_battle_then_up_the_ladder(client, guest):
    assert play_leads_to(client) == play_leads_to(guest) == reverse("lessons:next")

    battle = play_on(battle_between(guest, "easy"), until=lambda battle: battle.waiting_on == 0)
    assert play_leads_to(guest) == battle.get_absolute_url()

    play.resign(battle, battle.seating[0])
    assert play_leads_to(guest) == "/ladder/sir-crumbs/"

    for boss in ladder().bosses:
        stars = 2 if boss.id == "el-nacho" else 3
        Challenge.objects.create(player=guest.player, boss=boss.id, kept_stars=stars)
    assert play_leads_to(guest) == "/ladder/el-nacho/"

    Challenge.objects.update(kept_stars=3)
    assert play_leads_to(guest) == reverse("battles:quick", args=["warmunchies"])


def test_invite_a_friend_opens_the_set_up_with_a_friend_in_the_other_seat(client, db):
    link = BeautifulSoup(client.get("/").text, "html.parser").find("a", string="Invite a friend")
    form = BeautifulSoup(client.get(link["href"]).text, "html.parser")
    assert form.select_one("[name=seat1-who] [selected]")["value"] == "friend"
