from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "leagues"
    verbose_name = _("League and money")

    def ready(self) -> None:
        from clubs.base.changes import changed, changing, merging
        from clubs.people.periods import lengthening
        from leagues.money.dues import refuse_too_many_dues
        from leagues.seasons.people import keep_closed_seasons
        from leagues.seasons.services.guard import refuse_closed_days
        from leagues.tasks import wake_settlement

        changing.connect(refuse_closed_days)
        lengthening.connect(refuse_too_many_dues)
        merging.connect(keep_closed_seasons)
        changed.connect(wake_settlement)
