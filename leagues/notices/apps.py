from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class NoticesConfig(AppConfig):
    name = "leagues.notices"
    verbose_name = _("Notices")

    def ready(self) -> None:
        from clubs.auth.personal import keep_personal
        from leagues.money.models import Closing
        from leagues.notices.models import Choice, Notice, PushSubscription
        from leagues.notices.watching import look_soon_after
        from leagues.planning.models import PlannedEvening

        keep_personal(Choice, Notice, PushSubscription)
        for model in (Closing, PlannedEvening):
            post_save.connect(look_soon_after, model)
