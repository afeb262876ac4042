from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ArmyBuilderConfig(AppConfig):
    name = "armybuilder"
    verbose_name = "Army builder"

    def ready(self) -> None:
        from armybuilder.models import snack_stamps

        post_migrate.connect(snack_stamps.install, sender=self)
