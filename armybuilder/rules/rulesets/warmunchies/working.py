"""How each figure of a Warmunchies squad comes from its label, in words."""

from armybuilder.rules.labels.pieces import is_poured
from armybuilder.rules.rulesets.warmunchies.pools import RANGE_STEP
from armybuilder.rules.rulesets.warmunchies.profiles import SECTION_GRAMS, Part
from armybuilder.rules.wording import counted, dice, number


def sections_text(part: Part) -> str:
    """Such as "20 + 6", or "10 × 20" for many alike."""
    runs = ((size, part.sections.count(size)) for size in dict.fromkeys(part.sections))
    return " + ".join(f"{times} × {size}" if times > 1 else str(size) for size, times in runs)


def working_of(part: Part) -> dict[str, str]:
    """By the id of the line on the card."""
    each = _model_dice_working(part)
    squad = f" {part.count} models have {dice(part.dice)}." if part.count > 1 else ""
    return {
        "each": each,
        "dice": f"{each}{squad} They are both its attack and its health.",
        "sections": f"{number(part.model_grams)} g is cut into sections of {SECTION_GRAMS} g "
        f"and what is left: {sections_text(part)} dice. They move as one, and fight apart.",
        "squares": f"It snaps into {part.squares}, which share its {dice(part.model_dice)}.",
        "weight": _weight_working(part),
        "range": _range_working(part),
    }


def _weight_working(part: Part) -> str:
    piece = f"{number(part.piece_grams)} g"
    if is_poured(part.label):
        text = f"The label gives no measure, so a model is a glass of {piece}."
    else:
        pieces = counted(part.label.pieces_per_serving or 0, "piece")
        text = f"{number(part.label.serving_g or 0)} g a serving ÷ {pieces} = {piece} a piece."
        if part.label.estimated:
            text += " That is an estimate: the label counts no pieces."
    if part.pieces_per_model > 1:
        text += f" It takes {part.pieces_per_model} to reach {part.grams_per_die} g: one model."
    if part.pieces > 1:
        text += f" {number(part.pieces)} pieces weigh {number(part.grams)} g."
    return text


def _model_dice_working(part: Part) -> str:
    weight = f"{number(part.model_grams)} g"
    if part.pieces_per_model > 1:
        weight = f"{part.pieces_per_model} pieces × {number(part.piece_grams)} g = {weight}"
    plain = dice(part.model_dice // part.multiplier)
    where = " of each section" if part.model_grams > SECTION_GRAMS else ""
    text = f"{weight}, so {plain}: one for each full {part.grams_per_die} g{where}."
    for rule in part.multiplying_rules:
        text += f" {rule.name} doubles that to {part.model_dice}."
    return text


def _range_working(part: Part) -> str:
    rule = f"Each model loses a die for each full {RANGE_STEP}″ to its target"
    if not part.shooting_range:
        return f"{rule}, and anything nearer is melee, so it has no dice left to shoot."
    return f"{rule}, so it runs out at {part.shooting_range}″; sooner against cover."
