import pytest

from armybuilder.rules.armies.roster import roster_of
from battles.games.warmunchies.actions import (
    Answer,
    Charge,
    Move,
    StrikeBack,
)
from tests.battles.games.warmunchies.skirmish import (
    FIGHT,
    Skirmish,
    army,
    at,
    facing,
    fight,
    squad,
    terrain,
)

HILL = [terrain("hill", 8, 12)]


def under_fire(target, **options):
    """Two shooters that roll three dice each at unit 2."""
    ours = [(squad(1, 4), 5, 12), (squad(1, 4), 15, 12)]
    return Skirmish(ours, [(target, 10, 12)], phase="shoot", **options)


# The Gummy Empire


def test_flexible_melee_rerolls_one_die_in_melee_and_shoots_with_one_fewer():
    bears = squad(2, 1, "flexible_melee")
    assert facing(bears, squad(2, 1)).play(FIGHT, *(1, 1), *(5, 5), 6).dice(1) == 1
    assert facing(squad(1, 1), bears).play(FIGHT, 5, *(1, 1), 6).dice(1) == 2
    assert facing(squad(2, 3, "flexible_melee"), squad(9, 1), 3).tie(FIGHT) == (3, 9)
    assert "no dice" in facing(squad(1, 2, "flexible_melee"), squad(1, 1), 3).refusal(FIGHT)


def test_flexible_shooting_rerolls_one_shot_and_fights_with_one_fewer():
    gunners = squad(2, 2, "flexible_shooting")
    assert facing(gunners, squad(2, 1), 3).play(FIGHT, *(1, 1), *(5, 5), 6).dice(1) == 1
    assert facing(gunners, squad(9, 1)).tie(FIGHT) == (3, 9)


def test_an_at_least_one_penalty_never_lifts_an_empty_pool():
    skirmish = facing(squad(1, 1, "flexible_shooting", "tofu"), squad(1, 1, "dreaded_dust"))
    assert "no dice" in skirmish.refusal(FIGHT)


def test_a_damaged_worm_may_split_once_into_halves_of_its_original_dice():
    skirmish = under_fire(squad(2, 5, "worm")).play(fight(0, 2), 6, 6, 6, *[1] * 10)
    assert (skirmish.prompt.seat, skirmish.prompt.reaction.kind) == (1, "split")
    assert skirmish.play(Answer(True)).models(2) == [3, 3, 5]
    assert "worm" in skirmish.named
    skirmish.play(fight(1, 2), 6, 1, 1, *[1] * 11)
    assert (skirmish.models(2), skirmish.prompt.reaction) == ([2, 3, 5], None)


def test_a_worm_may_stay_whole_and_a_half_is_half_a_meal():
    hurt = [6, 1, 1, *[1] * 4]
    assert under_fire(squad(1, 4, "worm")).play(fight(0, 2), *hurt).play(Answer(False)).dice(2) == 3
    skirmish = under_fire(squad(1, 4, "worm")).play(fight(0, 2), *hurt).play(Answer(True))
    skirmish.play(fight(1, 2), 6, 6, 1, *[1] * 4)
    assert [event.meal.grams for event in skirmish.events if event.meal] == [10]


@pytest.mark.parametrize(("first", "left"), [((6, 6, 1), 0), ((6, 6, 6), 1)])
def test_haribo_ignores_a_damage_only_when_under_half_its_dice(first, left):
    skirmish = under_fire(squad(4, 1), unique=(None, "haribo")).play(
        fight(0, 2), *first, 1, 1, 1, 1
    )
    assert skirmish.play(fight(1, 2), 6, 6, 6, *[1] * skirmish.dice(2)).dice(2) == left


# The Confection Confederation


def test_crunchy_rerolls_a_defence_die_for_each_model_and_each_shoots_with_one_fewer():
    sweets = squad(2, 3, "crunchy")
    assert facing(squad(2, 1), sweets).play(FIGHT, 5, 5, *[1] * 6, 6, 6).dice(1) == 6
    assert facing(sweets, squad(9, 1), 3).tie(FIGHT) == (2, 9)


@pytest.mark.parametrize("rule", ["taffy", "caramel"])
def test_taffy_leaves_an_enemy_no_choice_but_to_strike_back(rule):
    skirmish = facing(squad(2, 1, rule), squad(1, 1)).play(FIGHT, *(1, 1, 1), *(6, 1, 1))
    assert skirmish.dice(0) == 1
    assert rule in skirmish.named


