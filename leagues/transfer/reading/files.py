"""Reading a whole file: its cells, a mapping for them, and the records that follow."""

from dataclasses import dataclass, field, replace

import msgspec
from django.utils.translation import gettext as _
from more_itertools import unique_everseen

from clubs.sheets import limits
from clubs.sheets.dates import DAY_FIRST
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row
from clubs.sheets.text_files import decode, read_text
from clubs.sheets.workbooks import is_workbook, read_workbook
from leagues.transfer.reading.findings import Findings, Hints, Question
from leagues.transfer.reading.mapping import Layout, Mapping, SheetMapping
from leagues.transfer.reading.proposing import propose
from leagues.transfer.reading.proposing.dates import doubt_stray_dates
from leagues.transfer.reading.proposing.frames import recognise
from leagues.transfer.reading.proposing.names import ENCODINGS, doubt_names
from leagues.transfer.reading.proposing.proposal import Proposal
from leagues.transfer.reading.proposing.sheets import doubt_rivals
from leagues.transfer.reading.records import read_records
from leagues.transfer.reading.records.rows import Sheet


@dataclass
class Reading(Findings):
    """What the file holds by `mapping`. That is only a guess while there are `questions`."""

    mapping: Mapping = field(default_factory=Mapping)
    questions: list[Question] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    to_remember: dict[str, str] = field(default_factory=dict)

    @property
    def shapes(self) -> list[str]:
        shapes = (_shape(mapping) for mapping in self.mapping.sheets.values())
        return [shape for shape in dict.fromkeys(shapes) if shape != Layout.IGNORE]


def _shape(mapping: SheetMapping) -> str:
    if mapping.layout == Layout.GAMES and not mapping.header:
        return "tele_schocken"
    if mapping.layout == Layout.GRID and mapping.names_down:
        return "turned_grid"
    return "balances" if mapping.layout == Layout.DEBTS else str(mapping.layout)


def read_file(data: bytes, hints: Hints) -> Reading:
    """Raises TooLarge past the limits; whatever else is wrong is a problem or a question."""
    limits.check_size(len(data))
    reading = Reading(mapping=msgspec.structs.replace(hints.mapping, sheets={}))
    try:
        proposals = _proposals(_sheets(data, hints), hints)
    except Unreadable as fault:
        remark = fault.at(Place(fault.line))
        if fault.code == "unknown_encoding":
            reading.questions.append(Question(remark, ("encoding",), None, ENCODINGS))
        else:
            reading.problems.append(remark)
        return reading
    _read(proposals, hints, reading)
    may_be_misread = not (is_workbook(data) or hints.mapping.encoding)
    reading.questions += doubt_names(reading, hints, may_be_misread)
    for question in reading.questions:
        if question.path in (("date_order",), ("encoding",)):
            setattr(reading.mapping, question.path[0], question.proposed)
        elif question.path[0] == "names":
            reading.mapping.names = {**reading.mapping.names, question.path[1]: question.path[1]}
    if not (reading.games or reading.balances or reading.problems or reading.questions):
        nothing = Unreadable("nothing_found", _("The file holds no games or balances."))
        reading.problems.append(nothing.at(Place(1)))
    return reading


def _sheets(data: bytes, hints: Hints) -> dict[str, list[Row]]:
    if is_workbook(data):
        return read_workbook(data, hints.sheet)
    if max(data.count(b"\n"), data.count(b"\r")) > limits.MAX_LINES:
        raise limits.too_many_rows()
    text = decode(data, hints.mapping.encoding)
    return {"": read_text(text, lambda head: recognise(head) is not None)}


def _proposals(sheets: dict[str, list[Row]], hints: Hints) -> list[Proposal]:
    given = hints.mapping.sheets
    if len(sheets) == len(given) == 1:
        # A file's only sheet need not be named.
        given = {name: given[""] for name in sheets if "" in given} or given
    if unknown := [name for name in given if name not in sheets and not hints.sheet]:
        message = _("There is no sheet “%(sheet)s”. The workbook has: %(sheets)s.")
        raise Unreadable("no_such_sheet", message, sheet=unknown[0], sheets=", ".join(sheets))
    return [
        Proposal(name, rows, given.get(name, SheetMapping()), hints)
        for name, rows in sheets.items()
        if rows
    ]


def _read(proposals: list[Proposal], hints: Hints, reading: Reading) -> None:
    is_alone = len(proposals) == 1 or not any(
        each.given.layout or recognise(each.rows[: limits.HEAD_ROWS], each.name)
        for each in proposals
    )
    records = 0
    for proposal in proposals:
        propose(proposal, is_alone)
        if any(question.path == ("date_order",) for question in proposal.questions):
            day_first = msgspec.structs.replace(hints.mapping, date_order=DAY_FIRST)
            proposal.hints = replace(hints, mapping=day_first)
        reading.sheets[proposal.name] = sheet = proposal.sheet()
        # Without a year or a date, every row would only repeat the question.
        if all(question.proposed is not None for question in proposal.questions):
            proposal.found.add(read_records(sheet))
        doubt_stray_dates(proposal)
        records += len(proposal.found.games) + len(proposal.found.balances)
        if records > limits.MAX_ROWS:
            raise limits.too_many_rows()
    doubt_rivals(proposals)
    for proposal in proposals:
        reading.add(proposal.found)
        reading.mapping.sheets[proposal.name] = proposal.mapping
        reading.questions += proposal.questions
        reading.to_remember |= proposal.to_remember
    reading.questions = list(unique_everseen(reading.questions, lambda question: question.path))
