"""Games from counted losses. Everyone present is taken to have played every one of them."""

from collections import Counter
from datetime import date
from functools import cache
from itertools import pairwise

from django.utils.translation import gettext as _

from clubs.sheets import limits
from clubs.sheets.numbers import MAX_LOSSES, count_in
from clubs.sheets.remarks import Place, Unreadable
from leagues.transfer.reading.findings import Findings, GameRow
from leagues.transfer.reading.mapping import Column, Layout, Numbers, RowKind
from leagues.transfer.reading.names import check_table
from leagues.transfer.reading.records.losses import Losses, LossReader
from leagues.transfer.reading.records.sheets import MappedSheet, bad_count, wrong_sum
from leagues.transfer.reading.vocabulary import LOST, PLAYED, YES


def read_counts(sheet: MappedSheet, found: Findings) -> None:
    reader = LossReader(sheet, found)
    total: Counter[str] = Counter()
    subtotal: Counter[str] = Counter()
    in_order = reader.all
    if sheet.mapping.numbers == Numbers.RUNNING_TOTALS:
        total = _take_differences(sheet, in_order, found)
        in_order = [losses for losses in in_order if losses.kind != RowKind.CARRIED]
    is_sum = [losses.kind == RowKind.SUM for losses in in_order]
    if is_sum[:1] == [True] and not any(is_sum[1:]):
        in_order = [*in_order[1:], in_order[0]]  # The sums stand above what they add up.
    rows_summed = 0
    for above, losses in pairwise([None, *in_order]):
        assert losses
        is_unlabelled = _may_be_a_sum(sheet, losses, above)
        adds_up = is_unlabelled and rows_summed > 1 and Counter(losses.lost) in (total, subtotal)
        if losses.kind == RowKind.SUM or adds_up:
            if not (found.problems or found.questions):
                wrong = _wrong_sums(sheet, losses, total, subtotal)
                found.problems += [fault.at(place) for fault, place in wrong]
            subtotal, rows_summed = Counter(), 0
            continue
        if is_unlabelled and (sheet.date is not None or Counter(losses.lost) == total):
            found.questions += sheet.doubt(losses.row)
        elif _lacks_one_loser(sheet, losses):
            message = _("Nobody lost here, or several did. Read it as it stands?")
            found.questions += sheet.doubt(losses.row, Unreadable("ambiguous_row", message))
        total.update(losses.lost)
        subtotal.update(losses.lost)
        rows_summed += 1
        try:
            if losses.day and not losses.is_faulty and _adds_up(sheet, losses, found):
                found.games += _games(sheet, losses, reader.guests)
        except Unreadable as fault:
            found.problems.append(fault.at(losses.row.place))
        if len(found.games) > limits.MAX_ROWS:
            raise limits.too_many_rows()


def _take_differences(sheet: MappedSheet, rows: list[Losses], found: Findings) -> Counter[str]:
    """Leaves the last totals in `sheet.totals`, and returns what they started at."""
    identity, totals = cache(sheet.hints.identity), sheet.totals
    start: dict[str, int] = {}
    dated = sorted((each for each in rows if each.day), key=lambda each: each.day or date.min)
    # What is carried over to a later page is only a copy of the totals so far.
    for carried in reversed([each for each in rows if each.kind == RowKind.CARRIED]):
        for name, total in carried.lost.items():
            totals[identity(name)] = total
    for losses in dated:
        stated = losses.stated.items()
        losses.stated = {text: at for text, at in stated if count_in(text) != losses.games}
        for name, total in losses.lost.items():
            start.setdefault(name, totals[identity(name)])
            losses.lost[name], totals[identity(name)] = total - totals[identity(name)], total
            if losses.lost[name] < 0:
                message = _("The running total of %(name)s falls here. Correct it.")
                fault = Unreadable("bad_count", message, name=name)
                found.problems.append(fault.at(losses.row.place))
                losses.is_faulty = True
    return Counter(start)


def _may_be_a_sum(sheet: MappedSheet, losses: Losses, above: Losses | None) -> bool:
    """A row of a grid without a date is one more game, or holds sums or something else."""
    row, is_data = losses.row, losses.kind == RowKind.DATA
    is_undated = not row[sheet.date] and row.key not in sheet.mapping.rows
    follows_an_evening = above is not None and above.day == losses.day and above.games != 1
    is_one_game = losses.games < 2 and not (losses.games and follows_an_evening)
    return is_data and sheet.mapping.layout == Layout.GRID and is_undated and not is_one_game


def _lacks_one_loser(sheet: MappedSheet, losses: Losses) -> bool:
    """Marks that nobody was asked about say who lost a game, and a game has one loser."""
    is_a_list = sheet.mapping.layout == Layout.PLAYERS
    is_marked = is_a_list or any(cell in LOST for cell in losses.row.cells)
    if not losses.games:
        return not is_a_list and any(cell in YES or cell in PLAYED for cell in losses.row.cells)
    return losses.games > 1 and sheet.mapping.numbers is None and is_marked


def _wrong_sums(
    sheet: MappedSheet, sums: Losses, total: Counter[str], subtotal: Counter[str]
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


def _adds_up(sheet: MappedSheet, losses: Losses, found: Findings) -> bool:
    wrong = [
        wrong_sum(losses.row[sheet.date] or losses.row.filled[0], text, losses.games).at(place)
        for text, place in losses.stated.items()
        if count_in(text) != losses.games
    ]
    found.problems += wrong
    return not wrong


def _games(sheet: MappedSheet, losses: Losses, guests: set[str]) -> list[GameRow]:
    assert losses.day
    if not losses.games:
        if sheet.all(Column.GAME) and losses.lost:
            raise Unreadable("no_loser", _("The loser is missing. Fill in who lost."))
        return []
    players = check_table(list(losses.lost))
    visiting = tuple(name for name in players if name in guests)
    venue = " ".join(losses.row[sheet.first(Column.VENUE)].split())
    games = []
    for name, count in losses.lost.items():
        if count > MAX_LOSSES:
            raise bad_count(str(count), name, MAX_LOSSES)
        games += [GameRow(losses.row.place, losses.day, name, players, (), visiting, venue)] * count
    return games
