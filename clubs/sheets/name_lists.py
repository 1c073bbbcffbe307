"""A list of people as it is pasted from a chat, a document or a spreadsheet."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated

import msgspec
from django.db.models import TextChoices
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from clubs.sheets import limits, marks
from clubs.sheets.headings import NUMBERING, REMARKS, Headings, WordList
from clubs.sheets.numbers import looks_like_money
from clubs.sheets.questions import Question, Subject, merged, samples_of
from clubs.sheets.remarks import Place, Unreadable
from clubs.sheets.rows import Row
from clubs.sheets.tables import letter
from clubs.sheets.text_files import read_text


class EntryColumn(TextChoices):
    NAME = "name", _("Name")
    FAMILY_NAME = "family_name", _("Family name")
    TEAM = "team", pgettext_lazy("the meaning of a column", "Team")
    IGNORE = "ignore", _("Leave out")


class EntryLine(TextChoices):
    ONE = "one", _("One person")
    SEVERAL = "several", _("Several people")
    IGNORE = "ignore", _("Leave out")


class EntryMapping(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Columns go by their letters, and the rest by line."""

    columns: dict[str, EntryColumn] = {}
    rows: dict[str, EntryLine] = {}
    names: dict[str, Annotated[str, msgspec.Meta(max_length=1000)]] = {}


FIRST_NAMES = WordList("Vorname, First name")
HEADINGS = Headings(
    {
        EntryColumn.NAME: "Name, Namen, Names, Vorname, First name, Spieler, Player, Players, "
        "Teilnehmer, Entrant, Entrants, Mitglied, Mitglieder, Member, Members",
        EntryColumn.FAMILY_NAME: "Nachname, Familienname, Last name, Surname, Family name",
        EntryColumn.TEAM: "Team, Mannschaft, Teamname",
        EntryColumn.IGNORE: f"{NUMBERING}, {REMARKS}, E-Mail, Mail, Telefon, Phone",
    }
)
# Numbering, a bullet or a tick. Word's bullet is a private-use character.
MARKER = re.compile(r"^(?:\d{1,4}(?:[.):]|(?= ))|[-–—*•·\uf0b7✅✔✓☑\ufe0f ])+")
BETWEEN_NAMES = re.compile(r" ?[,&/] ?| (?:und|and|\+) ")
# Up to three words without a year or a telephone number, or one word in any signs after = or <.
PLAIN_NAME = re.compile(r"(?!.*\d{4})(?=.*[^\W\d])[\w.'’-]+(?: [\w.'’-]+){0,2}|[=<]\S+")


@dataclass(frozen=True)
class ListedName:
    line: int
    name: str
    team: str


@dataclass
class PastedList:
    """While there are `questions`, `entries` lacks the lines that they ask about."""

    header: Row | None
    rows: list[Row]
    # What was said, and what is known without asking.
    mapping: EntryMapping
    # What a column can be in this list.
    meanings: list[EntryColumn]
    entries: list[ListedName] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def text_of(self, row: Row, *meanings: EntryColumn) -> str:
        said = self.mapping.columns
        cells = [(said.get(letter(column)), cell) for column, cell in enumerate(row.cells)]
        return " ".join(cell for each in meanings for at, cell in cells if at == each and cell)

    def name_in(self, row: Row) -> str:
        written = self.text_of(row, EntryColumn.NAME, EntryColumn.FAMILY_NAME)
        return self.mapping.names.get(row.key, MARKER.sub("", written))


