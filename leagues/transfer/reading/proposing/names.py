"""Names that may be no names."""

import re

from django.utils.translation import gettext as _

from clubs.sheets.remarks import Place, Unreadable
from leagues.transfer.reading.findings import Findings, Hints, Question
from leagues.transfer.reading.values.words import NO, YES, Words

ENCODINGS = ["cp1252", "mac_roman", "cp850", "cp1250", "cp1251", "utf-8"]
# "J”rg", "KŠthe", "JÃ¶rg", "Jšrg" or "Îëüãà": letters that no name has in this order.
GARBLED = re.compile(
    r"[^\W\d][„”‚‰ˆ†‡™¡-³µ¶¸-¿][^\W\d]|[^\W\d][À-ÞŠŒŽŸ][a-z]|[a-z][À-ÞŠŒŽŸ]|Ã[^\x00-\x7f]|[À-ÿ]{4}"
    r"|^[B-DF-HJ-NP-TV-XZ]j?š[b-df-hj-np-tv-xz]+$"
)
NO_NAMES = Words(
    "alle|all|everyone|ausser|ohne|except|without|dito|oben|above|niemand|keiner|nobody|none"
    "|unentschieden|remis|draw|ausgefallen|abgebrochen|unbekannt|unknown|vergessen|summe|gesamt"
    "|total|bezahlt|paid|offen|verloren|gewonnen|lost|won|gaste|guests|anderen?|others|gleiche?n?"
    r"|vorher|entschuldigt|krank|kein|keine|fehlt|ab|bis|oder|or|\d+x|x\d+|\d+mal|kasse"
)
REMARK = re.compile(r"[(),;:/?!=*+&€]|^\d|^-| - |\d ?[x×]|[x×] ?\d+$")


def doubt_names(found: Findings, hints: Hints, may_be_misread: bool) -> list[Question]:
    """`may_be_misread` is for a text file whose encoding nobody has named."""
    places: dict[str, Place] = {}
    for game in reversed(found.games):
        # The names in an export of ours have all been players'.
        places |= {} if game.format else dict.fromkeys(game.players, game.place)
    for balance in reversed(found.balances):
        places |= dict.fromkeys(filter(None, (balance.debtor, balance.creditor)), balance.place)
    new = sorted(
        (name for name in places if not hints.is_player(name)), key=lambda n: places[n].line
    )
    if may_be_misread and (name := next(filter(GARBLED.search, new), None)):
        message = _("“%(name)s” looks misread. Which encoding does the file have?")
        remark = Unreadable("unknown_encoding", message, name=name).at(places[name])
        return [Question(remark, ("encoding",), ENCODINGS[0], ENCODINGS)]
    message = _("“%(name)s” does not look like one name. Who is it?")
    return [
        Question(Unreadable("bad_name", message, name=name).at(places[name]), ("names", name), name)
        for name in new
        if _is_odd(name, places)
    ]


def _is_odd(name: str, others: dict[str, Place]) -> bool:
    if name.startswith(("=", "+", "@", "<")):
        return False  # Nobody writes a remark like this. It stays text wherever it is shown.
    words = name.split()
    is_list = len(words) > 4 or (len(words) > 1 and sum(word in others for word in words) > 1)
    is_word = NO_NAMES.found_in(name) or (len(name) > 1 and name.lower() in YES | NO)
    return bool(is_list or is_word or REMARK.search(name) or GARBLED.search(name))
