"""A year's bank statement, from the upload until its lines are listed with their proposals."""

from collections.abc import AsyncIterator
from datetime import date, timedelta
from statistics import median

from benchmarks.figures import Finding, in_turns, ratio
from benchmarks.installs import Install, Lab
from benchmarks.sizes import PLAYERS
from benchmarks.table import Table

A_YEAR, TENFOLD = 500, 5000
ROUNDS, READINGS = 3, 15
IBAN = "DE89370400440532013000"


def _statement(lines: int) -> bytes:
    rows = ["Buchungstag;Name;Verwendungszweck;Betrag"]
    for n in range(lines):
        day = date(2020, 1, 1) + timedelta(n * 365 // lines)
        rows.append(f"{day:%d.%m.%Y};{PLAYERS[n % len(PLAYERS)]};Beitrag Nr. {n};{20 + n % 7},50")
    return "\r\n".join(rows).encode()


async def _read_and_propose(install: Install, lines: int) -> float:
    """Each run has a club of its own, to which every line is new."""
    table = await Table.of_a_new_club(install)
    phone, club = table.phone, table.club["id"]
    (await phone.post("bank-accounts/", {"club": club, "holder": "Club", "iban": IBAN})).expect(201)
    read = (await phone.upload("bank-statements/", club, _statement(lines))).expect(201)
    listed = (await phone.get(f"bank-lines/?club={club}")).expect(200)
    phone.hang_up()
    return read.milliseconds + listed.milliseconds


async def read_and_proposed(lab: Lab) -> AsyncIterator[Finding]:
    install = await lab.usual()
    (session,) = await install.job("join", install.club["id"], "treasurer")
    treasurer, path = install.phone(session), f"/clubs/{install.club['id']}/money/"
    money = median([(await treasurer.get(path)).expect(200).milliseconds for _ in range(READINGS)])
    treasurer.hang_up()
    taken: dict[int, list[float]] = {A_YEAR: [], TENFOLD: []}
    for lines in in_turns([*taken], ROUNDS):
        taken[lines].append(await _read_and_propose(install, lines))
    year, tenfold = map(median, taken.values())
    yield ratio("500 bank lines read and proposed, against the Money page", year, money, "ms", 10)
    yield ratio("5,000 bank lines against 500", tenfold, year, "ms", 12)
