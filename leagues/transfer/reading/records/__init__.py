"""Games and opening balances from a table and its mapping."""

from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.findings import Findings
from leagues.transfer.reading.mapping import Layout
from leagues.transfer.reading.records.counts import read_counts
from leagues.transfer.reading.records.debts import read_debts
from leagues.transfer.reading.records.games import read_games
from leagues.transfer.reading.records.sheets import MappedSheet

READERS = {
    Layout.GAMES: read_games,
    Layout.GRID: read_counts,
    Layout.PLAYERS: read_counts,
    Layout.DEBTS: read_debts,
}


def read_records(sheet: MappedSheet) -> Findings:
    assert sheet.mapping.layout
    found = Findings()
    try:
        READERS[sheet.mapping.layout](sheet, found)
    except Unreadable as fault:
        found.problems.append(fault.at(sheet.table.header.place))
    return found
