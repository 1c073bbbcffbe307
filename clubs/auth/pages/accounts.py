"""One's own account: name, password and address, and getting it back by mail."""

from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as django_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm, PasswordResetForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from clubs.auth import accounts, codes
from clubs.auth.pages.forms import AccountForm, current_password, form_page, refusals_shown
from clubs.base.refusals import Refused
from clubs.models import Code, User
from clubs.ui.forms import post_data
from clubs.ui.visits import refusal_page

OTHERS_SIGNED_OUT = _("A new password signs your other devices out.")


@never_cache
@login_required
def details(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = AccountForm(post_data(request), user)
    if form.is_valid():
        with refusals_shown(form):
            form.save(request)
            auth.update_session_auth_hash(request, form.user)
            messages.success(request, _("Saved."))
            return redirect("web:account")
    advice = _("With these you get back in when your phone is gone. Playing needs none of it.")
    return form_page(request, form, _("Name, password and address"), _("Save"), advice)


class PasswordForm(PasswordChangeForm):
    request: HttpRequest

    def clean_old_password(self) -> str:
        """Wrong ones count toward the same limit as on signing in."""
        typed: str = self.cleaned_data["old_password"]
        try:
            accounts.require_password(self.request, cast(User, self.user), typed)
        except Refused as refusal:
            raise forms.ValidationError(refusal.detail) from refusal
        return typed


class ChangePassword(SuccessMessageMixin[Any], django_views.PasswordChangeView):
    template_name = "auth/form.html"
    form_class = PasswordForm
    success_url = reverse_lazy("web:account")
    success_message = _("Saved.")
    title = _("Change the password")
    extra_context = {"button": _("Save"), "advice": OTHERS_SIGNED_OUT}

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        form.request = self.request
        return form


class NewPassword(django_views.PasswordResetConfirmView):
    template_name = "auth/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("web:start")
    extra_context = {"button": _("Save"), "advice": OTHERS_SIGNED_OUT}


@never_cache
def recover(request: HttpRequest) -> HttpResponse:
    form = PasswordResetForm(post_data(request))
    if form.is_valid():
        with refusals_shown(form):
            accounts.send_recovery(request, form.cleaned_data["email"])
            messages.info(request, _("If this address has an account, a link is on its way to it."))
            return redirect("web:sign_in")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render(request, "auth/recover.html", context, status=400 if form.errors else 200)


@never_cache
def confirm_address(request: HttpRequest, code: str) -> HttpResponse:
    """Only the POST confirms: a mail program that previews the link must not."""
    try:
        found = codes.find(request, code, Code.Purpose.CONFIRM_ADDRESS)
        if request.method == "POST":
            accounts.confirm_address(found)
            messages.success(request, _("Your address is confirmed."))
            return redirect("web:account")
    except Refused as refusal:
        return refusal_page(request, refusal)
    advice = _("Is %(address)s your address, and “%(name)s” your account?")
    names = {"address": found.address, "name": accounts.account_name(found.user)}
    return form_page(request, forms.Form(), _("Confirm your address"), _("Confirm"), advice % names)


@never_cache
@login_required
def close(request: HttpRequest) -> HttpResponse:
    user, form = cast(User, request.user), forms.Form(post_data(request))
    if user.has_usable_password():
        form.fields["current_password"] = current_password()
    if form.is_valid():
        with refusals_shown(form):
            if form.fields:
                accounts.require_password(request, user, form.cleaned_data["current_password"])
            accounts.close_account(user)
            auth.logout(request)
            messages.success(request, _("Your account is closed."))
            return redirect("web:sign_in")
    advice = _(
        "You leave all your clubs, and your user name, address and password are erased. This "
        "cannot be undone. A club keeps its games and debts; its owner can anonymise your player."
    )
    return form_page(request, form, _("Close your account"), _("Close it for good"), advice)
