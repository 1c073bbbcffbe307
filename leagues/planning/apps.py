from django.apps import AppConfig
from django.db.models.signals import post_save, pre_save
from django.utils.translation import gettext_lazy as _


class PlanningConfig(AppConfig):
    name = "leagues.planning"
    verbose_name = _("Calendar")

    def ready(self) -> None:
        from clubs.auth.personal import keep_personal
        from clubs.base.changes import merging
        from clubs.models import Club, Player
        from games.models import Evening
        from leagues.planning.changing import follow_club
        from leagues.planning.models import CalendarLink
        from leagues.planning.players import follow_host, follow_merge, follow_name
        from leagues.planning.services.opening import take_venue_and_host

        keep_personal(CalendarLink)
        merging.connect(follow_merge)
        post_save.connect(follow_host, Player)
        pre_save.connect(follow_name, Player)
        pre_save.connect(follow_club, Club)
        pre_save.connect(take_venue_and_host, Evening)
