"""Setting a battle up: the house rules that both games have, and each seat's army."""

from typing import Any, ClassVar

from django import forms

from armybuilder.forms.army_picker import ArmyField, PlayableArmies
from armybuilder.forms.formats import mission_field, spices_field
from armybuilder.forms.snack_fields import WholeAmountField
from armybuilder.rules.armies.army import Army, RulesetId
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.labels.allergens.diet import Diet
from battles.boards.base import EntryForm
from battles.engine.battlefield.stomach import MOST_STOMACH_KCAL


class TabletopHouseRulesForm(forms.Form):
    """Each game adds `parry`, in its own words."""

    field_order = ["mission", "parry", "spices"]
    format = forms.CharField(required=False, widget=forms.HiddenInput)  # The code it starts from.
    mission = mission_field()
    spices = spices_field()
    stomach_kcal = WholeAmountField(
        "Stomach limit, in kcal",
        "kcal",
        least=1,
        most=MOST_STOMACH_KCAL,
        help_text="A player who is made to eat more than this forfeits. Leave it empty for none.",
    )

    def clean_mission(self) -> str:
        return str(self.cleaned_data["mission"] or self.initial.get("mission", "feast"))


class ArmyForm(EntryForm):
    """One of the player's armies, a sample, or an army that was shared by its link.

    `initial={"army": ...}` preselects by id or slug. Otherwise each seat gets its own sample.
    """

    ruleset: ClassVar[RulesetId]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._armies = PlayableArmies(self.ruleset, self.player, self.format)
        samples = [*self._armies.samples_for(Diet())]  # Others at the table may be children.
        wanted = str(self.data.get(self.add_prefix("army")) or self.initial.get("army") or "")
        self._default = wanted if wanted in self._armies else samples[self.seat % len(samples)]
        self.initial = {**self.initial, "army": self._default}
        self.fields["army"] = ArmyField(self._armies, chosen=self._default)

    def clean_army(self) -> Army:
        army = self._armies[self.cleaned_data["army"] or self._default]
        if not army.units:
            raise forms.ValidationError(f"{army.title} has no units yet.")
        for unit in roster_of(army).units:
            if not unit.priced:
                raise forms.ValidationError(
                    f"{unit.name} needs a serving's weight and pieces. Add them in the builder."
                )
        return army

    def entry(self) -> Army:
        army: Army = self.cleaned_data["army"]
        return army
