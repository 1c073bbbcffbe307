"""Measures the service against its speed targets. Exits with 1 if one is missed."""

import argparse
import asyncio
import gc
import resource
import signal
import sys
from contextlib import ExitStack

from benchmarks import (
    bank_statements,
    breadth,
    following,
    hosting,
    neighbours,
    odds_tables,
    online,
    rolls,
    starting,
    tournaments,
)
from benchmarks.figures import HEADER
from benchmarks.installs import DATABASES, Lab

ROWS = {
    "rolls": rolls.against_the_floor,
    "waiting": following.beside_waiting_phones,
    "followed": following.in_browsers,
    "latency": following.until_a_follower_has_it,
    "online": online.with_the_servers_dice,
    "hall": tournaments.in_a_full_hall,
    "neighbours": neighbours.beside_heavy_work,
    "hosting": hosting.among_many_clubs,
    "walk": breadth.every_page_and_route,
    "bank": bank_statements.read_and_proposed,
    "start": starting.first_start,
    "odds": odds_tables.preparing,
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--on", choices=DATABASES, help="only this database; both by default")
    parser.add_argument("--all", action="store_true", help="list every request of `walk`")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"There is no row {unknown[0]}. The rows are: {', '.join(ROWS)}.")
    return arguments


async def measure(lab: Lab, names: list[str]) -> bool:
    """Print each finding as it comes, and return whether every target was met."""
    all_met = True
    for name in names:
        async for finding in ROWS[name](lab):
            print(finding, flush=True)
            all_met &= finding.met is not False
        gc.collect()
    return all_met


def main() -> int:
    arguments = read_arguments()
    # Every phone holds a connection, here and in the server.
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    # The client's own pauses would count as the server's.
    gc.disable()
    # Being told to end stops the servers, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    all_met = True
    for database in [arguments.on] if arguments.on else DATABASES:
        print(f"\n{database}\n\n{HEADER}", flush=True)
        with ExitStack() as stack:
            lab = Lab(stack, database, lists_all=arguments.all)
            all_met &= asyncio.run(measure(lab, arguments.rows or list(ROWS)))
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
