from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate, pre_migrate
from django.utils.translation import gettext_lazy as _


class ClubsConfig(AppConfig):
    name = "clubs"
    verbose_name = _("Club")

    def ready(self) -> None:
        from clubs.auth.devices import note_system
        from clubs.auth.personal import keep_personal
        from clubs.base.append_only import guard, unguard
        from clubs.models import JoinRequest

        keep_personal(JoinRequest)
        user_logged_in.connect(note_system)
        pre_migrate.connect(unguard, sender=self)
        post_migrate.connect(guard, sender=self)
