"""A member's calendar link, and the file that it opens."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clubs.auth.forms import MADE_BEFORE
from clubs.base.addresses import url_if_phones_reach
from clubs.base.forms import SentOnce
from clubs.base.refusals import Refused
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, refusal_page, refusals_on
from leagues.planning.models import CalendarLink, PlannedEvening
from leagues.planning.pages.pages import calendar_page
from leagues.planning.services import ical, links


@never_cache
@calendar_page()
def own_link(visit: Visit) -> HttpResponse:
    """Only the code's digest is stored, so a new link is shown at once, without a redirect."""
    form, link, url = SentOnce(post_data(visit.request)), CalendarLink(club=visit.club), ""
    if form.is_valid():
        with refusals_on(form):
            if not form.store_once(link, lambda: links.make_link(visit.user, link)):
                messages.info(visit.request, MADE_BEFORE)
                return redirect("web:calendar_link", visit.club.pk)
            url, form = links.link_url(visit.request, link.code or ""), SentOnce()
    context = {
        "section": "evenings",
        "form": form,
        "link": links.link_of(visit.user, visit.club),
        "url": url,
        "webcal": "webcal:" + url.partition(":")[2],
    }
    return visit.render("planning/link.html", context)


@require_POST
@calendar_page()
def revoke(visit: Visit) -> HttpResponse:
    links.revoke_link(visit.user, visit.club)
    messages.success(visit.request, _("The link shows nothing any more."))
    return redirect("web:calendar_link", visit.club.pk)


@require_safe
@never_cache
def calendar_file(request: HttpRequest, code: str) -> HttpResponse:
    try:
        file = ical.calendar_file(links.link_behind(code), partial(_page_of, request))
    except Refused as refusal:
        return refusal_page(request, refusal)
    return HttpResponse(file, "text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"})


@require_safe
@calendar_page()
def evening_file(visit: Visit, evening: UUID) -> HttpResponse:
    found = get_object_or_404(visit.club.planned_evenings, pk=evening)
    player = visit.player.pk if visit.player else None
    file = ical.evening_file(found, player, partial(_page_of, visit.request))
    name = f'attachment; filename="schocken-{found.date}.ics"'
    return HttpResponse(file, "text/calendar; charset=utf-8", headers={"Content-Disposition": name})


def _page_of(request: HttpRequest, evening: PlannedEvening) -> str:
    page = reverse("web:planned_evening", args=[evening.club_id, evening.pk])
    return url_if_phones_reach(request, page) or request.build_absolute_uri(page)
