"""Runs `schocken nightly` when tonight's backup is missing, in whatever way the site is run."""

from io import StringIO

from django.core.management import call_command

from clubs.base.locks import backing_up
from schocken_site.serving.nightly import tonights_backup

SECONDS = 300


def run() -> None:
    if not tonights_backup().exists():
        with backing_up() as is_ours:
            if is_ours:
                call_command("nightly", stdout=StringIO())
