"""What pages and programs are sent as a battle goes on."""

from datetime import timedelta

from django.utils import timezone

from armybuilder.models import Player
from battles.live import streams
from battles.live.hub import hub
from battles.models import Battle
from battles.storage.changes import CHANGED, SEEN
from tests.battles.live.calls import (
    LEFT_TO_DJANGO,
    bearer,
    cookies,
    off_the_loop,
    on_the_loop,
    page_action,
    program_action,
    stream,
)
from tests.battles.tables import address, battle_between, between_programs, loaded, play_on
from tests.battles.test_diet import has_served_ann, snack, table


def frames_of(battle):
    return f"/api/v1/battles/{battle.pk}/frames"


@on_the_loop
async def test_a_reader_that_stalls_holds_up_nobody_and_then_misses_nothing():
    battle = await off_the_loop(between_programs)
    path, seat = frames_of(battle), battle.seating[0]
    async with stream(path) as stalled, stream(path, bearer(seat)) as quick:
        while battle.number < 15:
            frame = await quick.event()
            assert frame["number"] == battle.number
            assert bool(frame["actions"]) == (battle.waiting_on == 0)
            assert (await program_action(battle)).status == 200
            battle = await off_the_loop(loaded, battle)
        caught_up = [await stalled.event() for _ in range(15)]
    assert [(each["number"], each["actions"]) for each in caught_up] == [
        (number, []) for number in range(1, 16)
    ]


@on_the_loop
async def test_a_program_resumes_after_its_last_frame_or_starts_at_the_latest():
    battle = await off_the_loop(lambda: play_on(between_programs(), lambda b: b.number == 5))
    for last_seen, numbers in [("2", [3, 4, 5]), ("0", [1, 2, 3, 4, 5]), ("", [5]), ("9", [5])]:
        headers = bearer(battle.waiting_seat) | {"last-event-id": last_seen}
        async with stream(frames_of(battle), headers) as call:
            frames = [await call.event() for _ in numbers]
        assert [frame["number"] for frame in frames] == numbers
        assert [frame["number"] for frame in frames if frame["actions"]] == [5]

    for path, headers in [
        (frames_of(battle), {"last-event-id": "two"}),
        (frames_of(battle), {"authorization": "Bearer nobody"}),
        (frames_of(battle), {"host": "other.example"}),
        ("/api/v1/battles/unknown/frames", {}),
        ("/battles/unknown/frames/", {}),
    ]:
        async with stream(path, headers) as call:
            assert call.status == LEFT_TO_DJANGO


@on_the_loop
async def test_cautions_go_to_their_viewer_alone_and_follow_a_changed_diet(pair):
    ann, bob = pair
    nutty = [snack(allergens=("peanuts",))]
    battle = await off_the_loop(lambda: loaded(table(ann, nutty, bob, nutty)))
    path = address("frames", battle)
    async with (
        stream(path, cookies(ann)) as hers,
        stream(path, cookies(bob)) as his,
        stream(path) as theirs,
    ):
        calls = hers, his, theirs
        for call in calls:
            assert ((await call.event())["number"], "seats" in await call.event()) == (1, True)
        await Player.objects.filter(pk=ann.player.pk).aupdate(allergies=["peanuts"])
        while not has_served_ann(battle):
            await page_action(pair[battle.waiting_on], battle)
            battle = await off_the_loop(loaded, battle)
            frames = [await call.event() for call in calls]
            deciding = [battle.waiting_on == seat for seat in (0, 1)]
            assert [bool(frame["controls"]) for frame in frames] == [*deciding, False]
    cautions = [set(frame["cautions"].values()) for frame in frames]
    assert cautions == [{"Do not eat: contains peanuts"}, set(), set()]


@on_the_loop
async def test_a_page_hears_of_presence_and_the_clock_until_its_device_is_ended(pair):
    ann, bob = pair
    clock = timedelta(minutes=2)
    battle = await off_the_loop(battle_between, ann, bob, turn_clock=clock)
    async with stream(address("frames", battle), cookies(ann)) as call:
        await call.event()
        assert not (await call.event())["seats"][1]["present"]

        await off_the_loop(bob.post, address("here", battle), {"seen": 1})
        await Battle.objects.aupdate(waiting_since=timezone.now() - clock + timedelta(seconds=0.3))
        hub.publish(battle.pk, SEEN)
        status = await call.event()
        assert status["seats"][1]["present"]
        while status["seconds_left"]:  # No news says that a clock has run out.
            status = await call.event()

        await Player.objects.filter(pk=ann.player.pk).aupdate(key="ended")
        hub.publish(battle.pk, CHANGED)
        assert await call.event() is None


@on_the_loop
async def test_a_quiet_stream_is_kept_alive_again_and_again(monkeypatch):
    monkeypatch.setattr(streams, "KEEP_ALIVE_SECONDS", 0)
    battle = await off_the_loop(between_programs)
    async with stream(frames_of(battle)) as call:
        await call.event()
        assert [await call.chunks.get() for _ in range(3)] == [b":\n\n"] * 3


@on_the_loop
async def test_the_stream_of_changes_gives_each_number_and_a_blank_for_the_rest():
    battle = await off_the_loop(between_programs)
    async with stream(address("events", battle)) as call:
        await program_action(battle)
        assert await call.event() == 2
        for news in ("3", SEEN):
            hub.publish(battle.pk, news)
        assert await call.event() == 3
        for news in (CHANGED, "4"):
            hub.publish(battle.pk, news)
        assert await call.event() == ""
