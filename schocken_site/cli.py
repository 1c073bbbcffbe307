import atexit
import gc
import os
import sys

from django.core.management import execute_from_command_line
from django.db import DatabaseError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "schocken_site.settings")
    # Otherwise every command spends its last third of a second collecting the loaded code.
    atexit.register(gc.freeze)
    try:
        execute_from_command_line(sys.argv)
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(
            f"The database failed: {error}\n"
            "Check DATABASE_URL or SCHOCKEN_DATA_DIR, the free disk space, "
            "and that `schocken migrate` has run. --traceback shows more."
        )
