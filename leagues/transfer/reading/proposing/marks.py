"""What cells mean that hold neither a number nor a name."""

import re
from collections import Counter

from django.utils.translation import gettext as _

from clubs.sheets.numbers import count_in
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row
from leagues.transfer.reading.mapping import OF_COUNTS, Mark
from leagues.transfer.reading.proposing.proposal import Proposal
from leagues.transfer.reading.values.words import ABSENT, LOST, NO, PLAYED, YES, is_error, mark_of

# More kinds than this are no marks. The rest are named as faults.
MOST_MARKS = 12
# Fewer cells than this say nothing by what they lack.
ENOUGH_CELLS = 5


def is_mark(cell: str) -> bool:
    return cell.lower() in YES | NO or any(cell in words for words in (LOST, PLAYED, ABSENT))


def is_figure(cell: str) -> bool:
    """A count, a mark or some other number."""
    is_tally = re.fullmatch("[xX]+", cell) or count_in(cell) is not None
    return bool(is_tally or is_mark(cell) or re.fullmatch(r"[-+−€ ]*\d[\d.,]* ?(?:€|%|EUR)?", cell))


def marks_in(rows: list[Row], columns: list[int]) -> tuple[Counter[str], dict[str, Place]]:
    """How often each text stands in these columns, and where first."""
    counts: Counter[str] = Counter()
    first: dict[str, Place] = {}
    for row in rows:
        for mark in (mark_of(row[column]) for column in columns):
            counts[mark] += 1
            first.setdefault(mark, row.place)
    return counts, first


def worth_asking(counts: Counter[str]) -> list[str]:
    """The commonest marks, without numbers and error cells."""
    marks = (mark for mark, _count in counts.most_common() if mark not in ("", "-"))
    plain = (m for m in marks if count_in(m.upper()) is None and count_in(m) is None)
    return [m for m in plain if not re.search(r"\d", m) and not is_error(m.upper())][:MOST_MARKS]


def unclear_mark(mark: str, code: str = "bad_mark") -> Unreadable:
    if not mark:
        return Unreadable(code, _("What does an empty cell mean?"))
    return Unreadable(code, _("What does “%(text)s” mean?"), text=mark)


def settle_counted(
    proposal: Proposal, rows: list[Row], columns: list[int], are_present: bool = False
) -> None:
    """For the cells of a grid, or the one column that says whether a row's player lost."""
    counts, first = marks_in(rows, columns)
    marks = worth_asking(counts)
    numbers = {count_in(mark) for mark in counts if mark.isdigit() or "," in mark or "." in mark}
    has_counts = any(count_in(mark.upper()) for mark in counts)
    names_loser = any(mark in LOST for mark in marks)
    is_tally = any(re.fullmatch("xx+", mark) for mark in marks)
    for mark in marks:
        if mark in LOST or (is_tally and not mark.strip("x")):
            guess, is_sure = Mark.LOST, True
        elif mark in YES and names_loser:
            guess, is_sure = Mark.PLAYED, True
        elif mark in YES and not has_counts:
            once_a_row = all(sum(mark_of(row[c]) == mark for c in columns) <= 1 for row in rows)
            guess, is_sure = Mark.LOST, once_a_row
        elif mark in PLAYED or mark in NO:
            guess, is_sure = (
                Mark.PLAYED,
                mark in PLAYED or not (has_counts or (YES & {*marks} and names_loser)),
            )
        else:
            guess, is_sure = Mark.ABSENT, mark in ABSENT
        doubt = None if is_sure else unclear_mark(mark, "bad_count")
        proposal.settle_mark(mark, guess, doubt, OF_COUNTS, first[mark])

    # Where nothing else stands for "played and did not lose", an empty cell or a dash may.
    said = proposal.mapping.marks.values()
    is_plain = 0 in numbers or Mark.PLAYED in said
    is_marked = Mark.LOST in said or any(not mark.strip("|i") for mark in counts if mark)
    is_small = counts.total() - counts[""] - counts["-"] < ENOUGH_CELLS and len(rows) < 3
    for blank in (mark for mark in ("", "-") if counts[mark]):
        is_sure = is_plain or (is_small and not is_marked) or (blank == "-" and counts[""] > 0)
        is_likely = is_marked or Mark.ABSENT in said or (not blank and counts["-"] > 0)
        guess = Mark.PLAYED if is_likely and not is_sure else Mark.ABSENT
        # In a list of who played, with a cross for who lost.
        is_list = len(columns) == 1 and is_marked and not is_plain and not blank
        doubt = None if is_sure or is_list else unclear_mark(blank)
        guess, doubt = (Mark.PLAYED, None) if are_present else (guess, doubt)
        proposal.settle_mark(blank, guess, doubt, OF_COUNTS, first[blank])
