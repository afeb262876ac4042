"""Choosing between the two forms of a label."""

from armybuilder.forms.label.american import AmericanLabelForm
from armybuilder.forms.label.base import LabelForm
from armybuilder.forms.label.european import EuropeanLabelForm
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.style import style_of


def form_for(style: str | None, label: Label) -> type[LabelForm]:
    """The style that was asked for, else the one that the wrapper is likely to have."""
    return EuropeanLabelForm if (style or style_of(label)) == "eu" else AmericanLabelForm


def in_other_style(form: LabelForm) -> LabelForm:
    return form.switched_to(EuropeanLabelForm if form.style == "us" else AmericanLabelForm)
