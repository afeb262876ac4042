"""Asking the lab how an army would do."""

from typing import Any

from django import forms

from armybuilder.forms.army_picker import ArmyField
from armybuilder.models import Player
from armybuilder.rules.armies.army import Army, RulesetId
from armybuilder.rules.armies.format_samples import samples_against
from armybuilder.rules.labels.allergens.diet import Diet
from battles.boards.tabletop.forms import ArmyForm
from battles.lab.jobs import MAX_GAMES, start_job
from battles.models import LabJob


class LabForm(ArmyForm):
    level = forms.ChoiceField(
        label="Played by",
        choices=[("easy", "The easy bot: quick"), ("hard", "The hard bot: slower, and better")],
    )
    games = forms.TypedChoiceField(
        label="Battles",
        coerce=int,
        initial=200,
        choices=[
            (50, "50: a rough idea"),
            (200, "200: to within about 7 points"),
            (MAX_GAMES, f"{MAX_GAMES:,}: to within about 3 points"),
        ],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, seat=0, **kwargs)
        chosen = self.data.get("opponent") or self.initial.get("opponent", "")
        self.fields["opponent"] = ArmyField(
            self._armies, chosen=chosen, blank="All the samples, in its format", label="Against"
        )
        self.order_fields(["army", "opponent"])

    def clean_opponent(self) -> list[Army]:
        if key := self.cleaned_data["opponent"]:
            return [self._armies[key]]
        if not (army := self.cleaned_data.get("army")):
            return []
        samples = samples_against(army, self.player.diet if self.player else Diet()).values()
        return [sample for sample in samples if sample.units != army.units] or [army]

    def start(self, owner: Player) -> LabJob:
        """Raises `BadSetup` or `LabBusy`."""
        return start_job(
            owner,
            self.entry(),
            self.cleaned_data["opponent"],
            level=self.cleaned_data["level"],
            games=self.cleaned_data["games"],
            source=owner.armies.filter(id=self._default).first(),
        )


def lab_form_for(ruleset_id: RulesetId) -> type[LabForm]:
    class RulesetLabForm(LabForm):
        ruleset = ruleset_id

    return RulesetLabForm
