import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Caps, HouseRules
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.conversion import convert
from armybuilder.rules.armies.format_codes import code_of, read_format
from armybuilder.rules.armies.format_samples import samples_for
from armybuilder.rules.armies.formats import built_in_formats, format_of, in_format
from armybuilder.rules.armies.validation import ArmyError
from armybuilder.rules.labels.allergens.diet import Diet
from tests.armies import POCKET_MONEY, army, lump, squad

ORIGINAL, CLUB = (built_in_formats("warmunchies")[id] for id in ("original", "club"))


def test_an_army_that_says_nothing_has_the_original_format():
    assert format_of(army()) == ORIGINAL
    assert in_format(in_format(army(limit=250), CLUB), ORIGINAL) == army(limit=250)


def test_a_link_that_somebody_kept_still_opens():
    code = "m6t3YXJtdW5jaGllc6VwcmljZc0BLKPigqwFw6RyYWlkwzICrFBvY2tldCBtb25leQ"
    assert code_of(POCKET_MONEY) == code
    for typed in (code, f" https://snacks.example/formats/warmunchies/{code}/\n"):
        assert read_format(typed, "warmunchies") == POCKET_MONEY


def test_a_built_in_format_is_read_by_its_name():
    assert read_format("Snack size", "lite") == built_in_formats("lite")["snack_size"]


@pytest.mark.parametrize(
    ("code", "refusal"),
    [
        ("clubb", "no format called 'clubb'. Choose from original, club, snack_size"),
        ("é", "no format called"),
        (code_of(POCKET_MONEY)[:-6], "the whole of a format's link"),
        (code_of(replace(POCKET_MONEY, ruleset="lite")), "for the other game"),
        (code_of(replace(POCKET_MONEY, limit=-1)), "The limit must be from 1"),
        (code_of(replace(POCKET_MONEY, house_rules=HouseRules(mission="siege"))), "no format"),
    ],
)
def test_a_bad_link_is_refused(code, refusal):
    with pytest.raises(ArmyError, match=refusal):
        read_format(code, "warmunchies")


def test_an_army_is_judged_by_the_format_and_not_by_its_own_limit():
    heavy = army(*[squad(lump(24))] * 19, limit=500)
    assert breaches_of(heavy, ORIGINAL) == ["The army is 206 g over its limit of 250 g."]
    assert breaches_of(army(*[squad(lump(20))] * 10), ORIGINAL) == []
    assert breaches_of(army(squad(lump(20))), ORIGINAL) == [
        "The army may be outmatched: it uses only 20 of 250 g."
    ]


def test_each_cap_is_checked():
    capped = replace(ORIGINAL, limit=60, caps=Caps(model_g=15, copies=2))
    assert breaches_of(army(*[squad(lump(10))] * 3, squad(lump(20, name="Slab"))), capped) == [
        "The format allows 2 units of a snack, and Lump has 3.",
        "Slab: the format allows 15 g a model, and this has one of 20 g.",
    ]


def test_snacks_with_no_price_share_one_breach():
    assert breaches_of(army(squad("Rolo"), squad("Taffy")), POCKET_MONEY) == [
        "Its cost is unknown: 2 of its snacks cannot be priced without the weight and price of a "
        "pack."
    ]


def test_dollars_do_not_pass_for_euros():
    dollars = army(squad(lump(10, pack_g=10, pack_price=300)), costing="price", currency="$")
    assert breaches_of(dollars, POCKET_MONEY) == ["Its prices are in $, not €."]


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
def test_samples_are_refitted_to_a_format_that_a_player_made(ruleset):
    format = replace(built_in_formats(ruleset)["original"], costing="calories", limit=400)
    samples = samples_for(format, Diet()).values()
    assert len(samples) >= 2
    assert [breach for sample in samples for breach in breaches_of(sample, format)] == []


def test_a_converted_army_keeps_its_format():
    assert format_of(convert(in_format(army(), CLUB))) == built_in_formats("lite")["club"]
    assert format_of(convert(in_format(army(), POCKET_MONEY))) == replace(
        POCKET_MONEY, ruleset="lite"
    )
