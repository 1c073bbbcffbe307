"""What the forms of all features share."""

from django import forms
from django.http import HttpRequest, QueryDict


def post_data(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


class DayInput(forms.DateInput):
    """The phone's own date picker, which speaks ISO in every language."""

    def __init__(self) -> None:
        super().__init__({"type": "date"}, "%Y-%m-%d")


def drop_blank_choice(field: forms.Field) -> None:
    """A menu that starts on an answer needs no row of dashes."""
    assert isinstance(field, forms.ChoiceField)
    field.choices = [choice for choice in field.widget.choices if choice[0] != ""]
