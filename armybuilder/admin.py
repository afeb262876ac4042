from typing import Any

import msgspec
from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from armybuilder.models import Snack
from armybuilder.rules.armies.validation import check_label
from armybuilder.rules.labels.facts import serving_text
from armybuilder.rules.labels.label import Label
from armybuilder.rules.labels.warnings import warnings_for


class SnackAdminForm(forms.ModelForm):  # type: ignore[type-arg]
    data = forms.JSONField(  # type: ignore[assignment]
        label="Label",
        help_text="The snack object of the army file. Nutrients are per 100 g.",
        initial={"name": "", "faction": "gummy", "serving_g": 30, "pieces_per_serving": 1},
        widget=forms.Textarea({"rows": 16, "cols": 90}),
    )

    class Meta:
        model = Snack
        fields = ["data"]

    def clean_data(self) -> Any:
        try:
            label = msgspec.convert(self.cleaned_data["data"], Label)
            check_label(label)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        key = Snack.from_label(label).key
        if Snack.objects.filter(key=key).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError("There is already a snack with this barcode or name.")
        # A snack keeps its key when it is renamed, or the pantry would load the old one again.
        self.instance.key = key if label.barcode else self.instance.key or key
        self.instance.label = label
        return self.instance.data


@admin.register(Snack)
class SnackAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """The shared snacks. Players' own are private, from operators too."""

    form = SnackAdminForm
    list_display = ["__str__", "brand", "faction", "serving", "barcode", "source", "warnings"]
    list_filter = ["source"]
    ordering = ["rank", "id"]
    readonly_fields = ["fetched", "warnings"]
    search_fields = ["words"]
    search_help_text = "A name, a brand or a barcode."
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Snack]:
        return Snack.objects.visible_to(None).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[QuerySet[Snack], bool]:
        return queryset.matching(search_term), False

    def brand(self, snack: Snack) -> str:
        return snack.label.brand

    def faction(self, snack: Snack) -> str:
        return snack.label.faction

    def serving(self, snack: Snack) -> str:
        return serving_text(snack.label)

    def warnings(self, snack: Snack) -> str:
        return " ".join(text for _, text in warnings_for(snack.label)) if snack.pk else ""
