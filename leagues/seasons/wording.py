"""A formula in sentences."""

from decimal import Decimal
from uuid import UUID

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club
from leagues.events.fines import fine_type_names
from leagues.events.lines import Line
from leagues.events.words import Words
from leagues.seasons.formulas import THOUSANDTHS, Formula

# So many of an evening's places have an event, and with it a label.
NAMED_PLACES = 5


def words_for(club_id: UUID, formula: Formula) -> Words:
    hand_names = Club.objects.values_list("hand_names", flat=True).get(id=club_id)
    return Words(hand_names, fine_type_names(club_id) if formula.counts_fines else {})


def number(points: Decimal) -> str:
    return number_format(points.normalize()).replace("-", "−")


def line_sentence(words: Words, line: Line, points: Decimal) -> str:
    one_or_many = 1 if abs(points) == 1 else 2
    if points < 0:
        sentence = ngettext(
            "%(whoever)s loses %(points)s point.",
            "%(whoever)s loses %(points)s points.",
            one_or_many,
        )
    else:
        sentence = ngettext(
            "%(whoever)s gets %(points)s point.", "%(whoever)s gets %(points)s points.", one_or_many
        )
    return sentence % {"whoever": words.whoever(line), "points": number(abs(points))}


def tie_break_sentence(words: Words, line: Line, best: str) -> str:
    if line == Line("games_lost") and best == "lowest":
        return _("Of equal points, fewer lost games rank higher.")
    if best == "lowest":
        return _("%(whoever)s less often wins a tie.") % {"whoever": words.whoever(line)}
    return _("%(whoever)s more often wins a tie.") % {"whoever": words.whoever(line)}


def part_label(words: Words, formula: Formula, line: Line) -> str:
    """Label one part of a player's points. Under `evening_places` the parts are places."""
    places = len(formula.evening_places)
    if places and line.event == "unplaced" and places != NAMED_PLACES:
        return _("There, but without a place that earns points")
    place = line.event.removeprefix("place_")
    if place.isdigit() and int(place) > NAMED_PLACES:
        return _("Place %(place)s of an evening") % {"place": place}
    return words.label(line)


def line_sentences(words: Words, formula: Formula) -> list[str]:
    return [line_sentence(words, line, _decimal(each)) for line, each in formula.lines]


def ranking_sentences(words: Words, formula: Formula) -> list[str]:
    """Say how points become ranks."""
    said = []
    if formula.per == "game":
        said.append(_("The points are divided by the games played."))
    elif formula.per == "evening":
        said.append(_("The points are divided by the evenings attended."))
    lowest = formula.best == "lowest"
    if formula.evening_places:
        said.append(
            _("The fewest points win an evening.")
            if lowest
            else _("The most points win an evening.")
        )
    else:
        said.append(_("The fewest points lead.") if lowest else _("The most points lead."))
    said += [tie_break_sentence(words, line, best) for line, best in formula.tie_breaks]
    if formula.evening_places:
        sentence = _(
            "An evening's places earn %(places)s, and everyone else there %(rest)s. The season "
            "adds these up, and the most lead."
        )
        places = " / ".join(number(_decimal(each)) for each in formula.evening_places)
        said.append(sentence % {"places": places, "rest": number(_decimal(formula.evening_rest))})
    if formula.dense:
        said.append(_("After a shared rank none is skipped: 1, 1, 2."))
    return said


def option_sentences(formula: Formula) -> list[str]:
    said = []
    if best := formula.best_evenings:
        sentence = ngettext(
            "Only a player's best evening counts.",
            "A player's best %(count)d evenings count.",
            best,
        )
        said.append(sentence % {"count": best})
    if games := formula.min_games:
        sentence = ngettext("A rank needs %(games)s game.", "A rank needs %(games)s games.", games)
        said.append(sentence % {"games": games})
    return said


def _decimal(thousandths: int) -> Decimal:
    return Decimal(thousandths) / THOUSANDTHS
