from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("At the table")

    def ready(self) -> None:
        from clubs.base.changes import merging
        from games.seats import refuse_merging_opponents

        merging.connect(refuse_merging_opponents)
