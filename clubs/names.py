"""People's names and other short text."""

import re
import unicodedata
from functools import lru_cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_NAME = 60
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def tidy(name: str) -> str:
    """The name as it is stored: composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", name.translate(_INVISIBLE)).split())


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, spacing, apostrophe or Unicode form."""
    folded = unicodedata.normalize("NFKC", name.replace("´", "'")).casefold()
    return tidy(folded).replace("’", "'").replace(" ", "")


@lru_cache(maxsize=4096)
def fold_umlauts(unaccented: str) -> str:
    """Lower the case, and reduce ae, oe and ue to the vowel, so that Mueller matches Muller."""
    return re.sub("([aou])e", r"\1", unaccented.casefold())


def validate_text(text: str) -> None:
    """Refuse characters that PostgreSQL, UTF-8 or a workbook cannot hold."""
    if any(
        c in "\ufffe\uffff" or (unicodedata.category(c) in ("Cc", "Cs") and c not in "\t\n\r")
        for c in text
    ):
        raise ValidationError(_("Remove the control characters from this text."), "invalid")
