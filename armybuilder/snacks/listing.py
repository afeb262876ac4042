"""One snack as the pantry lists it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from armybuilder.models import Army, Snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.warnings import LabelWarning, warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, Preview, preview_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.snacks.links import answering_url, snack_url


@dataclass
class Listing:
    snack: Snack
    label: Label
    url: str
    faction: str
    maker: str | None
    previews: list[Preview]
    warnings: list[LabelWarning]
    question_url: str | None
    add_url: str | None

    @property
    def id(self) -> str:
        """It stays the same when the player's copy takes the place of a shared snack."""
        return f"snack-{self.snack.original_id or self.snack.pk}"

    @property
    def maker_name(self) -> str:
        return MAKERS.get(self.maker or "", "")


def listings_of(snacks: Iterable[Snack], army: Army | None) -> list[Listing]:
    armies = [army.as_rules(())] if army else EMPTY_ARMIES
    add_url = reverse("armies:add-unit", args=[army.id]) if army else None

    def listing(snack: Snack) -> Listing:
        label = snack.label
        previews = [preview_of(label, each) for each in armies]
        return Listing(
            snack,
            label,
            snack_url("detail", army, snack),
            FACTIONS[label.faction].name,
            maker_of(label),
            previews,
            warnings_for(label),
            answering_url(previews[0].need, snack, army) if army else None,
            add_url,
        )

    return list(map(listing, snacks))


def listing_of(snack: Snack, army: Army | None) -> Listing:
    return listings_of([snack], army)[0]