def test_caramel_holds_enemies_that_start_within_six_inches():
    held = facing(squad(1, 1), squad(1, 1, "caramel"), 6, phase="move")
    assert "Caramel" in held.refusal(Move(0, at(3, 12)))
    assert "Caramel" in held.refusal(Charge(0, 1))
    free = facing(squad(1, 1), squad(1, 1, "caramel"), 6.01, phase="move")
    assert free.play(Move(0, at(6, 12))).centre(0) == at(6, 12)


def test_wonka_regains_a_die_in_its_own_turn_if_it_does_nothing():
    def hurt():
        skirmish = facing(squad(1, 3), squad(1, 4), 3, unique=(None, "wonka"))
        return skirmish.play(FIGHT, 6, 6, 1, 1, 1, 1)

    assert hurt().skip_to(2).dice(1) == 2
    assert hurt().skip_to(3).dice(1) == 3
    assert hurt().skip_to(9).dice(1) == 4
    assert hurt().play(Move(1, at(10, 12))).skip_to(3).dice(1) == 2


# The Chip Canyon Mercenaries


def test_puffed_bravado_runs_through_terrain_for_a_die_or_stops_short():
    def asked():
        ours = [(squad(3, 1, faction="chips"), 4, 12), (squad(1, 1), 4, 4)]
        skirmish = Skirmish(ours, [(squad(1, 1), 30, 12)], scenery=[terrain("lake", 10, 12)])
        assert skirmish.play(Move(0, at(10, 12))).prompt.reaction.kind == "bravado"
        return skirmish

    assert at(7.9, 12) < asked().play(Answer(False)).centre(0) < at(8, 12)
    brave = asked().play(Answer(True))
    assert brave.centre(0) == at(10, 12)
    assert "puffed_bravado" in brave.named
    chips, _, enemy = brave.state.units
    enemy.base, brave.state.phase = chips.base._replace(centre=at(12, 12)), "assault"
    assert brave.tie(fight(0, 2)) == (2, 1)


def test_fun_dont_stop_takes_double_damage_and_replaces_half_of_a_turns_losses_for_no_points():
    skirmish = under_fire(squad(5, 1, "fun_dont_stop")).play(fight(0, 2), 6, 1, 1, *[1] * 5)
    assert skirmish.dice(2) == 3
    skirmish.play(fight(1, 2), 6, 6, 6, 1, 1, 1)
    assert "fun_dont_stop" in skirmish.named
    assert (skirmish.dice(2), skirmish.models(3), skirmish.state.outcome) == (0, [1, 1], None)
    assert skirmish.centre(3).y == skirmish.state.units[3].radius
    skirmish.state.units[3].sections = ((),)
    assert skirmish.game.view(skirmish.state).score(0) == 25


def test_a_pretzel_rerolls_one_defence_die_a_turn_and_cannot_run():
    skirmish = under_fire(squad(2, 1, "pretzel")).play(fight(0, 2), 5, 1, 1, *(1, 1), 6)
    assert skirmish.dice(2) == 2
    assert skirmish.play(fight(1, 2), 5, 1, 1, *(1, 1)).dice(2) == 1
    assert "Pretzel" in skirmish.refusal(Move(2, at(10, 16)))


def test_ridged_costs_shooters_three_dice_a_step_in_cover_only():
    ruffles = {"unique": (None, "ruffles")}
    assert facing(squad(1, 9), squad(9, 1), 6, scenery=HILL, **ruffles).tie(FIGHT) == (3, 9)
    assert facing(squad(1, 9), squad(9, 1), 6, **ruffles).tie(FIGHT) == (7, 9)


# The Chocolate Kingdoms


def test_melting_saves_a_damage_and_costs_the_next_move():
    skirmish = under_fire(squad(6, 1, faction="chocolate")).play(fight(0, 2), 6, 6, 1, *[1] * 6)
    assert (skirmish.prompt.seat, skirmish.prompt.reaction.kind) == (1, "melt")
    assert skirmish.play(Answer(True)).dice(2) == 5
    assert skirmish.play(fight(1, 2), 6, 6, 1, *[1] * 5).dice(2) == 4
    assert "melty" in skirmish.named
    assert (skirmish.state.turn, skirmish.centre(2)) == (3, at(10, 12))  # It had nothing to do.
    assert skirmish.skip_to(4).play(Move(2, at(10, 14))).centre(2) == at(10, 14)


