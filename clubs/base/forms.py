from collections.abc import Callable
from typing import cast
from uuid import NAMESPACE_URL, uuid4, uuid5

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from clubs.base.refusals import Refused
from clubs.base.repeats import store_once
from clubs.models import Repeatable

SAVED_BEFORE = _("This was saved before, and counts once.")


class SentOnce(forms.Form):
    """A form that stores one row, even if a double tap or a reload sends it twice."""

    sending = forms.Field(widget=forms.HiddenInput, initial=uuid4, required=False)

    def store_once(self, row: Repeatable, store: Callable[[], object]) -> bool:
        """Return False for a repeat. Going back and typing other values makes a new row."""
        sent = cast(QueryDict, self.data).lists()
        typed = sorted(each for each in sent if each[0] != "csrfmiddlewaretoken")
        if self.cleaned_data["sending"]:
            row.id = uuid5(NAMESPACE_URL, ascii(typed))
        return store_once(type(row)._default_manager.filter(pk=row.id).first, store)[1]


def refusal_html(refusal: Refused) -> str:
    if not refusal.link:
        return refusal.detail
    return format_html('{} <a href="{}">{}</a>', refusal.detail, refusal.link, _("Show"))


def show_refusal(form: forms.BaseForm, refusal: Refused) -> None:
    field = (refusal.attr or "").split(".")[0]
    shown = field in form.fields and not form.fields[field].widget.is_hidden
    form.add_error(field if shown else None, refusal_html(refusal))
