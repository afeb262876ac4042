"""One snack as the pantry lists it."""

from typing import NamedTuple

from armybuilder.models import Army, Snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.warnings import LabelWarning, warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, Preview, preview_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.snacks.links import question_url, snack_url


class Listing(NamedTuple):
    snack: Snack
    label: Label
    url: str
    faction: str
    maker: str | None
    previews: list[Preview]
    warnings: list[LabelWarning]
    question_url: str | None

    @property
    def id(self) -> str:
        """It stays the same when the player's copy takes the place of a shared snack."""
        return f"snack-{self.snack.original_id or self.snack.pk}"

    @property
    def maker_name(self) -> str:
        return MAKERS.get(self.maker or "", "")


def listing_of(snack: Snack, army: Army | None) -> Listing:
    label = snack.label
    armies = [army.as_rules(())] if army else EMPTY_ARMIES
    return Listing(
        snack,
        label,
        snack_url("detail", army, snack),
        FACTIONS[label.faction].name,
        maker_of(label),
        [preview_of(label, each) for each in armies],
        warnings_for(label),
        question_url(snack, army) if army else None,
    )
