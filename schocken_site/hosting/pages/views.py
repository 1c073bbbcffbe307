"""On a site that hosts clubs: founding one, bringing one in, and taking one away."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from clubs.auth.pages.forms import AccountForm, refusals_shown
from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from clubs.models import Club, Role, User
from clubs.ui.forms import post_data
from clubs.ui.visits import View, Visit, club_page
from leagues.transfer.exporting.downloads import archive_download
from schocken_site.hosting import arriving, deleting, founding, quotas
from schocken_site.setup.pages.views import NewClubForm, create_club


def if_hosting(view: View) -> View:
    @never_cache
    @wraps(view)
    def page(request: HttpRequest, **others: Any) -> HttpResponseBase:
        if not founding.is_open():
            raise Http404
        return view(request, **others)

    return page


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=_("The club's archive"),
        help_text=_(
            "The file ending in .jsonl.gz that its owner downloaded, of up to 10 MB. Receipts can "
            "make it larger: then ask the site's operator to restore it."
        ),
    )


@if_hosting
def found(request: HttpRequest) -> HttpResponse:
    form, account = NewClubForm(post_data(request)), _account_form(request)
    create = transaction.atomic(lambda save_owner: create_club(save_owner(), form))
    if club := _found(request, form, account, create):
        return redirect("web:home", club.pk)
    return _page(request, "hosting/found.html", form, account)


@if_hosting
def bring_in(request: HttpRequest) -> HttpResponse:
    form, account = ArchiveForm(post_data(request), request.FILES or None), _account_form(request)
    if form.is_valid():
        file = form.cleaned_data["file"]
        with refusals_shown(form):
            founding.count_upload(request)
        if club := _found(request, form, account, partial(arriving.bring_in, file)):
            messages.success(request, _("The club is here. Invite its members again."))
            return redirect("web:members", club.pk)
    return _page(request, "hosting/bring_in.html", form, account)


def _account_form(request: HttpRequest) -> AccountForm | None:
    """An owner needs a password, so that a lost phone does not orphan the club."""
    user = request.user
    if not isinstance(user, User):
        user = User(username=User.new_device_name())
        user.set_unusable_password()
    return None if user.has_usable_password() else AccountForm(post_data(request), user)


def _found(
    request: HttpRequest,
    form: forms.BaseForm,
    account: AccountForm | None,
    make: Callable[[Callable[[], User]], Club],
) -> Club | None:
    """`make` saves the owner in its last transaction, so both are made or neither is."""
    if not all(each.is_valid() for each in (form, account) if each):
        return None
    owner = account.user if account else cast(User, request.user)

    def save_owner() -> User:
        if account:
            account.save(request)
        founding.require_few_clubs(owner)
        return owner

    try:
        with founding.counted(request):
            club = make(save_owner)
    except Refused as refusal:
        show_refusal(account if account and refusal.attr in account.fields else form, refusal)
        return None
    if account:
        auth.login(request, owner)
    return club


def _page(
    request: HttpRequest, template: str, form: forms.BaseForm, account: AccountForm | None
) -> HttpResponse:
    context = {"form": form, "account": account}
    return render(request, template, context, status=400 if form.is_bound else 200)


class DeleteForm(forms.Form):
    name = forms.CharField(
        label=_("To delete it, type the club's name"),
        max_length=200,
        widget=forms.TextInput({"autocomplete": "off"}),
    )


@if_hosting
@club_page(Role.OWNER)
def hosted_club(visit: Visit) -> HttpResponse:
    form = DeleteForm(post_data(visit.request))
    if form.is_valid():
        with refusals_shown(form):
            deleting.delete_club(visit.user, visit.club, form.cleaned_data["name"])
            messages.success(visit.request, _("The club is deleted."))
            return redirect("web:account")
    usage = quotas.usage_of(visit.club.pk)
    context = {"section": "home", "form": form, "usage": usage, "quota": quotas.quota_of(usage)}
    return visit.render("hosting/club.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
@login_required
def archive(request: HttpRequest, club: UUID) -> HttpResponseBase:
    """Download the club's archive. Even the owner of a suspended club may."""
    user = cast(User, request.user)
    owned = Club.objects.filter(memberships__user=user, memberships__role=Role.OWNER)
    return archive_download(None, get_object_or_404(Club if user.is_superuser else owned, id=club))
