from django.urls import path

from armybuilder.views import formats

app_name = "formats"

urlpatterns = [
    path("", formats.index, name="index"),
    path("<slug:ruleset>/<slug:code>/", formats.detail, name="detail"),
    path("<slug:ruleset>/<slug:code>/change/", formats.make, name="make"),
    path("<slug:ruleset>/<slug:code>/breaches/", formats.breaches, name="breaches"),
]
