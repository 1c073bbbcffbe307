"""Takes a bank's file in. Each line is stored once, however often and in whatever form it comes."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _
from more_itertools import map_reduce, split_when
from stdnum import iban

from clubs.base.access import require
from clubs.base.locks import lock_books
from clubs.base.refusals import AgainstTheRules, Conflict, TooLarge
from clubs.models import Club, Role, User
from clubs.sheets.dates import YEARS
from clubs.sheets.rows import clean
from leagues.bank.models import (
    NAME_LENGTH,
    PURPOSE_LENGTH,
    REFERENCE_LENGTH,
    BankBalance,
    BankLine,
)
from leagues.bank.names import key_of
from leagues.bank.pairing import not_among
from leagues.bank.reading.files import read_files
from leagues.bank.reading.statements import ReadLine, ReadStatement, damaged
from leagues.money.models import CENT, BankAccount
from leagues.money.services.units import format_amount

MOST_LINES_A_CLUB = 50_000
# Some banks append these to a purpose in one format, and not in another.
APPENDED = re.compile(r"(?:IBAN: \w+ BIC: \w+|End-to-End-Ref\.:.*)$")


@dataclass
class Uploaded:
    new: int = 0
    already_there: int = 0
    # Stored, but perhaps another wording of a known line. The treasurer is asked.
    in_doubt: int = 0
    # Lines of other accounts in the same file, which are left out.
    of_other_accounts: int = 0


def account_of(user: User | None, club: Club) -> BankAccount:
    require(user, club.pk, Role.TREASURER)
    if account := BankAccount.objects.filter(club=club).first():
        return account
    raise Conflict("no_bank_account", _("Enter the club's bank account first."), "club")


def upload(user: User | None, club: Club, data: bytes, columns: Mapping[str, str]) -> Uploaded:
    """`columns` says what a CSV's columns are, by their letters, where its headings do not."""
    account = account_of(user, club)
    files = read_files(data, columns)
    everything = [each for statements in files for each in statements]
    ours = [[each for each in file if _is_ours(each.account, account.iban)] for file in files]
    _check([each for file in ours for each in file], everything, account)
    others = [each for each in everything if not _is_ours(each.account, account.iban)]
    result = Uploaded(of_other_accounts=sum(len(each.lines) for each in others))
    with transaction.atomic():
        lock_books(club.pk)
        for statements in (run for file in ours for run in split_when(file, _begins_anew)):
            lines = [line for each in statements for line in each.lines]
            if all(line.iban == account.iban for line in lines):
                # The column that was taken for the payers' accounts holds the club's own.
                lines = [replace(line, iban="") for line in lines]
            cut_short = _store_lines(club.pk, lines, result)
            _store_balances(club.pk, statements, cut_short)
    return result


def _begins_anew(before: ReadStatement, after: ReadStatement) -> bool:
    """Statements whose balances do not follow each other were pasted together, and may overlap."""
    return None not in (before.closing, after.opening) and before.closing != after.opening


def _is_ours(stated: str, own: str) -> bool:
    """A file names its account by IBAN, by bank code and number, by number alone, or not at all."""
    code, _slash, number = stated.replace(" ", "").upper().removesuffix("EUR").rpartition("/")
    if not number.isdigit():
        return not number or iban.compact(number) == own
    is_same_bank = not code.isdigit() or own[4:].startswith(code)
    # Some banks append three digits for the currency to the ten of the account.
    numbers = {number, number[:10]} if len(number) == 13 else {number}
    return is_same_bank and own[-10:].lstrip("0") in {each.lstrip("0") for each in numbers}