def test_a_unit_that_does_not_melt_takes_it_all_and_moves_freely():
    skirmish = under_fire(squad(6, 1, faction="chocolate")).play(fight(0, 2), 6, 6, 1, *[1] * 6)
    assert skirmish.play(Answer(False)).dice(2) == 4
    assert skirmish.skip_to(2).play(Move(2, at(10, 14))).centre(2) == at(10, 14)


def test_a_unit_that_melting_cannot_save_is_not_asked():
    skirmish = under_fire(squad(1, 1, faction="chocolate"), unique=("girl_scouts", None))
    assert skirmish.play(fight(0, 2), 6, 1, 1, 1).dice(2) == 0


def test_melting_comes_before_the_damage_is_multiplied():
    skirmish = under_fire(squad(6, 1, "hover", faction="chocolate"))
    assert skirmish.play(fight(0, 2), 6, 6, 1, *[1] * 6).play(Answer(True)).dice(2) == 4


def test_breakaway_squares_share_the_original_dice():
    skirmish = under_fire(squad(1, 8, "breakaway", squares=3))
    skirmish.play(fight(0, 2), 6, 6, 6, *[1] * 8).play(Answer(True))
    assert skirmish.models(2) == [2, 3, 3]
    assert "breakaway" in skirmish.named


@pytest.mark.parametrize(("rule", "extra"), [("hollow", -1), ("chocolate_coating", 0), ("tofu", 1)])
def test_some_rules_ignore_one_damage_a_turn(rule, extra):
    skirmish = under_fire(squad(5, 1, rule)).play(fight(0, 2), 6, 1, 1, *[1] * (5 + extra))
    assert skirmish.dice(2) == 5
    assert rule in skirmish.named
    assert skirmish.play(fight(1, 2), 6, 1, 1, *[1] * (5 + extra)).dice(2) == 4
    assert skirmish.skip_to(3, "shoot").play(fight(0, 2), 6, 1, 1, *[1] * (4 + extra)).dice(2) == 4


def test_hollow_keeps_its_last_defence_die():
    assert facing(squad(1, 1), squad(1, 1, "hollow")).tie(FIGHT) == (1, 1)


@pytest.mark.parametrize(
    ("unique", "inches", "face", "left"),
    [
        ("hershey", 0, 6, 3),
        ("hershey", 0, 1, 5),
        ("hershey", 3, 6, 4),
        ("girl_scouts", 3, 6, 3),
        ("girl_scouts", 3, 1, 5),
        ("girl_scouts", 0, 6, 4),
    ],
)
def test_hershey_adds_to_melee_damage_and_the_scouts_to_shooting(unique, inches, face, left):
    skirmish = facing(squad(1, 2 if inches else 1), squad(5, 1), inches, unique=(unique, None))
    assert skirmish.play(FIGHT, face, *[1] * 5).dice(1) == left


# The Island of Cookies


def test_tough_models_defend_with_a_die_fewer_and_ignore_a_damage_of_every_attack():
    skirmish = under_fire(squad(2, 3, faction="cookies")).play(fight(0, 2), 6, 6, 6, *[1] * 4)
    assert skirmish.models(2) == [1, 3]
    assert skirmish.play(fight(1, 2), 6, 6, 1, *[1] * 3).models(2) == [3]


def test_chocolate_coating_is_kept_for_what_tough_does_not_stop():
    skirmish = under_fire(squad(2, 3, "chocolate_coating", faction="cookies"))
    assert skirmish.play(fight(0, 2), 6, 1, 1, *[1] * 4).dice(2) == 6
    assert skirmish.play(fight(1, 2), 6, 6, 6, *[1] * 4).dice(2) == 5
    assert {"tough", "chocolate_coating"} <= skirmish.named


def test_chemical_composition_bursts_once_over_six_inches_however_it_dies():
    ours = [(squad(1, 2), 5, 12), (squad(1, 1), 17, 12), (squad(1, 1), 10, 19.01)]
    skirmish = Skirmish(ours, [(squad(1, 1, "chemical_composition"), 10, 12)], phase="shoot")
    skirmish.play(fight(0, 3), *(6, 1), *(6, 1, 1), *(6, 1))
    assert [skirmish.dice(unit) for unit in range(3)] == [1, 0, 1]
    brawl = facing(squad(1, 2), squad(1, 1, "chemical_composition"))
    assert brawl.play(FIGHT, *(6, 6, 1), *(6, 1, 1)).dice(0) == 1


