from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "leagues.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        from clubs.base.changes import merging
        from clubs.models import Player
        from games.writer import storing
        from leagues.tournaments import receivers

        storing.connect(receivers.follow_games)
        merging.connect(receivers.follow_merge)
        post_save.connect(receivers.follow_name, sender=Player)
