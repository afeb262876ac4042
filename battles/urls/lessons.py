from django.urls import path

from battles.views import lessons

app_name = "lessons"

urlpatterns = [
    path("", lessons.index, name="index"),
    path("next/", lessons.start_next, name="next"),
    path("<slug:lesson_id>/", lessons.start, name="start"),
]
