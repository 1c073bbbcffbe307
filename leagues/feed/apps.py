from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class FeedConfig(AppConfig):
    name = "leagues.feed"

    def ready(self) -> None:
        from leagues.feed import triggers

        pre_migrate.connect(triggers.lift, sender=self)
        post_migrate.connect(triggers.install, sender=self)
