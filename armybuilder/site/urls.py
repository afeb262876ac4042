from django.contrib import admin
from django.urls import include, path

from armybuilder.site import health, home, offline, views
from armybuilder.views.players import limit_sign_ins

handler400 = health.bad_request
handler500 = health.server_error

urlpatterns = [
    path("", home.home, name="home"),
    path("health", health.health, name="health"),
    path("robots.txt", views.robots, name="robots"),
    path("offline/", offline.page, name="offline"),
    path("offline/contents/", offline.contents, name="offline-contents"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("me/data/", views.download_my_data, name="download-my-data"),
    path("me/delete/", views.delete_my_data, name="delete-my-data"),
    path("me/", include("armybuilder.urls.players")),
    path("snacks/", include("armybuilder.urls.snacks")),
    path("formats/", include("armybuilder.urls.formats")),
    path("armies/", include("armybuilder.urls.armies")),
    path("", include("battles.urls.play")),
    path("", include("battles.urls.lab")),
    path("real-snacks/", include("battles.urls.real")),
    path("", include("battles.nights.urls")),
    path("learn/", include("battles.urls.lessons")),
    path("ladder/", include("battles.urls.ladder")),
    path("api/", include("battles.api.urls")),
    path("admin/login/", limit_sign_ins(admin.site.login), name="admin-sign-in"),
    path("admin/", admin.site.urls),
]
