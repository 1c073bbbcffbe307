"""The owner's public links, and the page that they open."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clubs.auth.forms import MADE_BEFORE
from clubs.base.forms import SentOnce
from clubs.base.refusals import Refused
from clubs.models import Role
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusal_page, refusals_on
from leagues.seasons.models import PublicLink
from leagues.seasons.pages.choice import choose
from leagues.seasons.pages.leaderboard import leaderboard_of
from leagues.seasons.services import publishing


class LinkForm(SentOnce, forms.ModelForm[PublicLink]):
    class Meta:
        model = PublicLink
        fields = ["note"]
        labels = {"note": _("Who gets it?")}
        help_texts = {"note": _("Only for your own list, such as “Our website”.")}


@never_cache
@club_page(Role.OWNER)
def links(visit: Visit) -> HttpResponse:
    """Only the code's digest is stored, so a new link is shown at once, without a redirect."""
    link, url = PublicLink(club=visit.club), None
    form = LinkForm(post_data(visit.request), instance=link)
    if form.is_valid():
        with refusals_on(form):
            if not form.store_once(link, lambda: publishing.publish(visit.user, link)):
                messages.info(visit.request, MADE_BEFORE)
                return redirect("web:public_links", visit.club.pk)
            url = publishing.public_url(visit.request, link.code or "")
    context = {
        "section": "season",
        "form": form,
        "url": url,
        "links": PublicLink.objects.filter(club=visit.club, revoked_at=None),
    }
    return visit.render("seasons/links.html", context, status=400 if form.errors else 200)


@require_POST
@club_page(Role.OWNER)
def revoke(visit: Visit, link: UUID) -> HttpResponse:
    publishing.revoke(visit.user, get_object_or_404(PublicLink, club=visit.club, pk=link))
    messages.success(visit.request, _("The link shows nothing any more."))
    return redirect("web:public_links", visit.club.pk)


@require_safe
@never_cache
def public_leaderboard(request: HttpRequest, code: str) -> HttpResponse:
    try:
        club = publishing.club_behind(code)
        context = {"club": club, **leaderboard_of(club, choose(request, club))}
    except Refused as refusal:
        return refusal_page(request, refusal)
    response = render(request, "seasons/leaderboard.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response
