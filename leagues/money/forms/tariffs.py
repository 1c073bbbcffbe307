"""A new tariff: its fees, its prices as sentences, its pot, and what it would have cost."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.forms.models import model_to_dict
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from clubs.base.forms import SAVED_BEFORE, show_refusal
from clubs.base.refusals import Invalid, Refused
from clubs.models import Club, User
from leagues.events.forms import LineForm, formset_of
from leagues.events.lines import Line
from leagues.money.forms.base import Amount, BookingForm, clear_unused
from leagues.money.models import CENT, Cause, Price, Tariff
from leagues.money.models.causes import PRICED_EVENTS, cause_of
from leagues.money.models.ledger import filter_fields
from leagues.money.services.bills import Preview, preview
from leagues.money.services.tariffs import Terms, add_tariff, checked_terms, tariffs_in_force
from leagues.money.services.units import read_amount, typed_amount
from leagues.money.services.wording import Wording
from leagues.money.tariff_templates import TEMPLATES, starting_terms

# Each is folded away until the club uses it.
GROUPS = {
    _("Dues and debts"): ["monthly_dues", "due_days"],
    _("Guests"): ["guest_fee", "host_share", "guest_cap"],
    _("Absence"): ["absence", "absence_unit", "absence_fee", "excused_fee", "excused_percent"],
}
# The page hides these fields unless absence costs this.
ONLY_WITH = {
    "absence_fee": Tariff.Absence.FLAT,
    "excused_fee": Tariff.Absence.FLAT,
    "excused_percent": Tariff.Absence.AVERAGE,
}


class TariffForm(BookingForm):
    monthly_dues = Amount(_("Monthly dues"), euros=True, required=False)
    guest_fee = Amount(_("Guest fee"), euros=True, required=False)
    host_share = Amount(_("Of that, to the host"), euros=True, required=False)
    guest_cap = Amount(
        _("Limit for guests"),
        euros=True,
        required=False,
        shows_zero=True,
        help_text=_("The most euros that a guest owes the kitty for one evening."),
    )
    absence_unit = forms.TypedChoiceField(label=_("Unit"), required=False, empty_value=CENT)
    absence_fee = Amount(_("Flat sum"), unit_field="absence_unit", required=False)
    excused_fee = Amount(_("Flat sum when excused"), unit_field="absence_unit", required=False)

    class Meta:
        model = Tariff
        fields = ["starts_on", *(name for names in GROUPS.values() for name in names)]
        widgets = {"starts_on": forms.DateInput({"type": "date"}, "%Y-%m-%d")}
        help_texts = {"due_days": _("After so many days, a debt is shown as overdue.")}

    class Media:
        css = {"all": ["money/forms.css"]}

    def __init__(self, *args: Any, units: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["absence_unit"].choices = units.items()  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, costs in ONLY_WITH.items():
            if data.get("absence") != costs:
                clear_unused(self, name, 0)
        if data.get("absence") != Tariff.Absence.FLAT:
            data["absence_unit"] = CENT
        super().clean()
        fees = ("monthly_dues", "guest_fee", "host_share", *ONLY_WITH)
        return data | {fee: data.get(fee) or 0 for fee in fees}

    def groups(self) -> list[tuple[object, list[forms.BoundField], bool]]:
        """Return each group's title and fields, and whether any of them is in use."""
        unused = ("", "0", "None", CENT, Tariff.Absence.NOTHING)
        groups = [(title, [self[name] for name in names]) for title, names in GROUPS.items()]
        return [
            (title, fields, any(one.errors or str(one.value()) not in unused for one in fields))
            for title, fields in groups
        ]


class TariffLineForm(LineForm):
    def __init__(self, *args: Any, wording: Wording, **kwargs: Any) -> None:
        self.wording = wording
        super().__init__(*args, words=wording.words, depth=wording.club.depth, **kwargs)

    def events(self) -> dict[str, str]:
        return {key: label for key, label in super().events().items() if key in PRICED_EVENTS}


class PotForm(TariffLineForm):
    def sentence_of(self, line: Line, values: Mapping[str, Any]) -> str:
        return self.wording.pot(line)


