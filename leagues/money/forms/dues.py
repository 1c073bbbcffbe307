from django.utils.translation import gettext_lazy as _

from leagues.money.forms.base import Amount, BookingForm
from leagues.money.models import OwnRate


class OwnRateForm(BookingForm):
    amount = Amount(_("Monthly dues"), euros=True, help_text=_("In euros; 0 while passive."))

    class Meta:
        model = OwnRate
        fields = ["amount", "starts_on", "ends_on"]
        help_texts = {"ends_on": _("Leave it empty if there is no end yet.")}
