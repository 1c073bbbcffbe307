"""Works out what a sheet means, and asks where it cannot be sure."""

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Unreadable
from leagues.transfer.reading.mapping import COLUMNS, Layout
from leagues.transfer.reading.proposing.dates import settle_dates
from leagues.transfer.reading.proposing.debts import propose_debts
from leagues.transfer.reading.proposing.frames import settle_frame
from leagues.transfer.reading.proposing.games import propose_games
from leagues.transfer.reading.proposing.grids import propose_grid
from leagues.transfer.reading.proposing.leftovers import doubt_leftovers
from leagues.transfer.reading.proposing.numbers import settle_numbers
from leagues.transfer.reading.proposing.players import propose_players
from leagues.transfer.reading.proposing.proposal import Proposal

STEPS = {
    Layout.GAMES: [propose_games, settle_dates],
    Layout.GRID: [propose_grid, settle_dates, settle_numbers],
    Layout.PLAYERS: [propose_players, settle_dates, settle_numbers],
    Layout.DEBTS: [propose_debts, settle_dates],
    Layout.IGNORE: [],
}


def propose(proposal: Proposal, is_alone: bool) -> None:
    """Completes the mapping. `is_alone` says that no other sheet of the file is understood."""
    settle_frame(proposal, is_alone)
    mapping, given, keys = proposal.mapping, proposal.given, proposal.table.keys
    assert mapping.layout
    if mapping.layout == Layout.IGNORE:
        return
    for key, meaning in given.columns.items():
        if key not in keys or meaning not in COLUMNS[mapping.layout]:
            message = _("This table has no column %(key)s that can be “%(meaning)s”.")
            fault = Unreadable("bad_mapping", message, key=key, meaning=meaning.label)
            proposal.found.problems.append(fault.at(proposal.table.header.place))
    mapping.rows, mapping.marks = dict(given.rows), dict(given.marks)
    mapping.players = dict(given.players)
    for step in STEPS[mapping.layout]:
        step(proposal)
    doubt_leftovers(proposal)
