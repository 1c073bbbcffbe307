"""camt.052 and camt.053, in any version. Real files are not always valid by their schema."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _

from clubs.base.refusals import AgainstTheRules
from leagues.bank.reading.statements import ReadLine, ReadStatement, cents_of, damaged, iban_in

FORMATS = {"BkToCstmrAcctRpt/Rpt": "camt.052", "BkToCstmrStmt/Stmt": "camt.053"}
NO_REFERENCE = {"", "NONREF", "NOTPROVIDED"}
SIGNS = {"CRDT": 1, "DBIT": -1}


def read(data: bytes) -> list[ReadStatement]:
    try:
        root = fromstring(data.lstrip())
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        found = [
            _statement(each, name) for path, name in FORMATS.items() for each in root.findall(path)
        ]
    except (ParseError, ValueError, ArithmeticError, LookupError) as error:
        raise damaged("camt", error) from None
    if not found:
        detail = _("This XML file is no statement. Download it as camt.052 or camt.053.")
        raise AgainstTheRules("no_statement", detail, "file")
    return found


def _text(element: Element, *paths: str) -> str:
    return next((text for path in paths if (text := element.findtext(path, "").strip())), "")


def _signed(element: Element, sign: str = "") -> int:
    euros = Decimal(_text(element, "Amt", "AmtDtls/TxAmt/Amt") or "NaN")
    return cents_of(euros) * SIGNS[_text(element, "CdtDbtInd") or sign]


def _day(element: Element, *paths: str) -> date:
    places = (f"{path}/{kind}" for path in paths for kind in ("Dt", "DtTm"))
    return date.fromisoformat(_text(element, *places)[:10])


def _statement(element: Element, format: str) -> ReadStatement:
    booked = [
        each for each in element.findall("Ntry") if _text(each, "Sts/Cd", "Sts") in ("BOOK", "")
    ]
    balances = {_text(each, "Tp/CdOrPrtry/Cd"): each for each in element.findall("Bal")}
    opening, closing = balances.get("OPBD", balances.get("PRCD")), balances.get("CLBD")
    amounts = [amount for each in [*booked, *balances.values()] for amount in each.findall("Amt")]
    return ReadStatement(
        _text(element, "Acct/Id/IBAN", "Acct/Id/Othr/Id"),
        {amount.get("Ccy", "") for amount in amounts},
        [line for entry in booked for line in _lines(entry, format)],
        None if opening is None else _signed(opening),
        None if closing is None else _signed(closing),
        {} if closing is None else {_day(closing, "Dt"): _signed(closing)},
    )


def _lines(entry: Element, format: str) -> Iterator[ReadLine]:
    day, reference = _day(entry, "BookgDt", "ValDt"), _text(entry, "AcctSvcrRef")
    for number, (details, amount) in enumerate(_parts(entry)):
        is_return = details.find("RtrInf") is not None or _text(entry, "RvslInd") in ("true", "1")
        # A return keeps the roles of the payment that it returns.
        other = "RltdPties/" + ("Dbtr" if (amount > 0) != is_return else "Cdtr")
        purpose = " ".join(each.text or "" for each in details.findall("RmtInf/Ustrd"))
        yield ReadLine(
            day,
            amount,
            _text(details, f"{other}/Pty/Nm", f"{other}/Nm"),
            iban_in(_text(details, f"{other}Acct/Id/IBAN")),
            purpose or _text(details, "RmtInf/Strd/CdtrRefInf/Ref"),
            "" if reference in NO_REFERENCE else f"{format} {reference}/{number}",
            is_return,
        )


def _parts(entry: Element) -> list[tuple[Element, int]]:
    """Split a batch only if its details add up to it."""
    details, total = entry.findall("NtryDtls/TxDtls"), _signed(entry)
    if len(details) == 1:
        return [(details[0], total)]
    priced = [each for each in details if _text(each, "Amt", "AmtDtls/TxAmt/Amt")]
    parts = [(each, _signed(each, _text(entry, "CdtDbtInd"))) for each in priced]
    adds_up = parts and priced == details and sum(amount for _each, amount in parts) == total
    return parts if adds_up else [(Element("TxDtls"), total)]
