import pytest
from django.urls import reverse
from msgspec.structs import replace

from armybuilder.models import Army
from armybuilder.rules.armies.formats import built_in_formats, format_of, in_format
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import club_samples, offered_samples, sample_armies
from armybuilder.rules.labels.allergens.diet import Diet
from battles.lab.jobs import start_job, work_until_idle
from battles.models import LabJob
from tests.battles.lab.armies import CRUMBS, GIANTS, army, sweet

NEW = reverse("lab:new")
HTMX = {"HX-Request": "true"}


def start(client, key, **fields):
    return client.post(f"{NEW}?army={key}", {"army": key, "level": "easy", "games": 50, **fields})


@pytest.fixture
def job(guest):
    return start_job(guest.player, GIANTS, [CRUMBS], games=2)


def test_the_builders_link_chooses_the_army_and_its_rules(guest):
    stored = Army.objects.create_from(next(iter(sample_armies("lite").values())), guest.player)
    page = guest.get(NEW, {"army": stored.id})
    assert f'value="{stored.id}" selected' in page.text
    assert page.context["ruleset"].id == "lite"


@pytest.mark.parametrize("key", ["gone", "\0"])
def test_a_link_to_no_army_is_not_found(guest, key):
    assert guest.get(NEW, {"army": key}).status_code == 404


def test_a_request_queues_the_job_and_plays_nothing(guest):
    ours, theirs = (Army.objects.create_from(each, guest.player) for each in (GIANTS, CRUMBS))
    response = start(guest, ours.id, opponent=theirs.id)
    job = LabJob.objects.get()
    assert response.url == job.get_absolute_url()
    assert (str(job), job.army, job.played, job.is_running) == ("Giants v Crumbs", ours, 0, True)
    assert "Giants v Crumbs" in guest.get(NEW).text


def test_a_visitor_can_try_a_sample_against_the_other_samples(client, db):
    slug, *others = samples = offered_samples(Diet(), "warmunchies")
    assert "last-orders" not in samples
    start(client, slug)
    assert LabJob.objects.get().experiment.opponents == tuple(samples[key] for key in others)


@pytest.mark.parametrize(
    ("opponent", "fields", "reason"),
    [
        (army("Empty"), {}, "Empty has no unit"),
        (army("Vague", sweet("Mystery", None)), {}, "Mystery has no dice"),
        (CRUMBS, {"games": 10**9}, "valid choice"),
        (CRUMBS, {"opponent": "gone"}, "That army is gone"),
    ],
)
def test_a_test_that_cannot_run_says_why(guest, opponent, fields, reason):
    ours, theirs = (Army.objects.create_from(each, guest.player) for each in (GIANTS, opponent))
    assert reason in start(guest, ours.id, **{"opponent": theirs.id, **fields}).text
    assert not LabJob.objects.exists()


def test_a_full_queue_says_so(guest, job):
    start_job(guest.player, GIANTS, [CRUMBS])
    assert "You have 2 tests running" in start(guest, next(iter(sample_armies("lite")))).text


def test_the_page_follows_a_job_to_its_findings(guest, job, pool):
    assert "<progress" in guest.get(job.get_absolute_url(), headers=HTMX).text
    work_until_idle(pool)
    assert guest.get(job.get_absolute_url(), headers=HTMX)["HX-Refresh"] == "true"
    page = guest.get(job.get_absolute_url()).text
    assert "Won 2, drew 0, lost 0" in page
    assert "34–100%" in page
    assert "5 g destroyed for 120 g" in page


def test_only_its_owner_can_cancel_a_job(guest, new_guest, client, job):
    cancel = reverse("lab:cancel", args=[job.id])
    for stranger in (new_guest(), client):
        assert cancel not in stranger.get(job.get_absolute_url()).text
        assert stranger.post(cancel).status_code == 403
    assert "was cancelled" in guest.post(cancel, follow=True).text


def test_a_job_outlives_its_army_but_not_its_owner(guest):
    stored = Army.objects.create_from(GIANTS, guest.player)
    job = start_job(guest.player, GIANTS, [CRUMBS], source=stored)
    stored.delete()
    assert "Giants v Crumbs" in guest.get(job.get_absolute_url()).text
    guest.player.delete()
    assert not LabJob.objects.exists()


def test_the_lab_plays_an_army_in_its_own_format(guest):
    format = built_in_formats("warmunchies")["snack_size"]
    start(guest, Army.objects.create_from(in_format(GIANTS, format), guest.player).id)
    assert {format_of(each) for each in LabJob.objects.get().experiment.opponents} == {format}


def test_a_club_sample_can_be_tested_from_its_page(guest):
    slug, sample = next(iter(club_samples("warmunchies").items()))
    start(guest, slug)
    assert LabJob.objects.get().experiment.army == sample


def test_by_price_the_samples_match_the_armys_weight(guest):
    stored = Army.objects.create_from(replace(GIANTS, costing="price"), guest.player)
    page = guest.get(start(guest, stored.id).url)
    assert "costs here are in grams" in page.text
    opponents = LabJob.objects.get().experiment.opponents
    assert all(96 <= roster_of(replace(each, costing=None)).cost <= 120 for each in opponents)
