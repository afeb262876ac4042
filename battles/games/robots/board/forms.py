"""Setting up a battle of robots."""

from typing import Any

import msgspec
from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from armybuilder.models import Player
from armybuilder.rules.labels.kinds import KINDS
from armybuilder.rules.limits import MAX_NAME_LENGTH
from battles.boards.base import EntryForm
from battles.games.robots import RULESET
from battles.games.robots.stats import SAMPLES, Design


def saved_robots(player: Player | None) -> dict[str, Design]:
    """By the id that each was saved under."""
    kept = player.keepsakes.filter(game=RULESET.id) if player else ()
    return {saved.id: msgspec.convert(saved.entry, Design) for saved in kept}


class HouseRulesForm(forms.Form):
    critical_hits = forms.BooleanField(
        required=False, initial=True, help_text="A 1 on the d20 does double damage."
    )


class SnackPicker(forms.RadioSelect):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        context = {"name": name, "chosen": value, "choices": self.choices}
        return render_to_string("games/robots/snack_picker.html", context)


class RobotForm(EntryForm):
    saved = forms.ChoiceField(
        label="Robot", required=False, help_text="A saved robot keeps its name, snack and stats."
    )
    name = forms.CharField(label="Robot's name", required=False, max_length=MAX_NAME_LENGTH)

    def __init__(self, *args: Any, player: Player | None, seat: int, **kwargs: Any) -> None:
        super().__init__(*args, player=player, seat=seat, **kwargs)
        self.sample = SAMPLES[seat]
        self.fields["name"].widget.attrs["placeholder"] = self.sample.name
        # The default comes first, where it can be seen without scrolling.
        kinds = dict.fromkeys([self.sample.snack, *KINDS])
        self.fields["snack"] = forms.ChoiceField(
            label="Built from",
            required=False,
            initial=self.sample.snack,
            choices={kind: kind.replace("_", " ").capitalize() for kind in kinds},
            widget=SnackPicker,
            help_text="Scroll sideways for more.",
        )
        self.saved_robots = saved_robots(player)
        if self.saved_robots:
            self.fields["saved"].choices = [  # type: ignore[attr-defined]
                ("", "A new one, rolled at the table"),
                *((key, f"{bot.name}: {bot.stats}") for key, bot in self.saved_robots.items()),
            ]
        else:
            del self.fields["saved"]

    def entry(self) -> Design:
        data = self.cleaned_data
        if data.get("saved"):
            return self.saved_robots[data["saved"]]
        return Design(data["name"] or self.sample.name, data["snack"] or self.sample.snack)
