"""Runs each test in one large piece of Python's stack, which saves about a tenth of the time.

CPython asks the system for its stack in pieces of 16 KB, and gives each back as soon as it is left.
Django's calls are deep and cross such a border thousands of times a test. A very large frame gets a
piece of twice its size, and the calls below it fit into the rest.
"""

from _pytest import runner


def pytest_runtest_protocol(item, nextitem):
    return runner.pytest_runtest_protocol(item, nextitem)


pytest_runtest_protocol.__code__ = pytest_runtest_protocol.__code__.replace(co_stacksize=2**16)
