"""How long a newcomer waits for the first page."""

import time
from collections.abc import AsyncIterator

from benchmarks.figures import Finding, at_most
from benchmarks.installs import Lab
from tests.operations.processes import Site


async def first_start(lab: Lab) -> AsyncIterator[Finding]:
    install = lab.empty()
    began = time.perf_counter()
    site = Site(install.machine, DJANGO_SETTINGS_MODULE="schocken_site.settings").start()
    seconds = time.perf_counter() - began
    site.stop()
    yield at_most("`serve` on an empty database, until it answers", seconds, "s", 5)
