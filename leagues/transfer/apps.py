from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TransferConfig(AppConfig):
    name = "leagues.transfer"
    # As released: its tables and admin addresses are named for it.
    label = "records"
    verbose_name = _("Import and export")