def read_list(text: str, given: EntryMapping, *, teams: bool = True) -> PastedList:
    """Raises Unreadable if the text cannot be split into cells."""
    limits.check_size(len(text))
    # A comma may be part of a name, so it parts cells only under headings.
    top = [re.split(r"[,|]", line) for line in text.lstrip().splitlines()[:5]]
    has_headings = any(sum(map(_is_heading, cells)) > 1 for cells in top)
    separators = "\t,|" if has_headings else "\t"
    rows = read_text(text.replace(";", "\t"), lambda head: _header_in(head) is not None, separators)
    header = _header_in(rows)
    body = [row for row in rows if not header or row.cells != header.cells]
    said = EntryMapping(dict(given.columns), dict(given.rows), given.names)
    meanings = [each for each in EntryColumn if teams or each != EntryColumn.TEAM]
    pasted = PastedList(header, list(filter(_holds_something, body)), said, meanings)
    _read_columns(pasted, is_typed="\t" not in text)
    if not pasted.questions:
        doubtful = _doubtful_lines(pasted)
        for row in pasted.rows:
            _read_line(pasted, row, row.key in doubtful)
    pasted.questions = merged(pasted.questions)
    return pasted


def _is_heading(cell: str) -> bool:
    return HEADINGS.meaning_of(cell) is not None


def _is_filled(cell: str) -> bool:
    return bool(MARKER.sub("", cell))


def _holds_something(row: Row) -> bool:
    """A list may be numbered further than it is filled in."""
    return any(map(_is_filled, row.cells))


def _header_in(rows: list[Row]) -> Row | None:
    """It is the first row with several cells, or else a first row such as "Teilnehmer:"."""
    candidates = [*[row for row in rows if len(row.filled) > 1][:1], *rows[:1]]
    named = (row for row in candidates if any(map(_is_heading, row.filled)))
    return next((row for row in named if len(row.filled) > 1 or row is candidates[0]), None)


def _read_columns(pasted: PastedList, is_typed: bool) -> None:
    header, said = pasted.header, pasted.mapping.columns
    has_first_names = header and any(cell in FIRST_NAMES for cell in header.cells)
    cells = [[row[column] for row in pasted.rows if row[column]] for column in range(pasted.width)]
    if pasted.width * len(pasted.rows) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    with_words = [
        column
        for column, each in enumerate(cells)
        if pasted.width == 1 or any(_is_filled(cell) and not cell.isdigit() for cell in each)
    ]
    for column, each in enumerate(cells):
        known = HEADINGS.meaning_of(header[column]) if header else None
        if known == EntryColumn.NAME and header and has_first_names:
            known = known if header[column] in FIRST_NAMES else EntryColumn.FAMILY_NAME
        elif not each or (column not in with_words and column == 0):
            known = EntryColumn.IGNORE
        elif not header and with_words[:1] == [column]:
            known = EntryColumn.NAME
        elif not header and with_words[1:] == [column] and _are_teams(each, pasted, is_typed):
            known = EntryColumn.TEAM
        if known == EntryColumn.NAME and _is_taken(said, known, letter(column)):
            known = None
        if known and known in pasted.meanings:
            said.setdefault(letter(column), known)
        elif letter(column) not in said:
            label = (header[column] if header else "") or letter(column)
            _ask_about_column(pasted, Subject(letter(column), label, samples_of(each)))


def _is_taken(said: dict[str, EntryColumn], meaning: EntryColumn, key: str) -> bool:
    return any(each == meaning and other != key for other, each in said.items())


def _are_teams(cells: list[str], pasted: PastedList, is_typed: bool) -> bool:
    """A second column may as well hold family names, which few share, or what is true of all."""
    sizes = Counter(map(str.casefold, cells)).values()
    is_shared = (max if is_typed else min)(sizes) > 1
    is_few = len(cells) < (3 if is_typed else 2)
    is_of_all = 1 < len(pasted.rows) == max(sizes)
    are_marks = all(cell in marks.YES or cell in marks.NO or cell in marks.ABSENT for cell in cells)
    are_names = len({cell.casefold() for cell in set(cells) if _is_a_team(cell)}) == len(sizes)
    return (is_few or is_shared) and are_names and not (is_of_all or are_marks)


def _is_a_team(cell: str) -> bool:
    """A team's name is written as a name, unlike "zahlt später", "5 €" or an address."""
    is_of_money = marks.PAID.found_in(cell) or looks_like_money(cell)
    return not (is_of_money or cell[0].islower() or re.search(r"@|\d{5}|^[(?]", cell))


