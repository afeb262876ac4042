from django.urls import path

from battles.views import ladder

app_name = "ladder"

urlpatterns = [
    path("", ladder.index, name="index"),
    path("<slug:boss_id>/", ladder.boss, name="boss"),
]
