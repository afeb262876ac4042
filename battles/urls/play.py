from django.urls import URLPattern, URLResolver, include, path

from battles.views import (
    alerts,
    challenges,
    cheers,
    hints,
    history,
    mine,
    playing,
    rulebook,
    seats,
    setup,
    table,
)

app_name = "battles"

seat_patterns = [
    path("bot/", setup.seat_bot, name="seat-bot"),
    path("habits/", seats.preferences, name="habits"),
    path("resign/", seats.resign, name="resign"),
    path("claim/", seats.claim, name="claim"),
    path("stand-in/", seats.stand_in, name="stand-in"),
    path("take-back/", seats.take_back, name="take-back"),
    path("keep/", seats.keep, name="keep"),
]

battle_patterns: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("act/", playing.act, name="act"),
    path("undo/", playing.undo, name="undo"),
    path("events/", playing.events, name="events"),
    path("frames/", playing.frames, name="frames"),
    path("controls/", playing.controls, name="controls"),
    path("hint/", hints.hint, name="hint"),
    path("history/", playing.history, name="history"),
    path("status/", playing.status, name="status"),
    path("here/", playing.here, name="here"),
    path("cheer/", cheers.cheer, name="cheer"),
    path("log/", history.log, name="log"),
    path("replay/", history.replay, name="replay"),
    path("dice/", history.dice, name="dice"),
    path("rematch/", setup.rematch, name="rematch"),
    path("call-off/", setup.call_off, name="call-off"),
    path("delete/", mine.delete_battle, name="delete"),
    path("seats/<int:number>/", include(seat_patterns)),
]

urlpatterns = [
    path("play/<slug:game_id>/", setup.new, name="new"),
    path("play/<slug:game_id>/quick/", setup.quick, name="quick"),
    path("invitations/<slug:token>/", setup.invitation, name="invitation"),
    path("alerts/", alerts.subscription, name="alerts"),
    path("alerts/off/", alerts.unsubscribe, name="alerts-off"),
    path("challenges/", challenges.index, name="challenges"),
    path("battles/", mine.battles, name="mine"),
    path("battles/<slug:battle_id>/", include(battle_patterns)),
    path("keepsakes/<slug:keepsake_id>/delete/", mine.delete_saved_entry, name="delete-keepsake"),
    path("rules/", rulebook.index, name="rulebooks"),
    path("rules/<slug:game_id>/", rulebook.rulebook, name="rulebook"),
    path("rules/<slug:game_id>/kit/", rulebook.kit, name="kit"),
]
