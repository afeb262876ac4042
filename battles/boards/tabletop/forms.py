"""Setting a battle up: the house rule that both games have, and each seat's army."""

from typing import Any, ClassVar

from django import forms

from armybuilder import models
from armybuilder.rules.army import Army, RulesetId
from armybuilder.rules.roster import roster_of
from armybuilder.rules.wording import number
from armybuilder.samples import sample_armies
from battles.boards.base import EntryForm

MOST_STOMACH_KCAL = 100_000


def describe_army(army: Army) -> str:
    roster = roster_of(army)
    return f"{army.title}, {number(roster.cost)} {roster.ruleset.cost_unit}"


class TabletopHouseRulesForm(forms.Form):
    stomach_kcal = forms.IntegerField(
        label="Stomach limit, in kcal",
        required=False,
        min_value=1,
        max_value=MOST_STOMACH_KCAL,
        help_text="A player who is made to eat more than this forfeits. Leave it empty for none.",
    )


class ArmyForm(EntryForm):
    """One of the player's armies, a sample, or an army that was shared by its link.

    `initial={"army": ...}` preselects by id or slug. Otherwise each seat gets its own sample.
    """

    ruleset: ClassVar[RulesetId]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        samples = sample_armies(self.ruleset)
        stored = models.Army.objects.of(self.player).filter(ruleset=self.ruleset)
        mine = {army.id: army.as_rules() for army in stored}
        wanted = str(self.data.get(self.add_prefix("army")) or self.initial.get("army") or "")
        shared = {} if wanted in mine or wanted in samples else self._shared(wanted)
        self._armies = mine | shared | samples
        self._default = wanted if wanted in self._armies else [*samples][self.seat % len(samples)]

        groups = {"My armies": mine, "Shared with me": shared, "Sample armies": samples}
        self.initial = {**self.initial, "army": self._default}
        self.fields["army"] = forms.ChoiceField(
            required=False,
            choices=[
                (group, [(key, describe_army(army)) for key, army in armies.items()])
                for group, armies in groups.items()
                if armies
            ],
            error_messages={"invalid_choice": "That army is gone, or is for another game."},
        )

    def _shared(self, id: str) -> dict[str, Army]:
        if not id or not id.isprintable():
            return {}
        found = models.Army.objects.filter(id=id, ruleset=self.ruleset)
        return {army.id: army.as_rules() for army in found}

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
