"""Where a form below the table leads back to."""

from datetime import date

from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.models import Club
from games.tonight import tonight_at


def back_to_table(club: Club, day: date) -> HttpResponse:
    if day >= tonight_at(club).date:
        return redirect("web:table", club.pk)
    return redirect("web:table_on", club.pk, day.isoformat())
