from typing import cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from clubs.base.refusals import Refused
from clubs.models import User
from clubs.ui.visits import refusal_page
from schocken_site.privacy import own_data
from schocken_site.privacy.stored import STORED


@require_safe
def legal_notice(request: HttpRequest) -> HttpResponse:
    if not settings.LEGAL_NOTICE:
        raise Http404
    return render(request, "privacy/legal_notice.html", {"text": settings.LEGAL_NOTICE})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "text": settings.PRIVACY_NOTICE,
        "stored": STORED,
        "sends_mail": settings.SENDS_MAIL,
        "backups": settings.BACKUPS_KEPT,
    }
    return render(request, "privacy/privacy.html", context)


@require_POST
@login_required
def own_data_file(request: HttpRequest) -> HttpResponseBase:
    try:
        return own_data.download(cast(User, request.user))
    except Refused as refusal:
        return refusal_page(request, refusal)
