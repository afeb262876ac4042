from django.urls import path

from battles.views import lab

app_name = "lab"
urlpatterns = [
    path("odds/", lab.calculator, name="calculator"),
    path("lab/", lab.new, name="new"),
    path("lab/<slug:job_id>/", lab.job, name="job"),
    path("lab/<slug:job_id>/cancel/", lab.cancel, name="cancel"),
]
