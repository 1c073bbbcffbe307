"""How a service says no. The API, the admin and the pages each show it in their own way."""

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models
from django.utils.translation import gettext as _


class Refused(Exception):
    status = 400
    # In seconds, where trying again later will help.
    retry_after: int | None = None

    def __init__(
        self, code: str, detail: object, attr: str | None = None, *, link: str | None = None
    ) -> None:
        """`link` is the address of a page that shows what stands in the way."""
        self.code, self.detail, self.attr, self.link = code, str(detail), attr, link
        super().__init__(self.detail)

    def within(self, where: object) -> "Refused":
        """Says in which field or list position the fault lies."""
        self.attr = f"{where}.{self.attr}" if self.attr else str(where)
        return self


class Invalid(Refused):
    status = 400


class NotSignedIn(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    status = 409


class TooLarge(Refused):
    status = 413


class AgainstTheRules(Refused):
    status = 422


class TooMany(Refused):
    status = 429

    def __init__(self, code: str, detail: object, retry_after: int) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class Busy(Refused):
    status = 503
    retry_after = 2


def id_reused() -> Conflict:
    return Conflict("id_reused", _("This id was used for something else. Make a new one."), "id")


def save_checked(row: models.Model) -> None:
    """Saves a row whose fields and constraints hold, and refuses any other with the reason."""
    try:
        row.full_clean(exclude=["id"])
    except ValidationError as error:
        field, (first, *_) = next(iter(error.error_dict.items()))
        attr = None if field == NON_FIELD_ERRORS else field
        raise Invalid(first.code or "invalid", first.messages[0], attr) from error
    # A client's id must never overwrite the row that already has it.
    row.save(force_insert=row._state.adding)
