"""`python -m benchmarks.job NAME ...` works on the environment's database and prints JSON."""

import io
import json
import os
import sys
import time

import django
from django.core.management import call_command

from benchmarks.figures import megabytes


def build(evenings: str, members: str) -> object:
    from benchmarks import history

    call_command("migrate", run_syncdb=True, verbosity=0)
    return history.build(int(evenings), int(members))


def command(*arguments: str) -> object:
    """A management command. Starting Python is not timed: it would flatter every ratio."""
    call_command("check", stdout=io.StringIO())
    started = time.perf_counter()
    call_command(*arguments, stdout=io.StringIO())
    return {"seconds": time.perf_counter() - started, "megabytes": megabytes(os.getpid(), "VmHWM")}


if __name__ == "__main__":
    django.setup()
    print(json.dumps({"build": build, "command": command}[sys.argv[1]](*sys.argv[2:])))
