"""Counts and amounts in German and English writing."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Unreadable

MAX_LOSSES = 500
PLAIN = re.compile(r"[0-9]{1,12}(?:[.,][0-9]{1,12})?(?:e[+-]?[0-9]{1,2})?")
GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\2[0-9]{3}){0,2})(?:(?!\2)[.,]([0-9]+))?")
AMOUNT = re.compile(
    r"(?P<before>[^0-9#]{0,20}?)(?P<number>[0-9][0-9.,' ]{0,24}(?<=[0-9])(?:e[+-][0-9]+)?)"
    r"(?:[.,]-+)?(?P<after>[^0-9#]{0,60})"
)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).lower()
    return text.replace("−", "-").replace("–", "-").replace("’", "'")


def is_number(text: str) -> bool:
    return bool(PLAIN.fullmatch(_plain(text).lstrip("+-")))


@lru_cache(maxsize=1024)
def count_in(text: str) -> int | None:
    """A whole number or tally marks; None for anything else."""
    if re.fullmatch(r"[|I卌 ]+|[l/]{2,}", text):
        return len(text.replace(" ", "").replace("卌", "|||||"))
    text = re.sub(r"(?<=\d) ?(?:x|×|mal)$", "", _plain(text))
    if not PLAIN.fullmatch(text):
        return None
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        return int(re.sub(r"[.,]", "", text))
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else None


def looks_like_money(text: str) -> bool:
    return bool(re.search(r"[€$£]|[0-9] ?eur|eur ?[0-9]|[0-9][.,]-", text[:60].lower()))


def read_amount(text: str) -> tuple[Decimal, str]:
    """The signed number, and the word or sign for its unit, if one stands beside it."""
    found = AMOUNT.fullmatch(_plain(text))
    if not found or found["before"].endswith((".", ",")):
        raise _no_amount(text)
    around = found["before"] + found["after"]
    negative = "-" in around or (found["before"].startswith("(") and around.endswith(")"))
    number = _number(found["number"], text)
    return -number if negative else number, re.sub(r"[-+()]", "", around).strip(" .")


def _number(digits: str, text: str) -> Decimal:
    grouped = GROUPED.fullmatch(digits)
    if grouped and PLAIN.fullmatch(digits):
        message = _("“%(text)s” may have thousands or decimals. Write it like 1234,00 or 1,23.")
        raise Unreadable("ambiguous_amount", message, text=text)
    if grouped:
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if PLAIN.fullmatch(digits):
        return Decimal(digits.replace(",", "."))
    raise _no_amount(text)


def _no_amount(text: str) -> Unreadable:
    message = _("“%(text)s” is not an amount. Write it like 1,50 € or 3.")
    return Unreadable("bad_amount", message, text=text)
