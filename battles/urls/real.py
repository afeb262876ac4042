from django.urls import path

from battles.views import real

app_name = "real"

urlpatterns = [
    path("", real.setup, name="setup"),
    path("bowl/", real.bowl, name="bowl"),
    path("<slug:game_id>/<slug:army>/", real.roster, name="roster"),
]
