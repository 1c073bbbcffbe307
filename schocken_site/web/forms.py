"""What the forms of seasons and money share."""

from collections.abc import Callable
from typing import cast
from uuid import NAMESPACE_URL, uuid4, uuid5

from django import forms
from django.db import IntegrityError, transaction
from django.http import HttpRequest, QueryDict

from clubs.models import Repeatable
from clubs.refusals import Refused


def answers(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


class DayInput(forms.DateInput):
    """The phone's own date picker, which speaks ISO in every language."""

    def __init__(self) -> None:
        super().__init__({"type": "date"}, "%Y-%m-%d")


class SentOnce(forms.Form):
    """Sent twice, by a double tap or a reload, it stores one row."""

    sending = forms.Field(widget=forms.HiddenInput, initial=uuid4, required=False)

    def store_once(self, row: Repeatable, store: Callable[[], object]) -> bool:
        """False if it was stored before. Going back and typing other values makes a new row."""
        sent = cast(QueryDict, self.data).lists()
        typed = sorted(each for each in sent if each[0] != "csrfmiddlewaretoken")
        if self.cleaned_data["sending"]:
            row.id = uuid5(NAMESPACE_URL, ascii(typed))
        try:
            with transaction.atomic():
                store()
        except (IntegrityError, Refused):
            if type(row)._default_manager.filter(pk=row.id).exists():
                return False
            raise
        return True
