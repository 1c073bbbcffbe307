import contextlib
import io
import random
import zipfile

import pytest
from openpyxl import Workbook

from clubs.base.refusals import TooLarge
from leagues.transfer.reading.files import read_file
from leagues.transfer.reading.findings import Hints
from leagues.transfer.reading.mapping import Column, Mapping, SheetMapping
from tests.leagues.transfer.files import GOOD_SAMPLES, as_ods, as_xlsx, sample, saved, table_of

HEAD = b"Datum;Verlierer;Mitspieler\n"
TIMES = Mapping(sheets={"": SheetMapping(columns={"D": Column.LOST})})


def workbook_that_unpacks_to_101_mb():
    target = io.BytesIO(as_xlsx(table_of("games.csv")))
    with (
        zipfile.ZipFile(target, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as package,
        package.open("xl/padding.xml", "w") as member,
    ):
        for _ in range(101):
            member.write(bytes(1024 * 1024))
    return target.getvalue()


def workbook_with_a_stray_cell(cell):
    workbook = Workbook()
    workbook.active["A1"] = workbook.active[cell] = "x"
    return saved(workbook)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: bytes(10 * 1024 * 1024 + 1), "10 MB"),
        (lambda: HEAD + b"9.1.26;A;B\n" * 50_001, "50,000 rows"),
        (lambda: HEAD[:-1] + b";Anzahl\n" + b"9.1.26;A;B;500\n" * 101, "50,000 rows or games"),
        (lambda: b"a;" * 2001, "2,000 columns"),
        (lambda: HEAD[:-1] + b";HZ 1" * 1000 + b"\n9.1.26;A;B" * 2000, "2,000,000 cells"),
        (workbook_that_unpacks_to_101_mb, "100 MB"),
        (lambda: workbook_with_a_stray_cell("XFD1048576"), "2,000,000 cells"),
        (lambda: workbook_with_a_stray_cell("CA1048576"), "2,000,000 cells"),
    ],
)
def test_past_a_limit_the_refusal_names_it(make, limit):
    with pytest.raises(TooLarge) as refusal:
        read_file(make(), Hints(TIMES if limit.endswith("games") else Mapping()))
    assert limit in refusal.value.detail


def test_the_empty_rows_that_excel_writes_do_not_count():
    found = read_file(HEAD + b"9.1.26;A;B\r\n" + (b";" * 40 + b"\r\n") * 60_000, Hints())
    assert len(found.games) == 1


SCRAPS = [
    *(bytes([byte]) for byte in b'";,\t|\n\r\0\xff\x81-/.:()'),
    *(b"\xff\xfe", b"\xed\xa0\x80", b"sep=\n", b"Summe", b"Datum", b"Betrag", b"Name", b"1e99"),
    *(b"9" * 5000, b"31.12.9999", b"00000000", b"03/04/26", b"Mai", b"0. Haelfte", b"(Gast)"),
    *("²٣ß€½Ⅷ".encode(), "٣".encode(), b"Mai Juni", b"Spieler 1"),
]


def mangled(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 5)):
        at = dice.randrange(len(data) + 1)
        data[at : at + dice.choice([0, 0, 1, 4, 12])] = dice.choice([b"", dice.choice(SCRAPS)])
    return bytes(data)


def test_a_mangled_file_gives_games_or_problems_and_never_a_crash():
    dice = random.Random(6)
    texts = [
        *map(sample, GOOD_SAMPLES),
        "Name;Gläubiger;Betrag;Datum\nAnna;Cem;1,50 €;9.1.26\nCem;;-3 Bier;\n".encode(),
        b"Name;9.1.26;6.2.26;Summe\nAnna;1;2;3\nCem;0;1;1\nGesamt;1;3;4",
    ]
    workbooks = [as_xlsx(table_of("grid.csv")), as_ods(table_of("grid.csv"))]
    outcomes = set()
    for original in texts * 150 + workbooks * 3:
        with contextlib.suppress(TooLarge):
            found = read_file(mangled(original, dice), Hints())
            assert found.games or found.balances or found.problems or found.questions
            assert all(problem.line > 0 and problem.detail.encode() for problem in found.problems)
            outcomes |= {problem.code for problem in found.problems}
            outcomes |= {question.remark.code for question in found.questions}
            outcomes |= {"games"} if found.games else {"balances"} if found.balances else set()
    assert {"games", "which_players", "balances", "bad_amount", "damaged_file"} <= outcomes
