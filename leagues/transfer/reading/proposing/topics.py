"""Words that show what a title or a heading is about."""

import re

from leagues.transfer.reading.values.words import Words

# What clubs count besides lost games. Over a table, such a word casts doubt on its numbers.
MONEY = Words(
    r"\w*(?:strafen?|geld(?:er)?|kasse|kosten|beitrage?|gebuhr(?:en)?|betrag|schulden)"
    r"|\w*zahlung(?:en)?"
    "|euro?s?|zeche|einsatz|spenden?|pfand|umsatz|ausgaben?|einnahmen?|preis|rechnung|bezahlt|pott?"
    "|fines?|penalt(?:y|ies)|costs?|fees?|dues|kitty|cash|money|payments?|paid|expenses?|price"
)
STATISTICS = Words(
    r"schocks?(?:aus|out|ex)\w*|\w*punkte?|points?|scores?|siege?r?|gewonnen\w*|gewinne?r?|wins?|won"
    r"|winners?|platz\w*|range?|ranks?|anwesenheit\w*|teilnahmen?|attendance|deckel|mats|striche"
    r"|halften|halbzeiten|halves|durchmarsche?|biere?|beers?|getranke?|drinks?|schnapse?|kurze|shots"
    r"|generale?|strassen?|wurfe|\w*quote|\w*wurfel|fahr(?:er|dienst|ten)|drivers?|gastgeber"
    r"|\w*spat(?:ung|ungen)?|late|finals|finale|finalteilnahmen|pints?|pitchers?"
)
LOSING = Words(r"\w*verl(?:or|ier|ust)\w*|niederlagen?|lost|loss(?:es)?|losers?")
HALVES = Words("halften?|halbzeit(?:en)?|hz|half|halves")
# Over a single column, these are no names either.
NO_NAMES = Words(
    r"schocks?\d?|\w*runden|lagen?|rounds|\w*(?:zahl|schnitt|ungen|spiele)|average|avg|temperatur"
    r"|grad|stunden|minuten|personen|leute|teilnehmer|spieler|players|gaste|kisten?|essen|stand"
    r"|lager|cider|stout|ale|whiske?y|wine|gin|radler|becher|pils|kolsch|weizen|wein|cola|wasser|stangen?|kranze?|glaser|flaschen?|meter|liter"
    r"|pizz(?:a|en|as)|snacks?|chips|food|tips?|trinkgeld|jugs?|bottles?|people|visitors?|besucher"
    r"|zuschauer|tische|tables|dauer|minutes|hours|week|woche|kw|check|probe|differenz|diff|rest"
    r"|bonus|extras?|sonstiges?|other|misc|fehler|fouls?|jungfrau(?:en)?|vorjahr|ubertrag|ties"
    r"|abende|nights|stechen|pudel|maximum|minimum|rekord|record|aktuell"
    r"|(?:pro|je|per)(?:abend|spiel|night|game|evening)"
)
# These add nothing to a heading: "Who was there", "Total owed", "is_loser".
FILLERS = Words(
    "wer|who|war(?:en)?|was|were|is|ist|sind|hat|haben|has|the|der|die|das|des|of|es|so|far|bisher"
    "|total|gesamt|insgesamt|heute|tonight|aktuell|current"
)
ON_A_DAY = Words(r"\w*abend|spieltag|treffen|stammtisch|datum|date|evening|night|am|vom|on")
NOT_ON_A_DAY = Words("stand|bis|seit|ab|until|since|asof|erstellt|gegr|gegrundet|est|ev|exportiert")


def names_other_figures(title: str) -> bool:
    """Whether it speaks of money, points or the like, also as in "Strafenliste"."""
    if LOSING.found_in(title) and not HALVES.found_in(title):
        return False
    title = re.sub(r"(?i)(?<=\w{4})s?(?:liste|tabelle|übersicht|statistik|buch|stand)\b", "", title)
    return MONEY.found_in(title) or STATISTICS.found_in(title)


def is_unlike_a_name(heading: str, others: list[str]) -> bool:
    """A phrase or a plural among names, such as "Nicht gezählt" or "Penalties"."""
    *more, last = heading.split()
    is_phrase = last.islower() or (more and len(last) > 2 and " " not in "".join(others))
    is_plural = re.search(r"(?i)\w{4}(?:ies|[^aeious]s|heit|keit|ung)$", heading)
    return bool(is_phrase or is_plural) and all(other.istitle() for other in others[:20])