def _ask_about_column(pasted: PastedList, subject: Subject) -> None:
    doubt = Unreadable("ambiguous_column", gettext("What does this column hold?"))
    place = (pasted.header or pasted.rows[0]).place
    pasted.questions.append(Question(doubt.at(place), ("columns",), pasted.meanings, (), [subject]))


def _is_title(pasted: PastedList, row: Row) -> bool:
    is_above = pasted.header is not None and row.place.line < pasted.header.place.line
    first = row.filled[0]
    return len(row.filled) == 1 and (is_above or _is_heading(first) or first.endswith(":"))


def _doubtful_lines(pasted: PastedList) -> set[str]:
    """A remark, or a title further down such as "Abgesagt:", may say that somebody stays away."""
    headings = pasted.header.cells if pasted.header else ()
    remarks = [column for column, cell in enumerate(headings) if cell in WordList(REMARKS)]
    maybe_titles = _maybe_titles(pasted)
    doubtful = set(maybe_titles)
    has_begun = is_under_a_title = False
    for row in pasted.rows:
        is_no_person = pasted.mapping.rows.get(row.key) in (None, EntryLine.IGNORE)
        is_title = _is_title(pasted, row) or (row.key in maybe_titles and is_no_person)
        is_under_a_title |= is_title and has_begun
        has_begun |= not is_title
        if is_under_a_title or any(row[column] for column in remarks):
            doubtful.add(row.key)
    return doubtful


def _maybe_titles(pasted: PastedList) -> set[str]:
    """A title without a colon shows only by being set apart from the lines below it."""
    rows = [row for row in pasted.rows if not _is_title(pasted, row)]
    if len(rows) < 3:
        return set()
    # Most lines have a number or a bullet, and these have none.
    plain = [row for row in rows if not MARKER.match(row.filled[0])]
    apart = plain if 2 * len(plain) < len(rows) else []
    # These begin a paragraph, unless the whole list has a line's space.
    gaps = [pair for pair in pairwise(pasted.rows) if pair[1].place.line > pair[0].place.line + 1]
    if 2 * len(gaps) < len(rows):
        apart += [one if one is rows[0] else two for one, two in gaps]
    # The first line alone has no second cell, or one word, or several.
    first, *others = ((len(row.filled) > 1, " " in pasted.name_in(row)) for row in rows)
    if first not in others and not pasted.header and rows[0] in plain:
        apart.append(rows[0])
    return {row.key for row in apart if len(row.filled) == 1 and row is not rows[-1]}


def _read_line(pasted: PastedList, row: Row, is_doubtful: bool) -> None:
    name, team = pasted.name_in(row), pasted.text_of(row, EntryColumn.TEAM)
    said, line = pasted.mapping.rows, row.place.line
    is_a_number = len(row.filled) == 1 and row.filled[0].isdigit() and pasted.width > 1
    if is_a_number or _is_title(pasted, row):
        said.setdefault(row.key, EntryLine.IGNORE)
    elif row.key in pasted.mapping.names or (not is_doubtful and _is_one_name(name, bool(team))):
        said.setdefault(row.key, EntryLine.ONE)
    if row.key not in said:
        doubt = Unreadable("ambiguous_row", gettext("What does this line hold?"))
        subject = Subject(row.key, " ".join(row.filled))
        pasted.questions.append(
            Question(doubt.at(Place(line)), ("rows",), [*EntryLine], (), [subject])
        )
    elif said[row.key] != EntryLine.IGNORE:
        names = filter(None, BETWEEN_NAMES.split(name))
        is_one = said[row.key] == EntryLine.ONE
        pasted.entries += [ListedName(line, each, team) for each in ([name] if is_one else names)]


def _is_one_name(name: str, has_team: bool) -> bool:
    """Beside a team, "Müller, Anna" is one name. Alone it may be two."""
    name = name.replace(",", "", 1) if has_team else name
    return bool(PLAIN_NAME.fullmatch(name[:200])) and not re.search(" (?:und|and) ", name)
