from collections import Counter
from random import Random

import pytest
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armybuilder.models import Army
from armybuilder.rules.armies.army import HouseRules
from armybuilder.rules.rulesets.registry import ARMY_RULESETS
from battles.engine.battlefield.spices import SPICES
from battles.engine.dice import QuickDice
from battles.engine.events import Modifier
from battles.forms.calculator import CalculatorForm, unit_choices
from battles.games.warmunchies.duel import Duel
from tests.battles.lab.armies import army, sweet

pytestmark = pytest.mark.django_db


def ask(client, **query):
    return client.get(reverse("lab:calculator"), query, headers={"HX-Request": "true"})


def own_unit(guest, unit, **fields):
    stored = Army.objects.create_from(army("Mine", unit, **fields), guest.player)
    return f"mine.{stored.units.get().pk}"


def test_the_page_opens_on_an_attack(client):
    page = client.get(reverse("lab:calculator"))
    assert "Mean damage" in page.text
    assert "Estimate" not in page.text


def test_one_model_of_bears_hurts_another_15_times_in_36(client):
    page = ask(client, attacker="gummy-bear", attacker_count=1, defender_count=1)
    assert page.context["calculation"].odds.kill_chance == pytest.approx(15 / 36)
    assert "41.67%" in page.text


@pytest.mark.parametrize("inches", ["6.5", "6,5", " 6.5″ ", "6 1/2 in"])
def test_range_and_cover_are_named(client, inches):
    attacker = ask(client, inches=inches, cover="on").context["calculation"].attacker
    assert attacker.modifiers == (Modifier("dice", 8), Modifier("range", -2), Modifier("cover", -2))


def test_lite_rolls_sugars_and_protein_and_needs_fives_against_cover(client):
    page = ask(client, ruleset="lite", cover="on")
    assert page.context["calculation"].odds.damage.mean == pytest.approx((23 + 4) / 3)
    assert "5 or more" in page.text


@pytest.mark.parametrize("ruleset", ARMY_RULESETS)
def test_out_of_range_says_so(client, ruleset):
    assert "no dice at this range" in ask(client, ruleset=ruleset, inches=90, roll=1).text


def test_huge_pools_are_labelled_as_an_estimate(client):
    assert "Estimate" in ask(client, attacker_count=500, defender_count=500).text


def test_a_unit_keeps_its_unique_factions_rule(guest):
    key = own_unit(guest, sweet("Kiss", 5), unique_faction="hershey")
    damage = ask(guest, attacker=key, defender_count=1).context["calculation"].odds.damage
    assert damage.chances == pytest.approx({0: 21 / 36, 2: 15 / 36})


def test_both_sides_play_by_the_grams_a_die_of_the_players_army(guest):
    fine = own_unit(guest, sweet("Fine", 20), house_rules=HouseRules(grams_per_die=2))
    usual = own_unit(guest, sweet("Usual", 20))

    def dice(**query):
        page = ask(guest, **query)
        sides = page.context["calculation"]
        return sides.attacker.dice, sides.defender.dice, "differ from its cards" in page.text

    assert dice(attacker=fine, defender=fine) == (10, 10, False)
    assert dice(defender=fine)[1:] == (10, False)
    assert dice(attacker=fine, defender=usual) == (10, 10, True)
    assert dice(attacker=fine, defender=fine, grams_per_die="4 g") == (5, 5, True)


def listed(client, **query):
    groups = ask(client, **query).context["form"].fields["attacker"].choices
    return {key for _, choices in groups for key, _ in choices}


def test_a_page_of_armies_is_listed_with_the_chosen_one_and_a_search_finds_the_rest(guest):
    keys = [own_unit(guest, sweet("Bit", 5)) for _ in range(14)]
    Army.objects.filter(units=keys[1].removeprefix("mine.")).update(name="Old guard")
    assert listed(guest, attacker=keys[0]) & {*keys} == {keys[0], *keys[2:]}
    assert listed(guest, page=2) & {*keys} == {*keys[:2]}
    assert listed(guest, q="guard") & {*keys} == {keys[1]}


