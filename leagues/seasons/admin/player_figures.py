"""A player's statistics in words."""

from collections.abc import Callable, Iterator
from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from leagues.events.vocabulary import EVENTS
from leagues.seasons.counting import Counts
from leagues.seasons.figures import FacesValue, Figure, PlayerStatistics, StreakValue

Line = tuple[Any, str, int]  # label, value, and the games behind it

HANDS_SHOWN = 8


def lines_of(player: PlayerStatistics) -> Iterator[Line]:
    attended = f"{player.evenings} ({player.attendance.value or 0:.0%})"
    yield EVENTS["evenings"].label, attended, player.games
    yield _line(
        EVENTS["expected_losses"].label, player.expected_losses, lambda n: floatformat(n, -2)
    )
    for key, count in player.counts.items():
        yield _line(EVENTS[key].label, count, str)
    yield _line(_("Most frequent hands"), player.hands_by_dice, _hands)
    yield _line(_("Schock aus by throw"), player.schock_aus_by_throw, _throws)
    yield _line(_("Faces 1 to 6"), player.faces, _faces)
    yield _line(_("Games lost in a row"), player.losing_streak, _streak)
    yield _line(_("Games in a row without a loss"), player.unbeaten_streak, _streak)
    yield _line(_("Evenings in a row"), player.attendance_streak, _streak)
    for opponent in player.head_to_head:
        score = _("lost %(lost)s, %(name)s lost %(opponent_lost)s") % vars(opponent)
        yield _("At a table with %(name)s") % vars(opponent), score, opponent.games


def _line(label: Any, figure: Figure, show: Callable[[Any], str]) -> Line:
    return label, "" if figure.value is None else show(figure.value), figure.games


def _hands(counts: Counts) -> str:
    return ", ".join(f"{dice} ({times}×)" for dice, times in list(counts.items())[:HANDS_SHOWN])


def _throws(counts: Counts) -> str:
    return _("first: %(1)s, second: %(2)s, third: %(3)s, unknown: %(unknown)s") % counts


def _faces(faces: FacesValue) -> str:
    text = _("%(counts)s; a fair die gives %(expected)s of each") % {
        "counts": ", ".join(map(str, faces.counts)),
        "expected": floatformat(faces.expected),
    }
    return text if faces.p_value is None else f"{text} (p = {floatformat(faces.p_value, 3)})"


def _streak(streak: StreakValue) -> str:
    return _("now %(current)s, at most %(longest)s") % vars(streak)
