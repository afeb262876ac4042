from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView

urlpatterns = [
    path("", TemplateView.as_view(template_name="base.html"), name="home"),
    path("snacks/", include("armybuilder.urls.snacks")),
    path("armies/", include("armybuilder.urls.armies")),
    path("", include("battles.urls.play")),
    path("", include("battles.urls.lab")),
    path("admin/", admin.site.urls),
]
