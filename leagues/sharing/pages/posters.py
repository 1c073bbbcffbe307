"""A poster's picture, and the page that shows it with its text."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import set_response_etag
from django.views.decorators.http import require_safe

from clubs.models import Club
from clubs.ui.visits import Visit, club_page
from leagues.sharing.content.dates import date_poster
from leagues.sharing.content.evenings import evening_poster
from leagues.sharing.content.posters import Poster
from leagues.sharing.content.review import review_poster
from leagues.sharing.content.standings import standings_poster
from leagues.sharing.files import picture_of

Finder = Callable[..., Poster]


def of_evening(club: Club, evening: UUID) -> Poster:
    return evening_poster(club, get_object_or_404(club.evenings, pk=evening).date)


def of_date(club: Club, planned: UUID) -> Poster:
    return date_poster(get_object_or_404(club.planned_evenings, pk=planned))


def of_table(club: Club, season: UUID | None = None) -> Poster:
    return standings_poster(club, get_object_or_404(club.seasons, pk=season) if season else None)


def of_year(club: Club, season: UUID, player: UUID | None = None) -> Poster:
    return review_poster(get_object_or_404(club.seasons, pk=season), player)


@require_safe
@club_page()
def page(visit: Visit, find: Finder, **ids: UUID) -> HttpResponse:
    return visit.render("sharing/share.html", {"poster": find(visit.club, **ids)})


@require_safe
@club_page()
def picture(visit: Visit, find: Finder, **ids: UUID) -> HttpResponse:
    response = picture_of(find(visit.club, **ids))
    set_response_etag(response)
    return response
