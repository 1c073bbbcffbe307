"""For the pages of tournaments."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.translation import gettext, ngettext, pgettext

from leagues.tournaments.services.standings import Result
from leagues.tournaments.stages import Stage
from schocken_site.web.seasons.points import writer_for

register = template.Library()


@register.simple_tag(takes_context=True)
def desk_url(context: Context, page: str, *others: Any) -> str:
    """One of the pages of the context's tournament."""
    tournament = context["tournament"]
    return reverse(f"web:tournament_{page}", args=[tournament.club_id, tournament.pk, *others])


@register.filter
def lives(count: int | None) -> str:
    if not count:
        return pgettext("of a tournament", "out")
    return ngettext("%(count)d life", "%(count)d lives", count) % {"count": count}


@register.filter
def score(result: Result, stages: Sequence[Stage]) -> str:
    """The points in the stage reached, or the lives that are left."""
    if result.points is None:
        return lives(result.lives)
    return writer_for(stages[result.stage - 1].scoring)(result.points)


@register.filter
def team_score(points: float, stages: Sequence[Stage]) -> str:
    return writer_for(stages[0].scoring)(points)


@register.filter
def duration(minutes: int) -> str:
    """To the quarter of an hour, since it is an estimate."""
    hours, quarters = divmod(max(1, round(minutes / 15)), 4)
    return gettext("%(hours)s h") % {"hours": f"{hours or ''}{['', '¼', '½', '¾'][quarters]}"}
