import subprocess
import sys

from clubs.base.ids import DRAWN_AT_ONCE, new_id

FORKING = """
import os
from clubs.base.ids import new_id
new_id()
if os.fork():
    os.wait()
print(new_id())
"""


def test_ids_are_random_and_do_not_repeat_from_one_draw_to_the_next():
    ids = {new_id() for _id in range(2 * DRAWN_AT_ONCE + 1)}
    assert len(ids) == 2 * DRAWN_AT_ONCE + 1
    assert {id.version for id in ids} == {4}


def test_a_forked_worker_gives_out_other_ids_than_its_parent():
    printed = subprocess.check_output([sys.executable, "-c", FORKING], text=True)
    assert len(set(printed.split())) == 2
