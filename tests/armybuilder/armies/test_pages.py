import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armybuilder.models import Army, Player
from armybuilder.rules.label import Label
from armybuilder.rules.roster import roster_of
from armybuilder.samples import all_samples, sample_armies
from tests.armies import lump, squad, vehicle


def url(route, *args):
    return reverse(f"armies:{route}", args=args)


def upload(client, content):
    return client.post(
        url("import"), {"file": SimpleUploadedFile("army.json", content)}, follow=True
    )


def test_a_visitor_starts_an_army_with_no_sign_up(client, db):
    client.get(url("list"))
    assert not Player.objects.exists()
    page = client.post(url("new"), {"ruleset": "lite"}, follow=True)
    assert "of 1,000 kcal" in page.text
    assert url("edit", Army.objects.get().id) in page.text


def test_an_unknown_ruleset_is_refused(guest):
    assert guest.post(url("new"), {"ruleset": "chess"}).status_code == 422


def test_a_link_shows_the_army_read_only_and_a_copy_is_ones_own(stored, new_guest):
    army, friend = stored(squad("Gummy bear", 7), name="Patrol"), new_guest()
    page = friend.get(army.get_absolute_url()).text
    assert "47 g" in page
    assert "hx-post" not in page
    friend.post(url("copy", army.id))
    assert friend.player.armies.get().as_rules() == army.as_rules()


def test_the_list_shows_ones_own_armies_and_every_sample(stored, guest, new_guest):
    stored(name="Secret plan")
    assert "Secret plan" in guest.get(url("list")).text
    page = new_guest().get(url("list")).text
    assert "Secret plan" not in page
    assert all(url("sample", slug) in page for slug in all_samples())


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_a_sample_can_be_read_printed_and_copied(guest, ruleset):
    slug, sample = next(iter(sample_armies(ruleset).items()))
    for route in ("sample", "print"):
        assert guest.get(url(route, slug)).text.count("Battle Facts") == len(sample.units)
    guest.post(url("copy", slug))
    assert guest.player.armies.get().as_rules() == sample


@pytest.mark.parametrize("route", ["sample", "detail", "print", "share", "export"])
def test_an_unknown_army_is_not_found(guest, route):
    assert guest.get(url(route, "nothing")).status_code == 404


@pytest.mark.parametrize("layout", ["cards", "sheet"])
def test_paper_has_all_that_a_table_needs(stored, client, layout):
    nutty = lump(10, name="Nutty", allergens=("peanuts",))
    army = stored(squad("Gummy bear", 7, "hover"), vehicle(squad(nutty), squad("Taffy")))
    page = client.get(url("print", army.id), {"layout": layout}).text
    assert page.count("<i></i>") == 7 + 2 + 3
    assert "takes double damage" in page
    assert "Pretzel" not in page
    for expected in ("21 × Gummy bear</b>, 46.2 g", "Contains peanuts", "Each turn", 'class="qr"'):
        assert expected in page


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_names_stay_text_on_every_page_even_unpriced(stored, guest, ruleset):
    name = '"></textarea><marquee>'
    army = stored(squad(Label(name=name), name=name), name=name, ruleset=ruleset)
    for address in (
        url("list"),
        *(url(route, army.id) for route in ("detail", "print", "share", "bowl")),
    ):
        page = guest.get(address).text
        assert "&lt;marquee&gt;" in page
        assert "<marquee>" not in page
    assert (
        guest.get(url("export", army.id))["Content-Disposition"]
        == 'attachment; filename="textareamarquee.json"'
    )


def test_an_exported_army_imports_the_same(stored, guest, new_guest):
    army, friend = (
        stored(vehicle(squad("Rolo", 2), squad("Taffy", 1, "taffy")), grams_per_die=2),
        new_guest(),
    )
    upload(friend, guest.get(url("export", army.id)).content)
    assert friend.player.armies.get().as_rules() == army.as_rules()


def test_converting_leaves_the_original(stored, guest):
    army = stored(squad("Gummy bear", 4))
    guest.post(url("convert", army.id))
    found = {each.ruleset: each.as_rules().units[0].count for each in guest.player.armies.all()}
    assert found == {"warmunchies": 4, "lite": 12}


@pytest.mark.parametrize("amount", ["10", " 10 pieces", "100 g", "104,5G"])
def test_filling_shows_the_army_first_and_saves_it_when_asked(stored, guest, amount):
    army, asked = stored(squad(lump(10))), {"job": "fill", "have-0": amount}
    assert "<strong>100</strong> of 250 g" in guest.post(url("bowl", army.id), asked).text
    assert roster_of(army.as_rules()).cost == 10
    guest.post(url("bowl", army.id), {**asked, "save": ""})
    assert [unit.count for unit in army.as_rules().units] == [5, 5]


def test_splitting_saves_two_new_armies(stored, guest):
    army = stored(squad(lump(10)), name="Bowl")
    guest.post(url("bowl", army.id), {"job": "split", "have-0": "7", "save": ""})
    costs = {each.name: roster_of(each.as_rules()).cost for each in guest.player.armies.all()}
    assert costs == {"Bowl": 10, "Bowl A": 30, "Bowl B": 30}


@pytest.mark.parametrize(
    ("amount", "cause"), [("lots", "not a number"), ("5001", "5,000 pieces"), ("", "None of these")]
)
def test_an_amount_that_will_not_do_says_why(stored, guest, amount, cause):
    army = stored(squad(lump(10)))
    assert cause in guest.post(url("bowl", army.id), {"job": "fill", "have-0": amount}).text
