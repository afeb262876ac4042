from django import forms

from battles.boards.base import Board, EntryForm
from battles.engine.scenes import Piece, Scene, Surface
from tests.battles.sixth_game import RULESET
from tests.battles.sixth_game.game import LINE


class NoEntryForm(EntryForm):
    def entry(self):
        return None


class RaceBoard(Board):
    ruleset = RULESET
    tagline = "Two crumbs race across a plate."
    house_rules_form = forms.Form
    entry_form = NoEntryForm

    def describe_entry(self, entry):
        return "A crumb"

    def draw(self, game, state):
        crumbs = tuple(
            Piece(f"crumb-{seat}", "Crumb", seat, "cookie", (min(place, LINE), seat))
            for seat, place in enumerate(state.places)
        )
        return Scene(Surface("A plate", LINE + 1, 2, "", grid=True), crumbs, "Racing")


BOARD = RaceBoard()
