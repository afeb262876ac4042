from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ArmyBuilderConfig(AppConfig):
    name = "armybuilder"
    verbose_name = "Army builder"

    def ready(self) -> None:
        from armybuilder.models import word_index

        post_migrate.connect(word_index.install, sender=self)
