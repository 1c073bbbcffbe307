"""One's own devices: ending one, and signing another in with a code."""

from typing import cast
from uuid import UUID

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from clubs.auth import codes, devices
from clubs.auth.forms import BringsClubs
from clubs.auth.pages.forms import form_page, refusals_shown
from clubs.base.access import clubs_of
from clubs.base.addresses import url_for_phones
from clubs.base.refusals import Refused
from clubs.models import Club, Code, Role, User
from clubs.ui.forms import post_data
from clubs.ui.visits import id_in, refusal_page


@require_safe
@never_cache
@login_required
def own_devices(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    held = user.memberships.exclude(role=Role.SCREEN).select_related("club")
    context = {"devices": devices.devices_of(user), "clubs": [each.club for each in held]}
    return render(request, "auth/own_devices.html", context)


@require_POST
@login_required
def end_device(request: HttpRequest, device: UUID) -> HttpResponse:
    devices.end_device(cast(User, request.user), device)
    messages.success(request, _("The device is signed out."))
    return redirect("web:own_devices")


@require_POST
@never_cache
@login_required
def show_code(request: HttpRequest) -> HttpResponse:
    user, club = cast(User, request.user), request.POST.get("tv_of")
    tv_of = get_object_or_404(clubs_of(user), id=id_in(club)) if club else None
    try:
        page = url_for_phones(request, reverse("web:enter_code"))
        text, _code = codes.short_code(user, tv_of)
    except Refused as refusal:
        return refusal_page(request, refusal)
    # A browser keeps what follows the # to itself, so the code reaches no log.
    context = {"code": text, "page": page, "url": f"{page}#{text}", "tv_of": tv_of}
    return render(request, "auth/code.html", context)


class CodeForm(BringsClubs):
    code = forms.CharField(
        label=_("Code"),
        max_length=200,
        widget=forms.TextInput({"autocomplete": "one-time-code", "autocapitalize": "characters"}),
    )


@never_cache
def enter_code(request: HttpRequest, code: str = "") -> HttpResponse:
    form = CodeForm(post_data(request), initial={"code": code})
    form.offer_to_bring(request)
    if form.is_valid():
        with refusals_shown(form):
            found = codes.find(request, form.cleaned_data["code"], Code.Purpose.SIGN_IN)
            brings = form.cleaned_data.get("bring") and not found.tv_of
            if not (brings or "switch" in request.POST) and (ending := _ending(request, found)):
                context = {"code": form.cleaned_data["code"], "tv_of": found.tv_of, "clubs": ending}
                return render(request, "auth/switch.html", context)
            user = codes.redeem(request, found)
            if brings:
                form.bring_to(user)
            auth.login(request, user)
            return redirect("web:tv", found.tv_of.pk) if found.tv_of else redirect("web:start")
    advice = _("A phone that is signed in shows one under Account, “Your devices”.")
    title = _("Sign in with a code")
    return form_page(request, form, title, _("Sign in"), "" if code else advice)


def _ending(request: HttpRequest, code: Code) -> list[Club]:
    """Return the clubs that this browser would be signed out of by using the code."""
    user = request.user
    if not isinstance(user, User) or (user == code.user and not code.tv_of):
        return []
    return list(clubs_of(user)[:10])
