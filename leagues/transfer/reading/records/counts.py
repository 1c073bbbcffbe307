"""Games from tallies. Everyone present is taken to have played every game of a tally."""

from collections import Counter

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.numbers import MAX_LOSSES, count_in
from clubs.sheets.remarks import Place, Unreadable
from leagues.transfer.reading.findings import Findings, GameRow
from leagues.transfer.reading.mapping import Column, Layout, Numbers
from leagues.transfer.reading.records.rows import Sheet, bad_count, wrong_sum
from leagues.transfer.reading.records.tallies import Tallies, Tally
from leagues.transfer.reading.values.names import check_table


def read_counts(sheet: Sheet, found: Findings) -> None:
    tallies = Tallies(sheet, found)
    if sheet.mapping.numbers == Numbers.RUNNING_TOTALS:
        _take_differences(tallies.all, found)
    total: Counter[str] = Counter()
    subtotal: Counter[str] = Counter()
    in_order = tallies.all
    if [tally.is_sum for tally in in_order] == [True] + [False] * (len(in_order) - 1):
        in_order = [*in_order[1:], in_order[0]]  # The sums stand above what they add up.
    for tally in in_order:
        try:
            if tally.is_sum or _is_unlabelled_sum(sheet, tally, total, subtotal):
                if not found.problems:
                    found.problems += [
                        fault.at(place)
                        for fault, place in _wrong_sums(sheet, tally, total, subtotal)
                    ]
                subtotal = Counter()
                continue
            total.update(tally.lost)
            subtotal.update(tally.lost)
            if tally.day and not tally.is_faulty and _adds_up(sheet, tally, found):
                found.games += _games(sheet, tally, tallies.guests)
        except Unreadable as fault:
            found.problems.append(fault.at(tally.row.place))
        if len(found.games) > limits.MAX_ROWS:
            raise limits.too_many_rows()


def _take_differences(tallies: list[Tally], found: Findings) -> None:
    before: Counter[str] = Counter()
    dated = [(tally.day, tally) for tally in tallies if tally.day]
    for _day, tally in sorted(dated, key=lambda pair: pair[0]):
        tally.stated = {
            text: at for text, at in tally.stated.items() if count_in(text) != tally.games
        }
        for name, total in tally.lost.items():
            tally.lost[name], before[name] = total - before[name], total
            if tally.lost[name] < 0:
                message = _("The running total of %(name)s falls here. Correct it.")
                fault = Unreadable("bad_count", message, name=name)
                found.problems.append(fault.at(tally.row.place))
                tally.is_faulty = True


def _is_unlabelled_sum(
    sheet: Sheet, tally: Tally, total: Counter[str], subtotal: Counter[str]
) -> bool:
    """A row of a grid without a date is one more game, or holds the sums."""
    is_said = tally.row.key in sheet.mapping.rows
    if sheet.mapping.layout != Layout.GRID or tally.row[sheet.date] or tally.games < 2 or is_said:
        return False
    if tally.games in (total.total(), subtotal.total()):
        return True
    if sheet.date is not None:
        message = _("This row has no date. Fill it in, or write “Total” if these are sums.")
        raise Unreadable("no_date", message)
    return False


def _wrong_sums(
    sheet: Sheet, sums: Tally, total: Counter[str], subtotal: Counter[str]
) -> list[tuple[Unreadable, Place]]:
    """A sum covers everything above it, or everything since the sum before."""
    if not total:
        return []
    places = {
        sheet.player_of(c): sheet.table.place_of(sums.row, c) for c in sheet.all(Column.PLAYER)
    }
    return [
        (wrong_sum(name, count, total[name]), places.get(name, sums.row.place))
        for name, count in sums.lost.items()
        if count not in (total[name], subtotal[name])
    ] + [
        (wrong_sum(sums.row.filled[0], text, total.total()), place)
        for text, place in sums.stated.items()
        if count_in(text) not in (total.total(), subtotal.total())
    ]


def _adds_up(sheet: Sheet, tally: Tally, found: Findings) -> bool:
    wrong = [
        wrong_sum(tally.row[sheet.date] or tally.row.filled[0], text, tally.games).at(place)
        for text, place in tally.stated.items()
        if count_in(text) != tally.games
    ]
    found.problems += wrong
    return not wrong


def _games(sheet: Sheet, tally: Tally, guests: set[str]) -> list[GameRow]:
    assert tally.day
    if not tally.games:
        if sheet.all(Column.GAME) and tally.lost:
            raise Unreadable("no_loser", _("The loser is missing. Fill in who lost."))
        return []
    players = check_table(list(tally.lost))
    visiting = tuple(name for name in players if name in guests)
    venue = " ".join(tally.row[sheet.first(Column.VENUE)].split())
    games = []
    for name, count in tally.lost.items():
        if count > MAX_LOSSES:
            raise bad_count(str(count), name, MAX_LOSSES)
        games += [GameRow(tally.row.place, tally.day, name, players, (), visiting, venue)] * count
    return games
