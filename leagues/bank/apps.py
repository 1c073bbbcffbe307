from django.apps import AppConfig
from django.db.models.signals import pre_save


class BankConfig(AppConfig):
    name = "leagues.bank"

    def ready(self) -> None:
        from clubs.models import Player
        from leagues.bank.services.anonymising import follow_anonymising

        pre_save.connect(follow_anonymising, Player)
