from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.models import Club, Player
from clubs.people.services import players_of
from clubs.sheets.dates import DAY_FIRST, MONTH_FIRST
from leagues.seasons.models import Season

WORKBOOKS_AND_TEXT = ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/comma-separated-values"


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text=_("CSV, TSV, XLSX, XLS or ODS, up to 10 MB."),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": WORKBOOKS_AND_TEXT}),
    )
    create_debts = forms.BooleanField(label=_("The games create debts"), required=False)
    date_order = forms.ChoiceField(
        label=_("03/04/2026 means"),
        required=False,
        choices=[
            ("", _("What the file shows")),
            (DAY_FIRST, _("3 April")),
            (MONTH_FIRST, _("March 4")),
        ],
    )
    sheet = forms.CharField(label=_("Only this sheet"), required=False, max_length=100)
    encoding = forms.CharField(label=_("Encoding, such as cp1251"), required=False, max_length=30)
    # The answers so far, as JSON. The page's script keeps it.
    mapping = forms.CharField(required=False, widget=forms.HiddenInput)


class DownloadForm(forms.Form):
    table = forms.ChoiceField(
        label=_("What"),
        choices=[
            ("standings", _("Standings")),
            ("games", _("Games")),
            ("statement", _("A player's statement")),
            ("cash-report", _("Cash report")),
        ],
    )
    season = forms.ModelChoiceField(
        Season.objects.none(), label=_("Season"), required=False, empty_label=_("All time")
    )
    player = forms.ModelChoiceField(
        Player.objects.none(), label=_("Player, for a statement"), required=False, empty_label="…"
    )
    kind = forms.ChoiceField(choices=[("xlsx", "XLSX"), ("csv", "CSV")])

    def __init__(self, club: Club, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices: Any = self.fields
        choices["season"].queryset = Season.objects.filter(club=club)
        choices["player"].queryset = players_of(club.id)
