"""For the pages of tournaments."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.translation import gettext

from leagues.events.words import Words
from leagues.seasons.pages.points import writer_for
from leagues.tournaments.naming import session_name, stage_name
from leagues.tournaments.pages.seats import lives_in_words
from leagues.tournaments.pages.stage_lists import last_through
from leagues.tournaments.services.standings import Result, TournamentStandings
from leagues.tournaments.stages import Stage

register = template.Library()


@register.simple_tag(takes_context=True)
def desk_url(context: Context, page: str, *others: Any) -> str:
    """One of the pages of the context's tournament."""
    tournament = context["tournament"]
    return reverse(f"web:tournament_{page}", args=[tournament.club_id, tournament.pk, *others])


register.filter("lives", lives_in_words)
register.simple_tag(last_through)
register.simple_tag(session_name)
register.simple_tag(stage_name)


@register.simple_tag
def score(result: Result, standings: TournamentStandings, stages: Sequence[Stage]) -> str:
    """Return the points in the stage reached, the lives that are left, or how far one came."""
    if result.points is not None:
        return points_in(result.points, stages[result.stage - 1])
    if result.lives and not result.withdrawn:
        return lives_in_words(result.lives)
    best = standings.results[0]
    if standings.finished and (result.stage, result.session) == (best.stage, best.session):
        return gettext("in the final")
    return gettext("until session %(number)s") % {"number": result.session}


@register.filter
def points_in(points: float, stage: Stage) -> str:
    return writer_for(stage.scoring)(points)


@register.filter
def tie_breaks(result: Result, stages: Sequence[Stage]) -> str:
    """Return what parts equal points, such as "Games lost: 2"."""
    lines = (line for line, _best in stages[result.stage - 1].scorer.formula.tie_breaks)
    counts = result.stages[-1].tie_breaks if result.stages else []
    return ", ".join(
        f"{Words().label(line)}: {n:g}" for line, n in zip(lines, counts, strict=False)
    )


@register.filter
def duration(minutes: int) -> str:
    """Round to the quarter of an hour, since the duration is an estimate."""
    hours, quarters = divmod(max(1, round(minutes / 15)), 4)
    return gettext("%(hours)s h") % {"hours": f"{hours or ''}{['', '¼', '½', '¾'][quarters]}"}
