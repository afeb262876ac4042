"""What a browser does under Me."""

import re

from django.urls import reverse

PASSWORD = "seven gummy bears"


def sign_up(client, username="ann", **options):
    sent = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
    return client.post(reverse("players:sign-up"), sent, **options)


def sign_in(client, username="ann", password=PASSWORD):
    return client.post(reverse("players:sign-in"), {"username": username, "password": password})


def device_link(guest):
    page = guest.post(reverse("players:new-device-link")).text
    return re.search(r"/me/devices/[\w-]+/", page)[0]


def link(guest, newcomer):
    newcomer.post(device_link(guest))


def whose(client):
    return client.get(reverse("players:me")).context["player"]
