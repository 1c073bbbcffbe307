from typing import Any

from django.core.management import BaseCommand

from leagues.notices import timed


class Command(BaseCommand):
    help = "Sends the notices that are due. `serve` and Celery do this by themselves."

    def handle(self, *args: Any, **options: Any) -> None:
        timed.run()
