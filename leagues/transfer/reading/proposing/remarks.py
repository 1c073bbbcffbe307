"""Whether a title, a note or a remark is of a kind that leaves the records as they are."""

import re

from clubs.sheets.dates import MONTHS, WEEKDAYS
from leagues.transfer.reading.proposing.headings import Heading, heading_of
from leagues.transfer.reading.proposing.topics import HALVES, LOSING
from leagues.transfer.reading.values.words import ABSENT, PLAYED, SUMS, Words, fold

CALENDAR = "|".join(map(fold, [*MONTHS, *WEEKDAYS]))
# A title of these words alone says nothing about what is counted.
NEUTRAL = Words(
    rf"{CALENDAR}|\w|[ivx]+|(?:spiel|jahres|saison|gesamt|monats|schock)?"
    "(?:tabellen?|liste|ubersicht|statistik|ergebnis(?:se)?|auswertung|protokoll|wertung|bogen)"
    "|tabellenblatt|blatt|mappe|daten|strichliste|chronik|archiv|historie|verlauf|bilanz|eingabe"
    "|(?:winter|sommer)?saison|spielzeit|(?:spiel|halb)?jahre?|quartal|monate?|(?:hin|ruck|vor)runde"
    "|fruhjahr|fruhling|sommer|herbst|winter|spiele|spieltage?|(?:spiel)?abende?|termine?|treffen"
    "|erstes?|zweites?|aktuell|alle|unsere?|der|die|das|des|im|in|am|vom|von|bis|und|pro|je|fur|teil"
    "|sheet|table|data|results?|records?|log|stats|statistics|overview|history|tally|season|year"
    "|quarter|month|week|spring|summer|autumn|fall|games?|nights?|evenings?|sessions?|list|part"
    "|our|the|of|for|and|to|by|per|all|first|second|st|nd|rd|th|export|mitglieder|members"
    "|ende|end|neue[rs]?|new"
)
# With one of these, the rest of a title is the name of the club or its pub.
CLUB = Words(
    r"\w*(?:club|klub|verein|stammtisch|liga|freunde|bruder|schwestern|meisterschaft|truppe)|ev|sc"
    r"|(?:schock|knobel|wurfel)(?:er|abende?|gemeinschaft|turnier)|\w*(?:schocken|knobeln)"
    r"|\w*(?:feier|fest|party|tour|fahrt)"
    r"|zu[rm]|gaststatte|kneipe|dice|league|society"
    r"|pub|inn|arms|tavern|crew|\w*runde|\w*(?:eck|krug|stuben?|stubchen|klause|keller|heim|haus|hof)"
    r"|\w*schanke|anker|linde|krone|hirsch|adler|lowen?|sonne|post|traube|ochsen|stern|eiche|muhle"
)
NAME_OF_A_CLUB = re.compile(r"\b(?:Die|De|The) [A-ZÄÖÜ\d]\w*|[\"„“][^\"“”]*[\"“”]")
NOT_OF_GAMES = Words(
    r"deckel|mats|\w*punkte|points|\w*wurfel|wurfe|ineuro|incent|geld|money|finals|finale"
    "|nichtverloren|notlost|neverlost|ohneniederlagen?|withoutloss(?:es)?"
)
# What a line about the sheet itself, or about the next meeting, is known by.
HOUSEKEEPING = Words(
    r"stand|asof|erstellt|aktualisiert|geandert|gefuhrt|gepflegt|exportiert|gedruckt|seite|quelle"
    r"|gegrundet|gegr|gewahr|schriftfuhr\w*|kassenwart\w*|kassierer\w*|prasident\w*|unterschrift"
    r"|nachste[rsn]?|beginn|uhr|bitte|danke|prost|gutschock|fragen|iban|legende|\w*pause|ferien"
    r"|ausgefallen|(?:fallt|fiel)aus|desjahres|dersaison|gluckwunsch|updated?|created|kept|printed"
    "|exported|maintained|compiled|page|source|est|founded|secretary|treasurer|next|please|thanks"
    "|cheers|questions|key|legend|break|oftheyear|congratulations"
)
OF_DEBTS = Words(
    r"\w*schulden\w*|schuldet|offene?[rsn]?|\w*stande|ruckstand|\w*deckel|\w*strafen?\w*|\w*kasse"
    r"|forderung\w*|salden|owe[sd]?|owing|debts?|outstanding|arrears|tabs?|kitty"
    "|fines?|balances?|ious?"
)
# Why something is owed, or when it is going to be paid.
STILL_OWED = Words(
    rf"{CALENDAR}|zahlt|will|kommt|bringt|folgt|erinnert|gemahnt|\w*runden?|verloren|\w*spatu?n?g?"
    r"|\w*wurfel|\w*jahr|seit|neu|gast|pays|promised|reminded|payday|rounds?|lost|late|since|new"
    r"|\w*beitrage?|dues"
)
VOID = Words(
    r"ungultig|annulliert|storn\w+|abgebrochen|(?:zahlt|zahlen|gilt|gelten)nicht|gestrichen"
    "|nicht(?:ge|mitge)?(?:wertet|zahlt|werten|zahlen)|(?:ohne|keine)wertung|ausserkonkurrenz"
    r"|(?:probe|test|ubungs)(?:spiel|runde|lauf)?|beispiel\w*|muster|vorlage|void|cancell?ed"
    "|aborted|abandoned|(?:no)?tcount(?:ed)?|practice|warmup|example|sample|template|duplicate"
)
# These say that the figures beside them are not to be taken as they stand.
CORRECTING = Words(
    r"korrektur|falsch\w*|eigentlich|irrtum\w*|versehen\w*|tippfehler|vertauscht|geschatzt"
    "|correction|wrong|mistake|actually"
)
# A debt may well be carried over, or a fine be double. A row of games may not.
NOT_ONE_EVENING = Words(
    r"doppelt|zweimal|dreifach|\w*ubertrag|vortrag|(?:anfangs|zwischen|start|alt)(?:be)?stand"
    r"|nachtrag|wiederhol\w+|kumuliert|double|twice|(?:carried|brought)(?:over|forward)|replayed"
    "|cumulative"
)
REPAID = Words(
    r"\w*kasseschuldet|(?:kitty|club)owes|auszahlung\w*|auszuzahlen|payouts?|"
    r"gutschrift\w*|\w*erstatt\w+|ruckzahlung|erlassen|verrechnet|geschenkt|bekommt|kriegt|zuruck"
    r"|kassiert|erl|bez|abgehakt|quitt|gegeben|getilgt|refund\w*|repaid|waived|forgiven|writtenoff|gets|cleared"
)
OTHER_GAMES = Words(
    r"skat\w*|darts?|kegeln|doppelkopf|doko|poker|kniffel|maxchen|meiern|billard|kicker|yahtzee"
)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text[:400])


