"""Forming squads from snacks, in either ruleset."""

from msgspec.structs import replace

from armybuilder.rules.armies.army import Army, Unit
from armybuilder.rules.labels.allergens.declaring import learned, with_allergens_of
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.pieces import serving_grams
from armybuilder.rules.limits import MAX_COUNT
from armybuilder.rules.rulesets.lite import profiles as lite
from armybuilder.rules.rulesets.warmunchies import profiles as warmunchies
from armybuilder.rules.rulesets.warmunchies.suggestions import suggestions_for


def new_squad(label: Label, army: Army) -> Unit:
    """About one serving of a snack, with the rules that suit it."""
    rules = suggestions_for(label).given if army.ruleset == "warmunchies" else ()
    squad = Unit(count=1, snack=label, rules=rules)
    count = largest_count(squad, army)
    if army.ruleset == "warmunchies":
        model_grams = warmunchies.profile_unit(squad, army).parts[0].model_grams
        count = min(count, (serving_grams(label) or 0) // (model_grams or 1))
    return replace(squad, count=max(1, count))


def largest_count(squad: Unit, army: Army) -> int:
    """The highest count that keeps this squad legal."""
    if army.ruleset == "lite":
        piece = lite.piece_of(squad.label)
        return min(piece.squad_size, MAX_COUNT) if piece else 1
    profile = warmunchies.profile_unit(squad, army)
    return max(1, profile.squad_grams // profile.parts[0].model_grams) if profile.priced else 1


def pieces_each(squad: Unit, army: Army) -> int:
    """How many pieces each of its count stands for."""
    if army.ruleset == "lite":
        return 1
    return warmunchies.profile_unit(squad, army).parts[0].pieces_per_model or 1


def in_squads(squad: Unit, count: int, army: Army) -> list[Unit]:
    """`count` of its kind, in the fewest legal squads."""
    size = largest_count(squad, army)
    return [replace(squad, count=min(size, left)) for left in range(count, 0, -size)]


def loose_squads(unit: Unit) -> list[Unit]:
    """A vehicle's parts, each with its share of the vehicle's count and rules; or the squad."""
    return [
        replace(
            part, count=unit.count * part.count, rules=tuple(dict.fromkeys(unit.rules + part.rules))
        )
        for part in unit.parts
    ] or [unit]


def with_squads(unit: Unit, squads: list[Unit]) -> Unit:
    """`unit` made of these instead: a vehicle of several, or a plain squad."""
    if len(squads) == 1:
        return squads[0]
    return Unit(name=unit.name if unit.parts else "", count=1, parts=tuple(squads))


def with_labels(unit: Unit, labels: list[Label | None]) -> Unit:
    """`unit` with a new label for each of its squads that is given one."""
    pairs = zip(loose_squads(unit), labels, strict=True)
    return with_squads(unit, [replace(squad, snack=label or squad.snack) for squad, label in pairs])


def corrected_label(label: Label, old: Label, new: Label) -> Label | None:
    """What `label` becomes when `old` is corrected to `new`, or None if it is another snack.

    It keeps its own faction, maker and allergens, unless those were corrected.
    """
    if not is_same_snack(label, old):
        return None
    if with_allergens_of(new, old) == new:
        new = learned(new, label)
    return replace(
        new,
        faction=label.faction if new.faction == old.faction else new.faction,
        maker=label.maker if new.maker == old.maker else new.maker,
    )


def is_same_snack(one: Label, other: Label) -> bool:
    if one.barcode or other.barcode:
        return one.barcode == other.barcode
    measures = (one.serving_g, other.serving_g), (one.pieces_per_serving, other.pieces_per_serving)
    # A measure that only one has was asked for on its card.
    agree = all(ours == theirs for ours, theirs in measures if ours and theirs)
    return agree and (one.name, one.brand, one.per_100g) == (
        other.name,
        other.brand,
        other.per_100g,
    )
