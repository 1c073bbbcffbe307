"""The same two lines in more banks' layouts, reconstructed from their headings."""

import json
from datetime import date

import pytest

from tests.leagues.bank.banking import ANNAS, OWN, Move, camt, file_of, mt940, zipped
from tests.pub import refusal

MOVES = [Move(date(2026, 11, 2), 2500), Move(date(2026, 11, 3), -145000, "Wirt", "Saal", "")]
OLD_DKB = f""""Kontonummer:";"{OWN} / Girokonto";

"Kontostand vom 30.11.2026:";"906,35 EUR";

Buchungstag;Wertstellung;Buchungstext;Auftraggeber / Begünstigter;Verwendungszweck;Kontonummer;\
BLZ;Betrag (EUR);
03.11.2026;03.11.2026;Überweisung;Wirt;Saal;;;-1.450,00;
02.11.2026;02.11.2026;Gutschrift;Anna Berg;Beitrag;{ANNAS};TESTDEFF;25,00;"""
OLD_VOLKSBANK = f"""Umsatzanzeige
BLZ:;99999999;;Datum:;30.11.2026
Buchungstag;Valuta;Zahlungsempfänger;ZahlungsempfängerIBAN;Vorgang/Verwendungszweck;\
Kundenreferenz;Währung;Umsatz;Soll/Haben
03.11.2026;03.11.2026;Wirt;;Saal;;EUR;1.450,00;S
02.11.2026;02.11.2026;Anna Berg;{ANNAS};"Beitrag
";;EUR;25,00;H

01.11.2026;;;;;Anfangssaldo;EUR;1.000,00;H
30.11.2026;;;;;Endsaldo;EUR;425,00;S"""
COMMERZBANK = f"""Buchungstag;Umsatzart;Buchungstext;Betrag;IBAN Auftraggeberkonto;Sender;\
Empfänger;Verwendungszweck
03.11.2026;Überweisung;Wirt Saal;-1450;{OWN};Zum Anker;Wirt;Saal
02.11.2026;Gutschrift;Anna Berg Beitrag;25;{OWN};Anna Berg;Zum Anker;Beitrag"""
LAYOUTS = {
    "old DKB": OLD_DKB.encode("cp1252"),
    "old Volksbank": OLD_VOLKSBANK.encode("cp1252"),
    "Commerzbank": COMMERZBANK,
    "old N26": f"""Date,Payee,Account number,Transaction type,Payment reference,Amount (EUR)
2026-11-02,Anna Berg,{ANNAS},Income,Beitrag,25.0
2026-11-03,Wirt,,Outgoing Transfer,Saal,-1450.0""",
    "N26": f"""Booking Date,Value Date,Partner Name,Partner Iban,Payment Reference,Amount (EUR)
2026-11-02,2026-11-02,Anna Berg,{ANNAS},Beitrag,25
2026-11-03,,Wirt,,Saal,-1450""",
    "Consorsbank": f"""Buchung;Valuta;Sender / Empfänger;IBAN / Konto-Nr.;Verwendungszweck;Betrag
04.11.2026;vorgemerkt;Wirt;;Bier;-9,00
03.11.2026;03.11.2026;Wirt;;Saal;1.450,00-
02.11.2026;02.11.2026;Anna Berg;{ANNAS};Beitrag;25,00""",
    "HypoVereinsbank": """Kontonummer;Buchungsdatum;Valuta;Empfaenger 1;Empfaenger 2;\
Verwendungszweck;Betrag;Waehrung
1000;02.11.2026;02.11.2026;Anna;Berg;Beitrag;25,00;EUR
1000;03.11.2026;03.11.2026;Wirt;;Saal;-1.450,00;EUR""".encode("utf-16"),
    "saved again by Excel": """Umsätze;;;;\r\n;;;;\r\nDatum\tName\tVerwendungszweck 1\tBetrag\t\r
02.11.26\tAnna Berg\tBeitrag\t25,00 €\t\r\n03.11.26\tWirt\tSaal\t-1.450,00 €\t\r
\t\t\t\t""".encode("utf-16"),
    "signs as words": """Datum;Name;Verwendungszweck;Betrag;Art
2.11.26;Anna Berg;Beitrag;25;Gutschrift
3.11.26;Wirt;Saal;1450;Belastung""",
    "old Postbank": """Umsätze in den nächsten 14 Tagen
Buchungsdatum;Buchungsdetails;Auftraggeber;Empfänger;Betrag (€);Saldo (€)
04.11.2026;Bier;Zum Anker;Wirt;-9,00 €;
gebuchte Umsätze
Buchungsdatum;Buchungsdetails;Auftraggeber;Empfänger;Betrag (€);Saldo (€)
03.11.2026;Saal;Zum Anker;Wirt;-1.450,00 €;75,00 €
02.11.2026;Beitrag;Anna Berg;Zum Anker;25,00 €;1.525,00 €""",
    "old Deutsche Bank": """Buchungstag;Begünstigter / Auftraggeber;Verwendungszweck;Betrag;Soll;\
Haben
02.11.2026;Anna Berg;Beitrag;;;25,00
03.11.2026;Wirt;Saal;;-1.450,00;""",
    "Hibiscus": """Kontonummer;Gegenkonto Inhaber;Betrag;Datum;Verwendungszweck;Vormerkbuchung
1000;Wirt;-9,00;04.11.2026;Bier;J
1000;Wirt;-1450,00;03.11.2026;Saal;N
1000;Anna Berg;25,00;02.11.2026;Beitrag;N""",
    "OLB": f"""Inhaberkonto;Buchungsdatum;Empfänger/Auftraggeber;Verwendungszweck;Betrag
{OWN};02.11.2026;Anna Berg;Beitrag;25,00
{OWN};03.11.2026;Wirt;Saal;-1.450,00""",
    "Vivid": """Completed date,Counterparty name,Reference,Payment amount,Payment currency
02.11.2026,Anna Berg,Beitrag,25.00,EUR
03.11.2026,Wirt,Saal,-1450.00,EUR""",
    "MT940 on one line": mt940(MOVES).replace("\r\n", "@@"),
    "a zip with the statement for printing": zipped(camt(MOVES), "%PDF-1.7"),
    "camt in UTF-16": camt(MOVES).encode("utf-16"),
    "MT940 in UTF-16": mt940(MOVES).replace("?31?", "?").encode("utf-16"),
    "MT940 with the currency's digits": mt940(MOVES).replace("/1000", "/0000001000888"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_its_lines(bank, layout):
    bank.upload(LAYOUTS[layout])
    assert [(each["amount"], each["name"], each["purpose"]) for each in bank.lines()] == [
        (move.cents, move.name, move.purpose) for move in MOVES
    ]


def test_targobanks_file_without_headings_keeps_its_first_line(bank):
    rows = f"02.11.2026;Anna Berg;;25,00;;;'{OWN}'\n03.11.2026;Wirt;-4,90;;;;'{OWN}'"
    said = {"columns": {"A": "date", "B": "purpose", "C": "out", "D": "in"}}
    assert refusal(bank.send(rows))[1] == "unknown_columns"
    bank.upload(rows, mapping=json.dumps(said))
    assert [line["amount"] for line in bank.lines()] == [2500, -490]


def test_what_would_be_read_wrongly_is_refused(bank):
    section = "Neuer Kontostand;25,00 EUR\nBuchungstag;Buchungstext;Umsatz in EUR\n2.11.26;A;25\n"
    others = [each.replace(OWN, ANNAS) for each in (OLD_DKB, COMMERZBANK)]
    assert [refusal(bank.send(file))[1] for file in (*others, section * 2)] == ["other_account"] * 3
    unsigned = "Datum;Name;Umsatz; \n2.11.26;A;4,90;S\n3.11.26;B;25;"
    assert refusal(bank.send(unsigned))[1] == "unreadable_line"


def test_spardas_old_file_keeps_the_name_and_leaves_starred_lines_out(bank):
    bank.upload("""Buchungstag;Verwendungszweck;Umsatz;Währung
04.11.2026;Wirt;-9,00;EUR;*
02.11.2026;Anna Berg EREF+7 SVWZ+Beitrag;25,00;EUR
* noch nicht ausgeführte Umsätze""")
    assert [line["purpose"] for line in bank.lines()] == ["Anna Berg Beitrag"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Datum,Zeitzone,Name,Brutto,Netto\n2.11.26,CET,A,25,25", "from PayPal"),
        ("Date,TimeZone,Name,Amount,Receipt ID\n2026-11-02,CET,A,25,", "from PayPal"),
        (":20:A\n:25:99999999/1000\n:34F:EURD0,\n:61:261102CR25,NTRFNONREF", "MT942"),
        ("Buchungstag;Name;Betrag\n;A;9\n2.11.26;A;25", "no day of booking"),
        ("Datum;Name;Betrag\n02-11-2026;A;25", "after the 12th"),
        (f"IBAN: {ANNAS}\nDatum;Name;Betrag\n2.11.26;A;25", f"of the account {ANNAS}"),
        (
            "Neuer Kontostand;9\nDatum;Name;Betrag\n2.11.26;A;9\nTagesgeld;Mai\nNeuer Kontostand;1",
            "several accounts",
        ),
    ],
)
def test_a_refusal_names_the_true_cause(bank, file, cause):
    assert cause in bank.send(file).json()["errors"][0]["detail"]


def test_a_zipped_table_with_a_faulty_line_is_shown_with_its_columns(bank, client):
    client.force_login(bank.api.user)
    file = file_of(zipped("Datum;Name;Betrag\n2.11.26;A;viel"))
    page = client.post(f"/clubs/{bank.pub.id}/money/bank/upload/", {"file": file}).text
    assert "is not an amount" in page
    assert "What are these columns?" in page


def test_a_purpose_that_reads_like_a_balance_is_a_line(bank):
    assert bank.upload("Datum;Name;Verwendungszweck;Betrag\n2.11.26;Anna;Kontostand;25")[0] == 1


def test_the_clubs_own_account_is_not_remembered_as_a_payers(bank):
    bank.upload(f"IBAN;Datum;Name;Betrag\n{OWN};2.11.26;Anna Berg;25\n{OWN};3.11.26;Wirt;25")
    assert (bank.book_certain(), bank.proposed()) == (1, [None])
