"""MT940, which German banks retired in November 2025 and still issue."""

import io
from calendar import monthrange
from datetime import date
from typing import Any

import mt940
from mt940.options import Options

from leagues.bank.reading.statements import ReadLine, ReadStatement, cents_of, damaged, iban_in

# The German banks' codes for a returned debit or transfer.
RETURNS = {"108", "109", "159", "181"}
STAGES = ("final_", "intermediate_", "")


def read(text: str) -> list[ReadStatement]:
    dated = [f"pre_{stage}{end}_balance" for stage in STAGES for end in ("opening", "closing")]
    processors: Any = {name: [_within_month] for name in dated}
    try:
        # A string could be taken for a path, and the default options give reversals the wrong sign.
        found = mt940.parse_statements(
            io.StringIO(text), processors=processors, options=Options.all()
        )
        statements = [_statement(each) for each in found]
        # The library passes over what no :20: begins.
        if not statements or sum(len(each.lines) for each in statements) < text.count("\n:61:"):
            raise ValueError(":20:")
        return statements
    except (RuntimeError, ValueError, ArithmeticError, LookupError) as error:
        raise damaged("MT940", error.args[0] if error.args else "?") from None


def _within_month(_statement: object, _tag: object, fields: dict[str, Any]) -> dict[str, Any]:
    """Some banks date a month's last balance the 31st, whatever the month."""
    last = monthrange(2000 + int(fields["year"]), int(fields["month"]))[1]
    return fields | {"day": str(min(int(fields["day"]), last))}


def _balance(data: dict[str, Any], end: str) -> Any:
    for stage in STAGES:
        if balance := data.get(f"{stage}{end}_balance"):
            return balance
    raise ValueError(":60F:" if end == "opening" else ":62F:")


def _statement(statement: Any) -> ReadStatement:
    opening, closing = (_balance(statement.data, end) for end in ("opening", "closing"))
    lines, day = [_line(each.data) for each in statement], date(*closing.date.timetuple()[:3])
    is_last = "final_closing_balance" in statement.data and all(each.date <= day for each in lines)
    return ReadStatement(
        statement.data.get("account_identification", ""),
        {opening.amount.currency, closing.amount.currency},
        lines,
        cents_of(opening.amount.amount),
        cents_of(closing.amount.amount),
        {day: cents_of(closing.amount.amount)} if is_last else {},
    )


def _line(data: dict[str, Any]) -> ReadLine:
    day = data.get("guessed_entry_date") or data["date"]
    texts = ("purpose", "end_to_end_reference", "customer_reference", "transaction_details")
    purposes = (data.get(key) for key in texts if data.get(key) != "NONREF")
    return ReadLine(
        date(day.year, day.month, day.day),
        cents_of(data["amount"].amount),
        data.get("applicant_name") or "",
        iban_in(data.get("applicant_iban")),
        next(filter(None, purposes), ""),
        is_return=data["status"].startswith("R") or data.get("transaction_code") in RETURNS,
    )
