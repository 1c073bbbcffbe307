"""Runs `schocken nightly` when tonight's backup is missing, in whatever way the site is run."""

import logging
from io import StringIO

from django.core.management import CommandError, call_command

from clubs.base.locks import backing_up
from schocken_site.serving.nightly import tonights_backup

logger = logging.getLogger(__name__)

SECONDS = 300


def run() -> None:
    if tonights_backup().exists():
        return
    try:
        with backing_up() as is_ours:
            if is_ours:
                call_command("nightly", stdout=StringIO())
    except (CommandError, OSError) as error:
        logger.error("No backup was made; it will be tried again. %s", error)
