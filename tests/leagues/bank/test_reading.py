import json
from datetime import date

import pytest

from tests.leagues.bank.banking import SAMPLES, Move, camt, csv, mt940, zipped
from tests.pub import refusal

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
DAY = date(2026, 11, 2)
ONE = [Move(DAY, 2500)]


def squeezed(text):
    return "".join((text or "").split())


@pytest.mark.parametrize("name", EXPECTED)
def test_each_banks_file_gives_its_twelve_lines_once(bank, name):
    file, expected = (SAMPLES / name).read_bytes(), EXPECTED[name]
    assert bank.upload(file) == (12, 0, 0)
    assert [
        (line["date"], line["amount"], line["name"], line["iban"], squeezed(line["purpose"]))
        for line in bank.lines()
    ] == [
        (
            line["date"],
            line["cents"],
            line["name"] or "",
            line["iban"] or "",
            squeezed(line["purpose"]),
        )
        for line in expected["lines"]
    ]
    assert bank.comparison()["bank"] == expected["closing_cents"]
    again = bank.send(file)
    assert (again.status_code, again.json()["already_there"]) == (200, 12)


def test_the_same_month_in_every_format_is_stored_once(bank):
    assert sum(bank.upload((SAMPLES / name).read_bytes())[0] for name in EXPECTED) == 12
    assert sum(line["amount"] for line in bank.lines() if not line["same_as"]) == 90635 - 185025


@pytest.mark.parametrize(
    ("rows", "amounts"),
    [
        ("Datum;Name;Betrag\n2.11.26;A;-1.450\n3.11.26;B;1.234,5", [-145000, 123450]),
        ('Date,Name,Amount\n2026-11-02,A,"-1,450.25"\n2026-11-03,B,12.5', [-145025, 1250]),
        ("Datum;Name;Soll;Haben\n2.11.26;A;4,90;\n3.11.26;B;;25", [-490, 2500]),
        ("Buchungstag;Name;Umsatz; \n2.11.26;A;4,90;S\n3.11.26;B;25;H", [-490, 2500]),
        (
            "Datum;Name;Betrag\n2.11.26;A;4,90-\n3.11.26;B;+25,00 €\n3.11.26;Endsaldo;9",
            [-490, 2500],
        ),
    ],
)
def test_amounts_are_read_with_their_signs(bank, rows, amounts):
    bank.upload(rows)
    assert [line["amount"] for line in bank.lines()] == amounts


def test_unknown_headings_are_asked_about(bank):
    rows = "Kontoauszug\nWann;Wer;Wofür;Wieviel\n02.11.2026;Anna Berg;Beitrag;25,00"
    answer = bank.send(rows)
    assert refusal(answer) == (422, "unknown_columns", "mapping")
    assert "D “Wieviel”" in answer.json()["errors"][0]["detail"]
    assert refusal(bank.send(rows, mapping='{"columns": {"A": "day"}}')) == (
        400,
        "invalid",
        "mapping",
    )
    said = {"columns": {"A": "date", "B": "name", "C": "purpose", "D": "amount"}}
    assert bank.upload(rows, mapping=json.dumps(said)) == (1, 0, 0)
    assert bank.proposed() == [("payment", "Anna Berg", True)]


def test_a_batch_is_split_only_if_its_details_add_up(bank):
    def batch(day, *parts):
        details = "".join(f'<TxDtls><Amt Ccy="EUR">{part}</Amt></TxDtls>' for part in parts)
        whole = camt([Move(day, -600)])
        return whole[: whole.index("<TxDtls>")] + details + whole[whole.index("</NtryDtls>") :]

    bank.upload(zipped(batch(DAY, "3.50", "2.50"), batch(date(2026, 11, 3), "3.50", "1.00")))
    assert [line["amount"] for line in bank.lines()] == [-350, -250, -600]


def test_overlapping_statements_in_one_file_give_each_line_once(bank):
    assert bank.upload(f"{mt940(ONE)}\r\n{mt940(ONE)}\r\n{mt940(ONE, 2500)}") == (2, 1, 0)


def test_a_balance_of_31_november_is_read(bank):
    assert bank.upload(mt940(ONE).replace(":62F:C261102", ":62F:C261131")) == (1, 0, 0)


ENTITY = '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'
REFUSED = {
    "other_currency": [camt(ONE).replace("EUR", "CHF"), mt940(ONE).replace("EUR", "USD")],
    "other_account": [
        camt(ONE, account="DE89370400440532013000"),
        mt940(ONE).replace("/1000", "/1001"),
    ],
    "does_not_add_up": [
        camt(ONE).replace("25.00", "26.00", 1),
        mt940(ONE).replace("R25,00N", "R24,00N"),
        csv([*ONE, Move(DAY, 7), Move(DAY, 100)]).replace(";0,07;", ";0,08;"),
    ],
    "damaged_statement": [
        camt(ONE)[:-40],
        camt(ONE).replace("25.00", "NaN"),
        mt940(ONE).partition(":62F:")[0],
        ":60F:x",
        zipped(camt(ONE))[:-30],
        ENTITY,
    ],
    "unreadable_line": [
        "Datum;Name;Betrag\n2.11.26;A;viel",
        "Datum;Name;Betrag\n;A;25",
        "Datum,Name,Betrag\n2.11.26,A,25,50",
        "Datum;Name;Betrag;Soll/Haben\n2.11.26;A;25;S\n2.11.26;A;25;X",
        "Datum;Name;Betrag\n02/11/2026;A;25",
        "Datum;Name;Betrag;Status\n2.11.26;A;25;Abgelehnt",
    ],
    "no_statement": ["%PDF-1.7", "<html/>", "Guten Tag", zipped(zipped(camt(ONE)))],
    "too_many_lines": [camt(ONE * 10_001), mt940(ONE * 10_001), csv(ONE * 10_001)],
    "too_large": [zipped(" " * 21_000_000), zipped(*"x" * 1001), "<a>" * 1_300_000],
}


@pytest.mark.parametrize("code", REFUSED)
def test_what_cannot_be_read_names_its_cause_and_stores_nothing(bank, code):
    assert [refusal(bank.send(file))[1] for file in REFUSED[code]] == [code] * len(REFUSED[code])
    assert (bank.lines(), bank.comparison()["bank"]) == ([], None)


def test_another_accounts_lines_in_the_same_file_are_left_out(bank):
    other = mt940([Move(DAY, 1)]).replace("/1000", "/1001")
    assert bank.send(f"{other}\r\n{mt940(ONE)}").json()["of_other_accounts"] == 1
    assert [line["amount"] for line in bank.lines()] == [2500]


def test_a_club_without_an_account_is_told_to_enter_it(bank):
    (account,) = bank.api.read("bank-accounts/")["results"]
    bank.api.delete(f"bank-accounts/{account['id']}/")
    assert refusal(bank.send(camt(ONE)))[:2] == (409, "no_bank_account")
