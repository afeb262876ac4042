from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class SiteConfig(AppConfig):
    name = "armybuilder.site"

    def ready(self) -> None:
        from armybuilder.players.identity import adopt_guest_on_sign_in

        user_logged_in.connect(adopt_guest_on_sign_in)
