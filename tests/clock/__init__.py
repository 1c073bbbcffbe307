"""The suite's own clock. It starts on the same evening on every run, and runs on from there.

TEST_NOW=2027-03-28T05:59+02:00 starts it at another moment.
"""

import os
import time
from datetime import datetime
from pathlib import Path

import time_machine

START = datetime.fromisoformat(os.environ.get("TEST_NOW", "2026-12-11T20:00+01:00"))


def for_children(environment):
    """The environment, changed so that a Python started with it reads this process's clock."""
    if not time_machine.escape_hatch.is_travelling():
        return environment
    folders = [str(Path(__file__).with_name("child")), environment.get("PYTHONPATH")]
    return environment | {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "TEST_CLOCK_SHIFT": str(time.time() - time_machine.escape_hatch.time.time()),
    }
