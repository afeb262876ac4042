"""One snack as the pantry lists it.

Each key that is typed draws a dozen, so the template is given plain attributes, all worked out.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from armybuilder.models import Army, Snack
from armybuilder.rules.labels.allergens.diet import Diet, allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.makers import MAKERS, maker_of
from armybuilder.rules.labels.warnings import LabelWarning, warnings_for
from armybuilder.rules.rulesets.previews import EMPTY_ARMIES, Preview, preview_of
from armybuilder.rules.rulesets.warmunchies.factions import FACTIONS
from armybuilder.snacks.links import adding_url, answering_url, snack_url

NO_BREAK = "\N{NO-BREAK SPACE}"


@dataclass
class AllergenLine:
    """What everybody is told, and a tone that says what it means for the reader."""

    text: str
    tone: str

    @classmethod
    def of(cls, label: Label, diet: Diet) -> "AllergenLine":
        allergens = allergens_of(label)
        tone = "avoid" if diet.avoids(allergens) else "unknown" if diet.caution(allergens) else ""
        return cls(allergens.sentence, tone)


@dataclass
class PreviewLine:
    ruleset: str
    name: str
    question: str
    figures: str  # A line may break only between them.

    @classmethod
    def of(cls, preview: Preview) -> "PreviewLine":
        figures = f"{NO_BREAK}· ".join(each.replace(" ", NO_BREAK) for each in preview.figures)
        return cls(preview.ruleset, preview.name, preview.question, figures)


@dataclass
class Listing:
    snack: Snack
    label: Label
    id: str  # It stays the same when the player's copy takes the place of a shared snack.
    name: str
    other_brand: str  # Unless the name has it.
    faction: str
    maker: str | None
    previews: list[PreviewLine]
    allergens: AllergenLine
    warnings: list[LabelWarning]
    url: str
    check_url: str | None
    question_url: str | None
    add_url: str | None

    @property
    def maker_name(self) -> str:
        return MAKERS.get(self.maker or "", "")


def listings_of(snacks: Iterable[Snack], army: Army | None, diet: Diet) -> list[Listing]:
    armies = [army.as_rules(())] if army else EMPTY_ARMIES

    def listing(snack: Snack) -> Listing:
        label = snack.label
        previews = [preview_of(label, each) for each in armies]
        allergens = AllergenLine.of(label, diet)
        return Listing(
            snack,
            label,
            id=f"snack-{snack.original_id or snack.pk}",
            name=label.name,
            other_brand="" if label.brand in label.name else label.brand,
            faction=FACTIONS[label.faction].name,
            maker=maker_of(label),
            previews=list(map(PreviewLine.of, previews)),
            allergens=allergens,
            warnings=warnings_for(label),
            url=snack_url("detail", army, snack),
            check_url=snack_url("check", army, snack) if allergens.tone == "unknown" else None,
            question_url=answering_url(previews[0].need, snack, army) if army else None,
            add_url=adding_url(army) if army else None,
        )

    return list(map(listing, snacks))


def listing_of(snack: Snack, army: Army | None, diet: Diet) -> Listing:
    return listings_of([snack], army, diet)[0]
