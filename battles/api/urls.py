from django.urls import path, re_path

from battles.api import guide, views

app_name = "api"

urlpatterns = [
    path("v1/", guide.page, name="guide"),
    path("v1/openapi.json", guide.openapi_json, name="openapi"),
    path("v1/bot.py", guide.example_bot, name="example-bot"),
    path("v1/snacks", views.snacks, name="snacks"),
    path("v1/roster", views.roster, name="roster"),
    path("v1/battles", views.new_battle, name="battles"),
    path("v1/battles/<slug:battle_id>", views.latest_frame, name="battle"),
    path("v1/battles/<slug:battle_id>/actions", views.act, name="actions"),
    path("v1/battles/<slug:battle_id>/resign", views.resign, name="resign"),
    path("v1/battles/<slug:battle_id>/frames", views.frames, name="frames"),
    re_path("", views.unknown_address, name="unknown"),
]
