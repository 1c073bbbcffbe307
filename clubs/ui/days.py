"""A date that a page is asked for."""

from datetime import date

from django import forms
from django.core.exceptions import ValidationError

from clubs.base.refusals import Invalid
from clubs.models import validate_day


def day_in(text: str) -> date:
    try:
        day: date = forms.DateField(input_formats=["%Y-%m-%d"], validators=[validate_day]).clean(
            text
        )
    except ValidationError as error:
        raise Invalid("invalid", error.messages[0], "date") from None
    return day