def casts_doubt(text: str, is_debts: bool) -> bool:
    kinds = [REPAID] if is_debts else [NOT_ONE_EVENING, OTHER_GAMES]
    if is_debts and re.search(r"(?i)\b(?:das|was) schuldet d(?:ie|er) ", text):
        return True
    return any(words.found_in(text) for words in (VOID, CORRECTING, *kinds))


def is_neutral(text: str) -> bool:
    """Such as "März 2025", "Tabelle1" or "2. Spieltag"."""
    return all(word in NEUTRAL or word in SUMS for word in words_in(text))


def is_harmless(text: str, club: str = "") -> bool:
    """Whether every part of a line names the club or a period, or is about the sheet itself."""
    if HOUSEKEEPING.found_in(text) or _is_legend(text) or _is_labelled(text):
        return True
    own = {*map(fold, words_in(club))}
    return all(LOSING.found_in(part) or _names_the_club(part, own) for part in _parts(text))


def is_other_loss(text: str) -> bool:
    """Such as "Verlorene Deckel" or "Games not lost"."""
    return "=" not in text and any(
        LOSING.found_in(part) and (NOT_OF_GAMES.found_in(part) or HALVES.found_in(part))
        for part in _parts(text)
    )


def _parts(text: str) -> list[str]:
    return re.split(r" [-–—|] |: |, ", text[:400])


def _names_the_club(text: str, own: set[str]) -> bool:
    """Or a period, or both. A long word beside the name may be what is counted."""
    bare = NAME_OF_A_CLUB.sub(" ", text)
    rest = [w for w in words_in(bare) if not (is_neutral(w) or w in CLUB or fold(w) in own)]
    is_named = bare != text or CLUB.found_in(text)
    return not rest or (is_named and all(len(word) < 10 for word in rest))


def _is_legend(text: str) -> bool:
    """Such as "e = entschuldigt, 0 = dabei"."""
    meanings = re.findall(r"=([^=,;]+)", text[:400])
    meanings = meanings or re.findall(r"(?i)\b(?:leer|blank|empty|strich\b|dash)(.+)", text[:400])
    return bool(meanings) and all(
        any(words.found_in(meaning) for words in (ABSENT, PLAYED, LOSING)) for meaning in meanings
    )


def _is_labelled(text: str) -> bool:
    """Such as "Ort: Linde"."""
    label = heading_of(re.split(r"[: ]", text, maxsplit=1)[0])
    return label in (Heading.VENUE, Heading.PLAYERS, Heading.DATE) and len(text.split()) > 1