class PriceForm(TariffLineForm):
    """Its values hold the `price` itself, beside what is typed."""

    amount = Amount()
    unit = forms.ChoiceField(label=_("Unit"), initial=CENT)
    to = forms.ChoiceField(label=_("owed to"), choices=Price.To, initial=Price.To.KITTY)
    payers = forms.ChoiceField(
        label=_("who pays"), choices=Price.Payers, initial=Price.Payers.HALF, required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["unit"].choices = self.wording.units.items()  # type: ignore[attr-defined]

    @staticmethod
    def initial_of(price: Price) -> dict[str, Any]:
        typed = {"amount": typed_amount(price.amount, price.unit), "price": price}
        return price.line.as_json() | model_to_dict(price, ["unit", "to", "payers"]) | typed

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data, line = self.cleaned_data, self.cleaned_data["line"]
        try:
            amount = read_amount(data["amount"], data["unit"])
        except Invalid as refusal:
            show_refusal(self, refusal)
            return
        price = Price(
            amount=amount, unit=data["unit"], to=data["to"], **filter_fields(line.filters)
        )
        price.event, data["price"] = cause_of(line), price
        # The page offers the choice only for a Schock aus.
        if line.event == Cause.SCHOCK_AUS and data["payers"]:
            price.payers = data["payers"]

    def sentence_of(self, line: Line, values: Mapping[str, Any]) -> str:
        return self.wording.price(values["price"])


PriceForms = formset_of(PriceForm)


class TariffEditor:
    """All forms of the page, which `money/tariff_editor.html` shows."""

    templates = TEMPLATES
    is_new = False

    def __init__(self, club: Club, sent: QueryDict | None, template: str | None) -> None:
        self.club, self.template, wording = club, template, Wording(club)
        self.start = tariff, prices = starting_terms(club, template)
        self.units, self.is_first = wording.units, not tariffs_in_force(club.pk).exists()
        copied = model_to_dict(tariff, TariffForm.Meta.fields) | {"starts_on": club.today()}
        self.form = TariffForm(sent, instance=Tariff(club=club), initial=copied, units=self.units)
        self.prices = PriceForms(
            sent,
            prefix="prices",
            initial=[PriceForm.initial_of(price) for price in prices] if sent is None else None,
            form_kwargs={"wording": wording},
        )
        self.pot = PotForm(
            sent,
            prefix="pot",
            initial=tariff.pot_won_by if sent is None else None,
            empty_permitted=True,
            use_required_attribute=False,
            wording=wording,
        )

    @property
    def media(self) -> forms.Media:
        return self.prices.media + self.form.media

    @cached_property
    def terms(self) -> Terms | None:
        """The terms that were sent, or None if they make no sense; the forms then say why."""
        if not self.form.is_bound:
            return self.start
        valid = [one.is_valid() for one in (self.form, self.prices, self.pot)]
        if not all(valid):
            self._point_to_the_fault()
            return None
        tariff, rows, won_by = self.form.instance, self.prices.kept(), self.pot.line()
        tariff.pot_won_by = won_by and won_by.as_json()
        try:
            return checked_terms(tariff, [row.cleaned_data["price"] for row in rows])
        except Invalid as refusal:
            match (refusal.attr or "").split("."):
                case ["prices", index, name]:
                    show_refusal(rows[int(index)], Invalid(refusal.code, refusal.detail, name))
                case ["pot_won_by", *_name]:
                    show_refusal(self.pot, refusal)
                case _:
                    show_refusal(self.form, refusal)
            self._point_to_the_fault()
            return None

    @cached_property
    def preview(self) -> Preview | None:
        return self.terms and preview(self.club, self.terms)

    def save(self, user: User) -> bool:
        """Whether the tariff is stored now. Asking for the preview stores nothing."""
        if not (terms := self.terms) or not self.form.is_bound or "preview" in self.form.data:
            return False
        try:
            self.is_new = self.form.store_once(terms.tariff, lambda: add_tariff(user, *terms))
        except Refused as refusal:
            show_refusal(self.form, refusal)
            return False
        return True

    @property
    def outcome(self) -> str:
        """What to tell the treasurer after `save`."""
        return str(_("Saved.") if self.is_new else SAVED_BEFORE)

    def _point_to_the_fault(self) -> None:
        self.form.add_error(None, _("Nothing was saved. Mend what is marked."))