def _check(ours: list[ReadStatement], everything: list[ReadStatement], own: BankAccount) -> None:
    currencies = {currency for each in ours or everything for currency in each.currencies}
    if foreign := sorted(currencies - {"EUR", ""}):
        detail = _("This statement is in %(currency)s. The books are kept in euros.")
        raise AgainstTheRules("other_currency", detail % {"currency": foreign[0][:20]}, "file")
    if not ours:
        detail = _("This statement is of the account %(theirs)s. The club's is %(ours)s.")
        accounts = {"theirs": everything[0].account[:40], "ours": own.iban}
        raise AgainstTheRules("other_account", detail % accounts, "file")
    for statement in ours:
        days = [*statement.dated, *(line.date for line in statement.lines)]
        if odd := [day for day in days if day.year not in YEARS]:
            raise damaged("camt/MT940", odd[0])
        if statement.missing:
            detail = _(
                "This statement does not add up: its lines and its balances differ by %(amount)s. "
                "Download it again, without a filter."
            )
            amount = format_amount(abs(statement.missing), CENT)
            raise AgainstTheRules("does_not_add_up", detail % {"amount": amount}, "file")


def _unsaved(club_id: UUID, line: ReadLine) -> BankLine:
    name = " ".join(clean(line.name[:NAME_LENGTH]).split())
    purpose = " ".join(clean(line.purpose[:PURPOSE_LENGTH]).split())
    content = key_of(name + APPENDED.sub("", purpose))
    return BankLine(
        club_id=club_id,
        date=line.date,
        amount=line.amount,
        name=name[:NAME_LENGTH],
        iban=line.iban,
        purpose=purpose[:PURPOSE_LENGTH],
        reference=line.reference[:REFERENCE_LENGTH],
        digest=hashlib.sha256(content.encode()).hexdigest()[:16],
        is_return=line.is_return,
    )


def _store_lines(club_id: UUID, read: list[ReadLine], result: Uploaded) -> set[date]:
    """Return the days of which these are only some of the lines that were known before."""
    lines = [_unsaved(club_id, line) for line in read if line.amount]
    if not lines:
        return set()
    stored = BankLine.objects.filter(club=club_id)
    span = min(line.date for line in lines), max(line.date for line in lines)
    known = map_reduce(stored.filter(date__range=span), lambda line: (line.date, line.amount))
    number = stored.aggregate(last=Max("number"))["last"] or 0
    unknown = {
        line
        for key, alike in map_reduce(lines, lambda line: (line.date, line.amount)).items()
        for line in not_among(alike, known.get(key, []))
    }
    if number + len(unknown) > MOST_LINES_A_CLUB:
        raise TooLarge("too_many_lines", _("A club can keep up to 50,000 bank lines."), "file")
    new = [line for line in lines if line in unknown]
    for offset, line in enumerate(new, 1):
        line.number = number + offset
    BankLine.objects.bulk_create(new, batch_size=500)
    in_doubt = sum(line.same_as_id is not None for line in new)
    result.new += len(new) - in_doubt
    result.in_doubt += in_doubt
    result.already_there += len(lines) - len(new)
    before = Counter(line.date for alike in known.values() for line in alike if not line.same_as_id)
    fewer = before - Counter(line.date for line in lines)
    return fewer.keys() - {line.date for line in new if not line.same_as_id}


def _store_balances(club_id: UUID, statements: list[ReadStatement], cut_short: set[date]) -> None:
    """A balance replaces that day's earlier one, which may have been told before the day ended."""
    ends: dict[date, int] = {}
    doubtful: dict[date, int] = {}
    for statement in statements:
        first = min((line.date for line in statement.lines), default=None)
        for day, amount in statement.balances().items():
            if (first and day < first) or day in cut_short:
                # A statement may begin or end in the middle of a day, and then yields to any other.
                doubtful.setdefault(day, amount)
            else:
                ends[day] = amount
    rows = [BankBalance(club_id=club_id, date=day, amount=ends[day]) for day in ends]
    BankBalance.objects.bulk_create(
        rows, 500, update_conflicts=True, update_fields=["amount"], unique_fields=["club", "date"]
    )
    rows = [BankBalance(club_id=club_id, date=day, amount=doubtful[day]) for day in doubtful]
    BankBalance.objects.bulk_create(rows, 500, ignore_conflicts=True)
