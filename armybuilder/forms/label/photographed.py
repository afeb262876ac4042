"""Filling a label's form in from a photo. The player has yet to confirm it."""

from armybuilder.forms.label.base import TICKS, LabelForm
from armybuilder.forms.label.styles import form_for, in_other_style
from armybuilder.rules.labels.allergens.finding import in_order
from armybuilder.rules.labels.label import Label, exact
from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.labels.panels.reading import Reading


def as_typed(form: LabelForm) -> LabelForm:
    """The form as it was sent, with no complaint about what is still missing."""
    again = type(form)(None, form.original, needed=form.needed)
    again.initial.update({name: form[name].value() for name in form.fields})
    return again


def filled_in(sent: LabelForm, reading: Reading, picture: str) -> LabelForm:
    """A line that the photo lacks stays as it was, so a second photo can finish a curved pack."""
    facts = reading.facts
    before = _in_style_of(sent, facts)
    form = as_typed(before)
    if facts.serving_g:
        _set_serving(form, before, facts.serving_g, facts.pieces_per_serving)
    unread = {key for key in reading.doubts if before.is_blank(key)}
    for key in reading.keys:
        form.warnings.pop(key, None)  # It was about the stored figure.
        form.initial.update(dict.fromkeys(form.boxes[key]))
        form.copy_line(NUTRIENTS[key], reading.amounts.get(key), reading.percents.get(key))
    read = {*reading.keys, *["serving_g"] * bool(facts.serving_g)}
    earlier = set(form.initial["doubted"] or ()) - read
    form.initial["doubted"] = sorted(earlier | unread | (read & reading.doubts.keys()))
    form.initial["picture"] = picture
    _tick(form, facts)
    return form


def _in_style_of(sent: LabelForm, facts: Label) -> LabelForm:
    if sent.style == facts.style:
        return sent
    if (switched := in_other_style(sent)) is not sent:
        return switched
    # Some figure is unclear, so they cannot be converted.
    form = form_for(facts.style, facts)(None, sent.original, needed=sent.needed)
    form.initial.update({name: sent[name].value() for name in sent.base_fields})
    return form


def _set_serving(form: LabelForm, before: LabelForm, grams: float, pieces: float | None) -> None:
    """The stored label's figures, where they are shown per serving, follow it."""
    stored = type(form)(None, form.original)

    def is_untouched(name: str) -> bool:
        return (before[name].value() or "") == (stored[name].value() or "")

    if form.original.serving_g != grams:
        for key, per_100g in form.original.per_100g.items():
            if form.style == "us" and all(map(is_untouched, form.boxes[key])):
                form.show(NUTRIENTS[key], exact(per_100g), exact(grams))
        if is_untouched("pieces_per_serving"):  # It counted another serving.
            form.initial["pieces_per_serving"] = None
    form.initial["serving_g"] = float(grams)
    if pieces:
        form.initial["pieces_per_serving"] = float(pieces)


def _tick(form: LabelForm, facts: Label) -> None:
    seen = {name: getattr(facts, name) for name in TICKS}
    for name, ids in (seen | {"seen_allergens": facts.found_allergens}).items():
        if ids:
            form.initial[name] = list(in_order({*(form.initial[name] or ()), *ids} - {"none"}))
