from django.urls import path

from armybuilder.views import diet, pantry, snacks

app_name = "snacks"
urlpatterns = [
    path("", pantry.pantry, name="pantry"),
    path("ask/", pantry.ask, name="ask"),
    path("photo/", pantry.photo, name="photo"),
    path("frame/", pantry.frame, name="frame"),
    path("bagful/", pantry.bagful, name="bagful"),
    path("download/", pantry.download, name="download"),
    path("diet/", diet.diet, name="diet"),
    path("type/", snacks.type_label, name="type"),
    path("weigh/", snacks.weigh_new, name="weigh-new"),
    path("<slug:token>/", snacks.detail, name="detail"),
    path("<slug:token>/correct/", snacks.correct, name="correct"),
    path("<slug:token>/weigh/", snacks.weigh, name="weigh"),
    path("<slug:token>/check/", diet.check_pack, name="check"),
    path("<slug:token>/overrule/", snacks.overrule, name="overrule"),
    path("<slug:token>/enlist/", snacks.add_to_army, name="enlist"),
    path("<slug:token>/delete/", snacks.delete, name="delete"),
]
