"""A club with a bank account, and statements written as banks write them."""

import io
import zipfile
from datetime import date
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from django.core.files.uploadedfile import SimpleUploadedFile

SAMPLES = Path(__file__).with_name("samples")
OWN = "DE86999999990000001000"
MEMBERS = ["Anna Berg", "Jörg Weiß", "Cem Aydın", "Käthe Lenz"]
ANNAS, JOERGS = "DE17999999990000000011", "DE87999999990000000012"


class Move(NamedTuple):
    day: date
    cents: int
    name: str = "Anna Berg"
    purpose: str = "Beitrag"
    iban: str = ANNAS
    reference: str = "NONREF"
    is_return: bool = False


def _signed(cents):
    sign = "CRDT" if cents >= 0 else "DBIT"
    return f'<Amt Ccy="EUR">{abs(cents) / 100:.2f}</Amt><CdtDbtInd>{sign}</CdtDbtInd>'


def camt(moves, opening=0, account=OWN):
    def balance(code, cents, day):
        kind = f"<Tp><CdOrPrtry><Cd>{code}</Cd></CdOrPrtry></Tp>"
        return f"<Bal>{kind}{_signed(cents)}<Dt><Dt>{day}</Dt></Dt></Bal>"

    def entry(move):
        role = "Dbtr" if (move.cents > 0) != move.is_return else "Cdtr"
        return (
            f"<Ntry>{_signed(move.cents)}<Sts>BOOK</Sts><BookgDt><Dt>{move.day}</Dt></BookgDt>"
            f"<AcctSvcrRef>{move.reference}</AcctSvcrRef><NtryDtls><TxDtls><RltdPties>"
            f"<{role}><Nm>{escape(move.name)}</Nm></{role}>"
            f"<{role}Acct><Id><IBAN>{move.iban}</IBAN></Id></{role}Acct></RltdPties>"
            f"<RmtInf><Ustrd>{escape(move.purpose)}</Ustrd></RmtInf>"
            f"{'<RtrInf/>' * move.is_return}</TxDtls></NtryDtls></Ntry>"
        )

    closing = opening + sum(move.cents for move in moves)
    return (
        '<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt>'
        f"<Acct><Id><IBAN>{account}</IBAN></Id></Acct>{balance('PRCD', opening, moves[0].day)}"
        f"{balance('CLBD', closing, moves[-1].day)}{''.join(map(entry, moves))}"
        "</Stmt></BkToCstmrStmt></Document>"
    )


def _german(cents):
    return f"{cents / 100:.2f}".replace(".", ",")


def mt940(moves, opening=0):
    def amount(cents, between):
        return f"{'C' if cents >= 0 else 'D'}{between}{_german(abs(cents))}"

    closing = opening + sum(move.cents for move in moves)
    lines = [":20:STARTUMS", ":25:99999999/1000", ":28C:0"]
    lines += [f":60F:{amount(opening, f'{moves[0].day:%y%m%d}EUR')}"]
    for move in moves:
        lines += [f":61:{move.day:%y%m%d%m%d}{amount(move.cents, 'R')}NTRFNONREF"]
        code = 159 if move.is_return else 166
        lines += [f":86:{code}?00Buchung?20SVWZ+{move.purpose}", f"?31{move.iban}?32{move.name}"]
    return "\r\n".join([*lines, f":62F:{amount(closing, f'{moves[-1].day:%y%m%d}EUR')}", "-"])


def csv(moves, opening=0):
    rows = []
    for move in moves:
        opening += move.cents
        kind = "Retoure" if move.is_return else "Buchung"
        cells = [f"{move.day:%d.%m.%Y}", move.name, move.iban, kind, move.purpose]
        rows.append(";".join([*cells, _german(move.cents), _german(opening)]))
    return "\n".join(
        ["Buchungstag;Name;IBAN;Buchungstext;Verwendungszweck;Betrag;Saldo", *rows[::-1]]
    )


def zipped(*files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(files):
            archive.writestr(f"{number}.xml", content)
    return data.getvalue()


def file_of(content):
    return SimpleUploadedFile("umsaetze", content.encode() if isinstance(content, str) else content)


class Bank:
    def __init__(self, pub):
        self.pub, self.api = pub, pub.treasurer
        self.api.create("bank-accounts/", club=pub.id, holder="Zum Anker", iban=OWN)

    def send(self, content, **more):
        body = {"club": self.pub.id, "file": file_of(content), **more}
        return self.api.post("bank-statements/", body, format="multipart")

    def upload(self, content, **more):
        """Gives the counts of new, known and doubtful lines."""
        answer = self.send(content, **more)
        assert answer.status_code < 300, answer.content
        return tuple(answer.json()[key] for key in ("new", "already_there", "in_doubt"))

    def lines(self, **filters):
        return self.api.read("bank-lines/", club=self.pub.id, page_size=200, **filters)["results"]

    def book(self, line, player=None, **body):
        return self.api.post(
            f"bank-lines/{line['id']}/book/", {"player": self.pub.ids.get(player), **body}
        )

    def accept(self, line):
        body = {key: line["proposal"][key] for key in ("action", "player", "voucher", "category")}
        answer = self.api.post(f"bank-lines/{line['id']}/book/", body)
        assert answer.status_code == 201, answer.content

    def undo(self, line):
        return self.api.post(f"bank-lines/{line['id']}/undo/")

    def book_certain(self):
        return self.api.post(f"clubs/{self.pub.id}/book-bank-lines/").json()["booked"]

    def proposed(self):
        """Gives action, name and certainty for each open line."""
        names = {id: name for name, id in self.pub.ids.items()}
        found = [line["proposal"] for line in self.lines(state="open")]
        return [
            each and (each["action"], names.get(each["player"]), each["certain"]) for each in found
        ]

    def comparison(self):
        return self.api.read(f"clubs/{self.pub.id}/bank-comparison/")
