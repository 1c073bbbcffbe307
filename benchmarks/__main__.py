"""Measures the service against its speed targets. Exits with 1 if one is missed."""

import argparse
import asyncio
import gc
import resource
import signal
import sys
from contextlib import ExitStack

from benchmarks import (
    before,
    feed,
    hosting,
    imports,
    luck,
    memory,
    neighbours,
    odds_tables,
    polling,
    reading,
    rolls,
    statute,
    tournaments,
    whole_club,
)
from benchmarks.figures import HEADER
from benchmarks.installs import DATABASES, Lab

ROWS = {
    "rolls": rolls.against_the_floor,
    "long-game": rolls.late_in_a_game,
    "polling": polling.while_phones_poll,
    "feed": feed.beside_a_roll,
    "memory": memory.under_load,
    "reading": reading.with_history,
    "feed-poll": feed.idle_poll,
    "settling": reading.after_the_last_roll,
    "statute": statute.with_twenty_lines,
    "membership": reading.ending_a_membership,
    "neighbours": neighbours.beside_heavy_work,
    "hosting": hosting.among_many_clubs,
    "before": before.against_the_release,
    "sweep": before.idle_sweep,
    "export": whole_club.export,
    "preview": imports.previewing,
    "import": whole_club.importing,
    "rebuild": whole_club.rebuild,
    "odds-tables": odds_tables.preparing,
    "odds": luck.asking,
    "odds-roll": luck.rolling,
    "draw": tournaments.drawing,
    "hall": tournaments.in_a_full_hall,
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument(
        "--history-on",
        choices=DATABASES,
        default=DATABASES[0],
        help="the database of the rows that compare histories (default: %(default)s)",
    )
    parser.add_argument(
        "--full",
        action="store_true",
        help="use whole histories in `before` and `rebuild`, not a part; takes minutes more",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"There is no row {unknown[0]}. The rows are: {', '.join(ROWS)}.")
    return arguments


async def measure(lab: Lab, names: list[str]) -> bool:
    """Prints each finding as it comes. True if no target was missed."""
    print(HEADER, flush=True)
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
    with ExitStack() as stack:
        lab = Lab(stack, arguments.history_on, full=arguments.full)
        return 0 if asyncio.run(measure(lab, arguments.rows or list(ROWS))) else 1


if __name__ == "__main__":
    sys.exit(main())
