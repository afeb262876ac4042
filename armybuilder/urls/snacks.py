from django.urls import URLPattern

app_name = "snacks"
urlpatterns: list[URLPattern] = []
