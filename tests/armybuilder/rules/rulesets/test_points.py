"""What must hold of points, whatever the weights."""

import math
import re

import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, HouseRules, Unit
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.formats import built_in_formats, format_of
from armybuilder.rules.armies.roster import profile_of
from armybuilder.rules.armies.samples import club_samples
from armybuilder.rules.labels.pantry import pantry_labels
from armybuilder.rules.rulesets.lite import cards as lite_cards
from armybuilder.rules.rulesets.squads import largest_count, new_squad
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS

PANTRY = {label.name: label for label in pantry_labels()}
WARMUNCHIES, LITE = (Army(ruleset=id, costing="points", units=()) for id in ("warmunchies", "lite"))
both_games = pytest.mark.parametrize("army", [WARMUNCHIES, LITE], ids=lambda army: army.ruleset)


def cost(unit, army=WARMUNCHIES):
    return profile_of(unit, army).cost


def bears(count, *rules):
    return Unit(count=count, snack=PANTRY["Gummy bear"], rules=rules)


@both_games
def test_the_working_on_a_card_comes_to_the_cost(army):
    for label in pantry_labels()[::4]:
        profile = profile_of(new_squad(label, army), army)
        terms = profile.costing.exact_working(profile).rpartition(" = ")[0].split(", plus ")
        figures = (re.findall(r"([\d,.]+) for ", term) for term in terms)
        total = sum(math.prod(float(each.replace(",", "")) for each in term) for term in figures)
        assert math.ceil(round(total, 2)) == profile.cost


@both_games
def test_a_bigger_squad_never_costs_less(army):
    for label in pantry_labels()[::3]:
        squad = new_squad(label, army)
        counts = range(1, min(12, largest_count(squad, army)) + 1)
        costs = [cost(replace(squad, count=count), army) for count in counts]
        assert costs == sorted(costs), label.name
        assert costs[0] > 0


@both_games
def test_a_snack_is_priced_by_its_figures_and_not_its_name(army):
    bar = Unit(count=1, snack=PANTRY["Snickers bar"])
    assert cost(replace(bar, snack=replace(bar.snack, name="New", brand="")), army) == cost(
        bar, army
    )


def test_a_lite_card_says_why_a_saltless_snack_moves_six_inches():
    stats = lite_cards.panel(profile_of(bears(7), LITE)).stats
    move = next(line for line in stats if line.id == "move")
    assert move.value == "6″"
    assert move.detail.endswith("With points, March makes it 6.")


def test_a_strong_rule_is_paid_for_and_only_a_drawback_earns_a_discount():
    plain = cost(bears(7))
    assert cost(bears(7, "sour")) > plain > max(cost(bears(7, "hover")), cost(bears(7, "stack")))
    assert min(cost(bears(7, rule)) for rule in ("swarm", "carrier", "assorted")) >= plain


def test_a_vehicle_gets_no_discount_for_a_drawback_that_only_its_last_part_has():
    def vehicle(*rules):
        return Unit(count=1, parts=(bears(6), bears(1, *rules)))

    assert cost(vehicle("aircraft")) >= cost(vehicle())


def test_buckets_of_dice_cost_what_the_same_snacks_do():
    buckets = replace(WARMUNCHIES, house_rules=HouseRules(grams_per_die=1))
    carrots = Unit(count=4, snack=PANTRY["Baby carrot"])  # 10 g each.
    assert cost(carrots, buckets) == cost(carrots)


@both_games
@pytest.mark.parametrize("format_id", ["club", "snack_size"])
def test_every_faction_has_a_sample_that_keeps_the_format(army, format_id):
    format = built_in_formats(army.ruleset)[format_id]
    samples = [each for each in club_samples(army.ruleset).values() if format_of(each) == format]
    assert sorted(each.faction for each in samples) == sorted(FACTIONS)
    assert [breaches_of(each, format) for each in samples] == [[]] * len(FACTIONS)
