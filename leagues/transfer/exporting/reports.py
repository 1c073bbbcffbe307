"""Standings, a player's statement and the cash report as sheets."""

from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from uuid import UUID

from django.utils.translation import gettext as _

from clubs.models import Player
from leagues.money.models.ledger import CENT
from leagues.money.services.cash import CashReport, cash_report
from leagues.money.services.cash_sheet import cash_rows
from leagues.money.services.statements import Statement, statement
from leagues.money.services.units import unit_names
from leagues.seasons.models import Scoring, Season
from leagues.seasons.services.tables import standings
from leagues.transfer.exporting.sheets import ExportedTable, Percentage, Value

Line = list[Value]


def standings_sheet(club_id: UUID, season: Season | None) -> ExportedTable:
    table = standings(club_id, season)
    is_rate = table.scoring == Scoring.LOSS_RATE
    points = _("Loss rate") if is_rate else _("Points")
    header = [_("Rank"), _("Name"), points, _("Games"), _("Games lost"), _("Halves lost")]
    rows: list[Line] = [
        [
            row.rank,
            row.name,
            (Percentage if is_rate else Decimal)(round(Decimal(row.points), 4)),
            row.games,
            row.games_lost,
            row.halves_lost,
        ]
        for row in table.results
    ]
    return ExportedTable(_("Standings"), header, rows)


def _amount(amount: int, unit: str, names: Mapping[str, str]) -> Line:
    return [Decimal(amount).scaleb(-2), "€"] if unit == CENT else [amount, str(names[unit])]


def statement_sheet(player: Player, first: date, last: date | None) -> ExportedTable:
    header = [_("Date"), _("Cause"), _("With"), _("Owes"), _("Unit")]
    lines = _statement_lines(statement(player, first, last), unit_names(player.club_id))
    return ExportedTable(_("Statement"), header, lines)


def _statement_lines(account: Statement, names: Mapping[str, str]) -> Iterator[Line]:
    for unit, amount in account.opening.items():
        yield [account.first, _("Brought forward"), None, *_amount(amount, unit, names)]
    for line in account.lines():
        yield [line.date, line.text, line.other_name, *_amount(line.amount, line.unit, names)]
    for unit, amount in account.closing.items():
        yield [account.last, _("Closing balance"), None, *_amount(amount, unit, names)]


def cash_sheet(club_id: UUID, first: date, last: date | None) -> ExportedTable:
    header = [_("Account"), _("Date"), _("Item"), _("Amount"), _("Unit")]
    lines = _cash_lines(cash_report(club_id, first, last), unit_names(club_id))
    return ExportedTable(_("Cash report"), header, lines)


def _cash_lines(report: CashReport, names: Mapping[str, str]) -> Iterator[Line]:
    for row in cash_rows(report):
        yield [row.account, row.date, row.item, *_amount(row.amount, row.unit, names)]
