"""The text that the books give as an evening's summary."""

from datetime import date

from clubs.models import Club
from leagues.sharing.content.evenings import evening_poster


def evening_text(club: Club, day: date) -> str:
    return evening_poster(club, day).text