# The Dietary Rebellion


def test_organic_has_twice_the_dice_and_is_worth_twice_the_points():
    skirmish = facing(squad(1, 1), squad(1, 2, "organic")).play(FIGHT, 6, 1, 1, 1, 1)
    assert (skirmish.dice(1), skirmish.game.view(skirmish.state).score(0)) == (3, 20 / 4)


def test_tofu_attacks_with_a_die_fewer_but_at_least_one():
    assert facing(squad(2, 2, "tofu"), squad(9, 1)).tie(FIGHT) == (3, 9)
    assert facing(squad(1, 1, "tofu"), squad(9, 1)).tie(FIGHT) == (1, 9)


def test_energy_doubles_the_dice_before_range_and_costs_a_damage_at_the_end_of_the_turn():
    def asked():
        skirmish = facing(squad(1, 4, "energy_filled"), squad(9, 1), 6).play(FIGHT)
        assert (skirmish.prompt.seat, skirmish.prompt.reaction.kind) == (0, "energy")
        return skirmish

    yes, no = asked(), asked()
    assert (yes.tie(Answer(True)), yes.dice(0)) == ((6, 9), 3)
    assert {"Energy-Filled", "energy_filled"} <= yes.named
    assert (no.tie(Answer(False)), no.dice(0)) == ((2, 9), 4)


def test_energy_reaches_targets_that_are_otherwise_out_of_range_but_not_on_the_last_die():
    far = facing(squad(1, 2, "energy_filled"), squad(9, 1), 9).play(FIGHT)
    assert far.tie(Answer(True)) == (1, 9)
    assert facing(squad(1, 1, "energy_filled"), squad(9, 1)).tie(FIGHT) == (1, 9)


def test_traitors_may_be_flexible():
    gum = squad(2, 3, "flexible_melee", name="Sugar-free gum", faction="dietary")
    assert roster_of(army(gum)).problems
    assert not roster_of(army(gum, unique="sugarfree")).problems
    assert facing(gum, squad(9, 1), 3, unique=("sugarfree", None)).tie(FIGHT) == (3, 9)


# The Alcohol Alliance


def test_party_time_adds_an_attack_die_for_each_damage_taken():
    skirmish = facing(squad(3, 1), squad(1, 8, faction="alcohol")).play(FIGHT, 6, 6, 6, *[1] * 8)
    assert skirmish.tie(StrikeBack()) == (5 + 3, 3)
    assert "Party Time" in skirmish.named


@pytest.mark.parametrize("unique", [None, "ruffles"])
def test_a_cocktail_ignores_cover_and_ridged_with_it(unique):
    skirmish = facing(squad(1, 9, "cocktail"), squad(9, 1), 6, scenery=HILL, unique=(None, unique))
    assert skirmish.tie(FIGHT) == (7, 9)
    assert "cocktail" in skirmish.named


def test_malted_models_each_defend_with_a_die_more_in_terrain():
    lake = [terrain("lake", 6, 12)]
    assert facing(squad(1, 1), squad(2, 2, "malted"), scenery=lake).tie(FIGHT) == (1, 6)
    assert facing(squad(1, 1), squad(2, 2, "malted")).tie(FIGHT) == (1, 4)


def test_hail_to_the_king_hurts_only_an_attacker_that_fails():
    def shot(face):
        skirmish = facing(squad(1, 2), squad(1, 2), 3, unique=(None, "budweiser"))
        return skirmish.play(FIGHT, face, 1, 1)

    assert (shot(1).dice(0), shot(6).dice(0)) == (1, 2)
    assert "hail_to_the_king" in shot(1).named


def test_two_kings_each_pay_for_their_own_failure_and_no_more():
    skirmish = facing(squad(1, 3), squad(1, 3), unique=("budweiser", "budweiser"))
    skirmish.tie(FIGHT)
    assert (skirmish.dice(0), skirmish.dice(1)) == (2, 3)
    skirmish.tie(StrikeBack())
    assert (skirmish.dice(0), skirmish.dice(1)) == (2, 2)
