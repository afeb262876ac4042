from django import forms

from battles.boards.base import EntryForm
from battles.games.next_zone.state import MOST_GUARDS, MOST_POINTS
from battles.games.next_zone.tiles import MAP_NAMES


def points_field(label: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=MOST_POINTS)


class HouseRulesForm(forms.Form):
    map = forms.ChoiceField(choices=MAP_NAMES)
    engagement = forms.BooleanField(
        required=False,
        help_text="A move ends within one tile of an enemy. Without it, the pair usually win.",
    )
    attacker_hp = points_field("Attacker’s hit points")
    healer_hp = points_field("Healer’s hit points")
    resources = points_field("Healer’s resources")
    champion_hp = points_field("Champion’s hit points")
    guard_hp = points_field("Each guard’s hit points")
    guards = forms.IntegerField(min_value=1, max_value=MOST_GUARDS)


class SeatForm(EntryForm):
    """The seat decides the character, so there is nothing to ask."""

    def entry(self) -> None:
        return None
