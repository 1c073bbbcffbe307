"""Python imports this as it starts, so a process that a test starts keeps the suite's time."""

import os
import sys
import time

# Importing pytest, as time-machine would, costs every process a tenth of a second.
sys.modules["pytest"] = None
import time_machine  # noqa: E402

del sys.modules["pytest"]
time_machine.travel(time.time() + float(os.environ["TEST_CLOCK_SHIFT"])).start()
