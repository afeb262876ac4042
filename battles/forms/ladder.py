"""Choosing the army that faces a boss."""

from typing import Any

from django import forms

from armybuilder.forms.army_picker import ArmyField, PlayableArmies, describe_army
from armybuilder.models import Player
from armybuilder.rules.armies.army import Army
from battles.ladder.bosses import ladder


class ChallengeForm(forms.Form):
    """Left empty, it gives the ready army. Stars are at stake, so no rule may be broken."""

    def __init__(self, player: Player | None, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        self.armies = PlayableArmies("warmunchies", player)
        self.armies.offered_samples = {}  # They all cost more than the limit.
        self.army: Army = ladder().ready_army.as_army()
        self.fields["army"] = ArmyField(
            self.armies,
            chosen=self.data.get("army", ""),
            blank=describe_army(self.army),
            label="Your army",
            help_text=f"Up to {ladder().limit} points, with no problems in the builder.",
        )

    def clean_army(self) -> str:
        key: str = self.cleaned_data["army"]
        if key:
            self.army = self.armies[key]
        if not self.army.units:
            raise forms.ValidationError(f"{self.army.title} has no units yet.")
        if problems := ladder().roster_of(self.army).problems:
            raise forms.ValidationError([problem.text for problem in problems])
        return key
