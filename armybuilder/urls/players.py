from django.urls import path

from armybuilder.views import devices, players

app_name = "players"

urlpatterns = [
    path("", players.me, name="me"),
    path("sign-up/", players.sign_up, name="sign-up"),
    path("sign-in/", players.sign_in, name="sign-in"),
    path("sign-out/", players.sign_out, name="sign-out"),
    path("password/", players.change_password, name="password"),
    path("devices/", players.new_device_link, name="new-device-link"),
    path("devices/<slug:token>/", players.device_link, name="device-link"),
    path("my-devices/<int:device_id>/end/", devices.end, name="end-device"),
    path("my-devices/separate/", devices.separate, name="separate-device"),
]
