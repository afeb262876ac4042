"""Choosing an army to play: a short list, and a search that reaches all the rest."""

from functools import cached_property
from typing import Any

from django import forms
from django.core.paginator import Page
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from armybuilder import models
from armybuilder.rules.armies.army import Army, RulesetId
from armybuilder.rules.armies.breaches import breaches_of
from armybuilder.rules.armies.format_codes import code_of
from armybuilder.rules.armies.format_samples import samples_for
from armybuilder.rules.armies.formats import Format, in_format
from armybuilder.rules.armies.roster import roster_of
from armybuilder.rules.armies.samples import club_samples, offered_samples, sample_armies
from armybuilder.rules.labels.allergens.diet import Diet

Choices = list[tuple[str, str]]


def describe_army(army: Army) -> str:
    roster = roster_of(army)
    cost = roster.costing.with_unit(roster.cost) if roster.is_fully_costed else "cost unknown"
    return f"{army.title}, {cost}"


def choices_of(armies: dict[str, Army], format: Format | None = None) -> Choices:
    """Each with its cost in the format, if there is one."""
    return [
        (key, describe_army(in_format(army, format) if format else army))
        for key, army in armies.items()
    ]


class PlayableArmies:
    """The armies of one ruleset by key: a sample's slug, or the id of any stored army.

    With a format, the samples on offer are those that keep it.
    """

    def __init__(
        self, ruleset: RulesetId, player: models.Player | None, format: Format | None = None
    ) -> None:
        self.ruleset = ruleset
        self.player = player
        self.format = format
        self.offered_samples = self.samples_for(player.diet if player else Diet())
        self.samples = sample_armies(ruleset) | club_samples(ruleset) | self.offered_samples
        self._found: dict[str, models.Army | None] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.samples or self._stored(key) is not None

    def __getitem__(self, key: str) -> Army:
        stored = self._stored(key)
        return stored.as_rules() if stored else self.samples[key]

    def samples_for(self, diet: Diet) -> dict[str, Army]:
        return (
            samples_for(self.format, diet) if self.format else offered_samples(diet, self.ruleset)
        )

    def breaches(self, key: str) -> list[str]:
        return breaches_of(self[key], self.format) if self.format and key in self else []

    @cached_property
    def latest(self) -> "Page[models.Army]":
        return models.Army.objects.page_of(self.player, ruleset=self.ruleset)

    def groups(self, chosen: str) -> list[tuple[str, Choices]]:
        """What a list offers: the player's latest, the chosen army, and the samples."""
        mine = {army.id: army.as_rules() for army in self.latest}
        shared: dict[str, Army] = {}
        if chosen not in mine and (stored := self._stored(chosen)):
            is_mine = self.player is not None and stored.owner_id == self.player.pk
            (mine if is_mine else shared)[chosen] = stored.as_rules()
        listed = {*self.offered_samples, chosen}
        samples = {slug: army for slug, army in self.samples.items() if slug in listed}
        groups = {"My armies": mine, "Shared with me": shared, "Sample armies": samples}
        return [
            (name, choices_of(armies, self.format)) for name, armies in groups.items() if armies
        ]

    def _stored(self, key: str) -> models.Army | None:
        if not key or not key.isprintable() or key in self.samples:
            return None
        if key not in self._found:
            self._found[key] = models.Army.objects.filter(id=key, ruleset=self.ruleset).first()
        return self._found[key]


class ArmyPicker(forms.Select):
    armies: PlayableArmies

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        code = code_of(self.armies.format) if self.armies.format else ""
        context = {
            "select": super().render(name, value, attrs, renderer),
            "ruleset": self.armies.ruleset,
            "page": self.armies.latest,
            "query": QueryDict(f"format={code}"),
            "code": code,
            "breaches": self.armies.breaches(str(value or "")),
        }
        return render_to_string("armybuilder/armies/picker.html", context)


class ArmyField(forms.ChoiceField):
    """Cleans to a key of `armies`, listed or not. `blank` names the choice of no army."""

    widget = ArmyPicker
    default_error_messages = {"invalid_choice": "That army is gone, or is for another game."}

    def __init__(
        self, armies: PlayableArmies, *, chosen: str, blank: str = "", **options: Any
    ) -> None:
        first = [("", blank)] if blank else []
        # A callable, so that a form which is never drawn prices no armies.
        super().__init__(choices=lambda: [*first, *self._groups], required=False, **options)
        self.armies = self.widget.armies = armies
        self._chosen = chosen

    @cached_property
    def _groups(self) -> list[tuple[str, Choices]]:
        return self.armies.groups(self._chosen)

    def valid_value(self, value: str) -> bool:
        return value in self.armies