def test_alcohol_is_listed_only_for_those_who_ask_but_a_link_to_it_opens(guest):
    sober = listed(guest)
    assert "Mean damage" in ask(guest, attacker="last-orders.1").text
    guest.player.wants_alcohol = True
    guest.player.save()
    assert {"last-orders.1", "beer-shot"} <= listed(guest) - sober


def test_a_unit_is_offered_to_its_owner_alone_and_its_name_stays_text(guest, new_guest):
    key = own_unit(guest, sweet("<i>Sly</i>", 20))
    page = ask(guest, attacker=key, roll=1).text
    assert ("&lt;i&gt;Sly" in page, "<i>Sly" in page) == (True, False)
    assert "That unit is gone" in ask(new_guest(), attacker=key).text


def test_a_unit_with_no_weight_is_explained(guest):
    page = ask(guest, attacker=own_unit(guest, sweet("Mystery", None)))
    assert "Mystery has no dice" in page.text


def test_the_button_rolls_new_dice_each_time(client):
    rolls = [ask(client, attacker_count=4, roll=1).context["rolled"][0].pools for _ in range(2)]
    assert [len(pool.faces) for pool in rolls[0]] == [32, 4]
    assert rolls[0] != rolls[1]


def test_the_odds_agree_with_the_engines_own_rolls():
    attacker = army("Ours", sweet("Sour", 15, count=3, rules=("sour",)))
    defender = army("Theirs", sweet("Hover", 20, rules=("hover", "crunchy")))
    duel, dice, rolls = Duel(attacker, defender, inches=0, cover=False), QuickDice(Random(1)), 2000
    seen = Counter(duel.roll(dice)[0].luck.actual for _ in range(rolls))
    shares = {damage: count / rolls for damage, count in seen.items()}
    assert shares == pytest.approx(duel.odds().damage.chances, abs=0.03)


@pytest.mark.parametrize("ruleset", ARMY_RULESETS)
def test_every_unit_on_offer_can_attack_and_be_attacked(ruleset, monkeypatch):
    offered = list(unit_choices(ruleset, None))
    monkeypatch.setattr(
        "battles.forms.calculator.unit_choices", lambda *_: offered
    )  # Listed just once.
    for key, _ in offered:
        form = CalculatorForm({"attacker": key, "defender": key}, ruleset, None)
        assert form.calculation(), (key, form.errors)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(
        st.sampled_from([*CalculatorForm.base_fields, "ruleset", "roll"]),
        st.sampled_from(["", "0", "1", "500", "501", "-1", "nan", "1e999", "\0", "lite", "rolo"]),
        max_size=4,
    )
)
def test_any_query_gets_an_answer_or_a_reason(client, query):
    page = ask(client, **query).text
    assert ("Mean damage" in page) != ("notice error" in page)


def test_parry_cuts_the_defence_to_the_attack(client):
    attack = {"attacker": "gummy-bear", "attacker_count": 1, "defender_count": 6}
    assert ask(client, **attack).context["calculation"].defender.dice == 6
    parried = ask(client, **attack, parry="on").context["calculation"]
    assert parried.hurt_chance == pytest.approx(15 / 36)


def test_a_unit_built_for_parry_says_so_until_it_is_ticked(guest):
    key = own_unit(guest, sweet("Slab", 20), costing="points")
    assert "Mine is played with Parry" in ask(guest, attacker=key).text
    assert "played with Parry" not in ask(guest, attacker=key, parry="on").text


@pytest.mark.parametrize("ruleset", ["warmunchies", "lite"])
@pytest.mark.parametrize("spice", SPICES.values(), ids=SPICES)
def test_a_spice_lands_on_the_unit_that_it_is_for(ruleset, spice):
    def attack(**spices):
        return CalculatorForm(spices, ruleset, None).calculation()

    for_attacker, for_defender = "attacker_spice", "defender_spice"
    if spice.on_enemy:
        for_attacker, for_defender = for_defender, for_attacker
    plain = attack()
    assert attack(**{for_attacker: spice.id}).attacker.dice == plain.attacker.dice * spice.attack
    damage = attack(**{for_defender: spice.id}).odds.damage
    assert damage.mean == pytest.approx(plain.odds.damage.mean * spice.damage)


def test_an_unknown_spice_is_named(client):
    assert "no spice called “mace”" in ask(client, attacker_spice="mace").text
