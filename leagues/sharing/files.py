"""Posters and certificates as files, for the pages and the API alike."""

from uuid import UUID

from django.http import HttpResponse

from leagues.seasons.models import Season
from leagues.sharing.content.certificates import certificates
from leagues.sharing.content.posters import Poster
from leagues.sharing.drawing import download


def picture_of(poster: Poster) -> HttpResponse:
    return download("poster", poster, f"{poster.club} {poster.title}", "png")


def certificates_of(season: Season, player: UUID | None) -> HttpResponse:
    made = certificates(season, player)
    return download("certificates", made, f"{made[0].heading} {season.name}", "pdf")
