from django.apps import AppConfig
from django.db.models.signals import pre_save
from django.utils.translation import gettext_lazy as _


class HostingConfig(AppConfig):
    name = "schocken_site.hosting"
    verbose_name = _("Hosting")

    def ready(self) -> None:
        from clubs.base.archive import downloaded
        from clubs.base.room import about_to_add, added_in_bulk
        from games.writer import storing
        from schocken_site.hosting import copies, quotas

        downloaded.connect(copies.note_copy)
        about_to_add.connect(quotas.check_ahead)
        added_in_bulk.connect(quotas.check_afresh)
        storing.connect(quotas.count_games)
        for model in quotas.counted_models():
            pre_save.connect(quotas.count_row, model)
