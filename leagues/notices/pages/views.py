"""Choosing notices, and leaving them by the link in a mail."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from clubs.auth.accounts import save_account
from clubs.auth.pages.forms import current_password, refusals_shown
from clubs.base.features import require_switched_on
from clubs.base.refusals import Refused
from clubs.models import User
from clubs.ui.forms import post_data
from clubs.ui.visits import Visit, club_page, refusal_page, refusals_as_messages
from leagues.notices.models import CHOOSABLE, Notice, NoticeKind
from leagues.notices.services import choosing, unsubscribing

KINDS = [(kind.value, kind.label) for kind in CHOOSABLE]
LATEST_SHOWN = 5


class ChoicesForm(forms.Form):
    push = forms.MultipleChoiceField(choices=KINDS, required=False)
    mail = forms.MultipleChoiceField(choices=KINDS, required=False)


class AddressForm(forms.Form):
    address = forms.EmailField(
        label=gettext_lazy("E-mail address"),
        help_text=gettext_lazy("Your club does not see it."),
        max_length=254,
    )

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data, initial={"address": user.unconfirmed_address})
        # The address can replace a password, so a borrowed phone must not be enough to set it.
        if user.has_usable_password():
            self.fields["current_password"] = current_password()


@club_page()
def notices(visit: Visit) -> HttpResponse:
    request, user, club = visit.request, visit.user, visit.club
    require_switched_on(club, "notices")
    sent = post_data(request)
    is_address = settings.SENDS_MAIL and sent is not None and "address" in sent
    address_form = AddressForm(sent if is_address else None, user)
    if address_form.is_valid():
        with refusals_shown(address_form):
            save_account(request, user, **address_form.cleaned_data)
            return redirect("web:notices", club.pk)
    form = ChoicesForm(None if is_address else sent)
    if form.is_valid():
        with refusals_as_messages(request):
            choosing.choose(user, club, language=get_language(), **form.cleaned_data)
            messages.success(request, _("Saved."))
        if "trial" in request.POST:
            with refusals_as_messages(request):
                if choosing.send_trial(user, club):
                    messages.success(request, _("A trial notice is on its way."))
                else:
                    messages.error(request, _("Allow push on a device, or choose mail, first."))
        return redirect("web:notices", club.pk)
    chosen = choosing.chosen_by(user, club)
    possible = {
        NoticeKind.COMING_EVENING: club.calendar,
        NoticeKind.OVERDUE_DEBT: bool(visit.player),
        NoticeKind.YOUR_TURN: club.online and bool(visit.player),
    }
    context = {
        "section": "home",
        "kinds": [kind for kind in CHOOSABLE if possible.get(kind, True)],
        "chosen": chosen,
        "by_mail": choosing.can_get_mail(user),
        "address_form": address_form if settings.SENDS_MAIL else None,
        "latest": Notice.objects.filter(club=club, user=user)[:LATEST_SHOWN],
    }
    status = 400 if form.errors or address_form.errors else 200
    return visit.render("notices/notices.html", context, status=status)


# The code is the proof. A mail program posts here without any cookie.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, code: str) -> HttpResponse:
    """Opening the link only asks, because mail filters open every link."""
    done = request.method == "POST"
    try:
        (unsubscribing.unsubscribe if done else unsubscribing.ids_behind)(code)
    except Refused as refusal:
        return refusal_page(request, refusal)
    response = render(request, "notices/unsubscribe.html", {"done": done})
    response["X-Robots-Tag"] = "noindex"
    return response
