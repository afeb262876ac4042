"""What a real table asks, refuses and remembers."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from armybuilder.rules.armies.army import Unit
from armybuilder.rules.labels.pantry import pantry_labels
from battles.boards import BOARDS
from battles.engine.contract import IllegalAction, Setup
from battles.engine.dice import ScriptedDice
from battles.engine.real.actions import Correct, Distance, Faces, Pick, Say, Total, UseDice
from battles.games import RULESETS
from battles.games.warmunchies.actions import Charge, EndPhase, Fight
from battles.games.warmunchies.game import HouseRules
from battles.games.warmunchies.real.game import RealWarmunchies
from battles.games.warmunchies.real.state import RunOn
from battles.games.warmunchies.state import Ref
from tests.battles.games.warmunchies.skirmish import FIGHT, army, squad
from tests.battles.real.tapping import tap_at_random

BOARD = BOARDS["warmunchies"].real


class Kitchen:
    """Ann's first move, with her units numbered first."""

    def __init__(self, ours, theirs, dice="phone"):
        armies = army(*ours), army(*theirs)
        self.game = RealWarmunchies(Setup(HouseRules(), armies, ("Ann", "Bob"), "real"))
        self.laid_out, _ = self.game.start(ScriptedDice([6, 1]))
        self.state = self.laid_out
        self.play(UseDice(dice), EndPhase(), EndPhase())

    def play(self, *actions, faces=()):
        dice = ScriptedDice(faces)
        for action in actions:
            self.state, self.events = self.game.apply(self.state, action, dice)
        return self

    def refusal(self, action):
        before = msgspec.json.encode(self.state)
        with pytest.raises(IllegalAction) as refused:
            self.game.apply(self.state, action, ScriptedDice())
        assert msgspec.json.encode(self.state) == before
        return str(refused.value)

    @property
    def asked(self):
        return self.game.prompt(self.state).text

    @property
    def log(self):
        return " ".join(event.text for event in self.events)

    def dice(self, unit):
        return self.state.game.units[unit].dice


def shooting(dice="phone", rules=()):
    """A bar of 4 dice takes aim at two cookies of 1."""
    bar, cookies = squad(1, 4, *rules, name="Bar"), squad(2, 1, name="Cookies")
    return Kitchen([bar], [cookies], dice).play(EndPhase(), FIGHT)


def test_it_says_what_to_lay_out_in_pieces():
    pantry = {label.name: label for label in pantry_labels()}
    bears, worms = (Unit(count=7, snack=pantry[f"Gummy {kind}"]) for kind in ("bear", "worm"))
    kitchen = Kitchen([bears], [replace(worms, count=4)])
    ann, bob, _ = BOARD.draw(kitchen.game, kitchen.laid_out).lay_out
    assert [fact.value for fact in ann.facts + bob.facts] == [
        "7 groups of 3 gummy bears",
        "4 gummy worms",
    ]


@pytest.mark.parametrize(
    ("mode", "answers", "told"),
    [
        ("phone", [], "The phone rolled."),
        ("faces", [Faces((6, 2, 2)), Faces((5, 2))], "Real dice."),
        ("damage", [Total(1)], "Real dice, as told: 1."),
    ],
)
def test_the_log_says_whose_dice_they_were(mode, answers, told):
    faces = [6, 2, 2, 5, 2] if mode == "phone" else []
    kitchen = shooting(mode).play(Distance(4), Say(False), *answers, faces=faces)
    assert told in kitchen.log
    assert kitchen.dice(1) == 1


def test_cover_is_not_asked_of_a_shooter_that_ignores_it():
    bar = squad(1, 4, "cocktail", name="Bar", faction="alcohol")
    kitchen = Kitchen([bar], [squad(2, 1)], "faces").play(EndPhase(), FIGHT, Distance(4))
    assert kitchen.asked == "Roll 3 dice for the attack of Bar."


def test_a_distance_is_asked_once_and_can_rule_out_a_weaker_sections_shot():
    slab = squad(1, 0, grams=115, name="Slab")  # Sections of 20 dice and 3.
    kitchen = Kitchen([slab], [squad(1, 20), squad(1, 1)], "damage")
    kitchen.play(EndPhase(), FIGHT, Distance(10), Say(False), Total(0))
    weaker = Fight(Ref(0, 1), Ref(1))
    assert weaker not in list(kitchen.game.options(kitchen.state))
    assert kitchen.refusal(weaker).startswith('Out of range: it is 10" away')


def test_bad_answers_get_a_sentence_and_change_nothing():
    kitchen = shooting("faces")
    assert kitchen.refusal(Distance(12)).startswith('Out of range: it is 12" away')
    assert kitchen.refusal(Distance(2)) == 'Under 3" is melee, where nobody shoots.'
    assert kitchen.refusal(Distance(-1)) == "A distance is from 0 to 1,000 inches."
    assert kitchen.refusal(Say(True)).startswith("Give a distance.")
    kitchen.play(Distance(4), Say(False))
    assert kitchen.refusal(Faces((7, 1, 1))) == "A d6 shows 1 to 6, not 7."
    assert kitchen.refusal(Faces((1, 1))) == "That is 2 faces, and this roll is of 3 dice."
    assert kitchen.refusal(EndPhase()).startswith("Answer first, or undo.")
    kitchen = shooting("damage").play(Distance(4), Say(False))
    assert kitchen.refusal(Total(3)) == "That roll can only come to 0 to 2."


def test_caramel_is_asked_about_once_the_armies_can_have_met_and_is_then_remembered():
    caramel = squad(1, 1, "caramel", name="Toffee", faction="confection")
    kitchen = Kitchen([squad(1, 1, name="Near"), squad(1, 1, name="Far")], [caramel])
    assert kitchen.state.attempt is None
    kitchen.play(EndPhase(), EndPhase())
    assert kitchen.asked == 'Caramel: who is within 6" of Toffee?'
    kitchen.play(Pick((0,)))
    assert BOARD.draw(kitchen.game, kitchen.state).reminders == ("Caramel: Near cannot move.",)
    assert kitchen.refusal(RunOn(0)) == "Caramel keeps it from moving this turn."


def test_a_charge_begins_a_melee_that_needs_no_measuring():
    kitchen = Kitchen([squad(1, 2, name="Bar")], [squad(2, 1)], "faces").play(Charge(0, 1), FIGHT)
    assert "enter or cross terrain" in kitchen.asked
    assert kitchen.play(Say(True)).asked == "Roll 1 die for the attack of Bar."


def test_a_correction_is_logged_and_serves_no_meal():
    kitchen = Kitchen([squad(1, 4)], [squad(3, 2, name="Cookies")]).play(Correct("1", "dice", 3))
    assert kitchen.log == "Corrected by hand: Cookies. Dice: from 6 to 3."
    assert kitchen.play(Correct("1", "dice", 0), Correct("1", "dice", 5)).dice(1) == 5
    assert kitchen.refusal(Correct("1", "dice", 7)) == "Dice can be from 0 to 6."


@pytest.mark.parametrize(
    ("game_id", "mode"), [("warmunchies", "damage"), ("lite", "damage"), ("robots", "faces")]
)
def test_tapping_at_random_ends_a_battle_and_every_state_can_be_stored(game_id, mode):
    rng = Random(0)
    entries = RULESETS[game_id].game.starter_entries(2, rng)
    tap_at_random(game_id, replace(RULESETS[game_id].sample_setup(rng), entries=entries), mode, 0)
