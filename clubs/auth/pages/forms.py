from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from clubs.auth import accounts
from clubs.base.forms import show_refusal
from clubs.base.refusals import Refused
from clubs.models import User


def current_password() -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "current-password"})
    return forms.CharField(label=_("Your password"), max_length=1000, strip=False, widget=widget)


class FirstPasswordForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least eight characters."),
        max_length=1000,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class AccountForm(FirstPasswordForm):
    """Asks for a first password, or else for the current one."""

    address = forms.EmailField(
        label=_("E-mail address"),
        help_text=_("Optional. For a link if you forget the password. Your club does not see it."),
        max_length=254,
        required=False,
    )

    def __init__(self, data: QueryDict | None, user: User) -> None:
        waiting = user.unconfirmed_address
        known = {
            "username": "" if user.is_device else user.username,
            "address": waiting or user.email,
        }
        super().__init__(data, initial=known)
        self.user = user
        if not settings.SENDS_MAIL:
            del self.fields["address"]
        elif waiting:
            self.fields["address"].help_text = _(
                "%(address)s is not confirmed yet. Open the link in the mail, or save to get "
                "another."
            ) % {"address": waiting}
        if user.has_usable_password():
            del self.fields["password"]
            self.fields["current_password"] = current_password()

    def save(self, request: HttpRequest) -> None:
        accounts.save_account(request, self.user, **self.cleaned_data)
        address = self.cleaned_data.get("address", "")
        if address and address.casefold() != self.user.email.casefold():
            told = _("A link is on its way to %(address)s. Open it to confirm the address.")
            transaction.on_commit(lambda: messages.info(request, told % {"address": address}))


@contextmanager
def refusals_shown(form: forms.BaseForm) -> Iterator[None]:
    """Show a refusal on the form, and roll nothing back, so that a wrong try stays counted."""
    try:
        yield
    except Refused as refusal:
        show_refusal(form, refusal)


def form_page(
    request: HttpRequest, form: forms.BaseForm, title: object, button: object, advice: object
) -> HttpResponse:
    context = {"form": form, "title": title, "button": button, "advice": advice}
    return render(request, "auth/form.html", context, status=400 if form.errors else 200)
