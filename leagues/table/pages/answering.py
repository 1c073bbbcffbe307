"""How the routes that the table's scripts post to read a form, and refuse as the API does."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpResponseBase, JsonResponse
from django.views.decorators.http import require_POST

from clubs.base.locks import lock_club
from clubs.base.refusals import Invalid, Refused
from clubs.models import Role
from clubs.ui.visits import View, Visit, club_page


def refusal_as_json(refusal: Refused, **more: object) -> JsonResponse:
    error = {"code": refusal.code, "detail": refusal.detail, "attr": refusal.attr}
    return JsonResponse({"errors": [error], **more}, status=refusal.status)


def refusals_as_json(view: View) -> View:
    @wraps(view)
    def route(*args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(*args, **kwargs)
        except Refused as refusal:
            return refusal_as_json(refusal)

    return route


class IdsField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return [str(forms.UUIDField().clean(each)) for each in value or ()]


def from_the_queue(form: type[forms.Form]) -> Callable[[View], View]:
    """Make a route for a scorekeeper's queue. It gets the form's values, under the club's lock."""

    def decorate(begin: View) -> View:
        @wraps(begin)
        def view(visit: Visit) -> HttpResponseBase:
            fields = form(visit.request.POST)
            for name, errors in fields.errors.items():
                raise Invalid("invalid", errors[0], name)
            with transaction.atomic():
                lock_club(visit.club.pk)
                return begin(visit, **fields.cleaned_data)

        return require_POST(club_page(Role.SCOREKEEPER)(refusals_as_json(view)))

    return decorate
