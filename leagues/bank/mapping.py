"""A treasurer's word on a CSV's columns, as the picker and the API send it."""

import msgspec
from django.utils.translation import gettext as _

from clubs.base.refusals import Invalid
from leagues.bank.reading.columns import Column


class ColumnMapping(msgspec.Struct, forbid_unknown_fields=True):
    columns: dict[str, Column] = {}


def columns_in(mapping: str) -> dict[str, Column]:
    try:
        return msgspec.json.decode(mapping or "{}", type=ColumnMapping).columns
    except (msgspec.DecodeError, RecursionError):
        detail = _("Give “columns”, with one of these for each column's letter: %(meanings)s.")
        raise Invalid(
            "invalid", detail % {"meanings": ", ".join(Column.values)}, "mapping"
        ) from None
