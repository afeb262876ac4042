from django.urls import include, path

from battles.nights.views import armies, night, running

app_name = "nights"

_night_routes = [
    path("", night.detail, name="night"),
    path("tv/", night.television, name="television"),
    path("results/", night.results, name="results"),
    path("join/", running.join, name="join"),
    # These are for its players.
    path("army/", armies.my_army, name="my-army"),
    path("army/print/", armies.my_roster, name="my-roster"),
    path("players/<int:entrant_id>/", running.presence, name="presence"),
    path("games/<int:pairing_id>/report/", running.report, name="report"),
    # These are the organiser's alone.
    path("settings/", night.settings, name="settings"),
    path("delete/", night.delete, name="delete"),
    path("players/", running.add_player, name="add-player"),
    path("rounds/<int:number>/", running.pair, name="pair"),
    path("games/<int:pairing_id>/correct/", running.correct, name="correct"),
    path("finish/", running.finish, name="finish"),
    path("shelf/", armies.shelf, name="shelf"),
    path("shelf/<int:snack_id>/remove/", armies.unshelve, name="unshelve"),
    path("shopping/", armies.shopping, name="shopping"),
    path("armies/", armies.lists, name="lists"),
    path("armies/print/", armies.rosters, name="rosters"),
]

urlpatterns = [
    path("nights/", night.index, name="index"),
    path("nights/<slug:night_id>/", include(_night_routes)),
    # Under the army's address, so that the builder queues it with its other edits.
    path("armies/<slug:id>/shelf/<int:snack_id>/", armies.take_from_shelf, name="take"),
]
