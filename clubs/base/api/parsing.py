from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework.parsers import JSONParser

from clubs.base.refusals import Invalid, TooLarge

MAX_DEPTH = 16


class LimitedJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)
        if len(body) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise too_much_json()
        try:
            # Unlike the standard library, this refuses NaN and half a surrogate pair.
            data = msgspec.json.decode(body.removeprefix(b"\xef\xbb\xbf"))
            _check_depth(data, MAX_DEPTH)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            detail = _("Send valid JSON in UTF-8: %(reason)s") % {"reason": error}
            raise Invalid("parse_error", detail) from error
        return data


def too_much_json() -> TooLarge:
    return TooLarge("too_large", _("Send at most 1 MB of JSON in one request."))


def _check_depth(data: object, left: int) -> None:
    if isinstance(data, dict | list):
        if not left:
            raise ValueError(f"nested deeper than {MAX_DEPTH}")
        for item in data.values() if isinstance(data, dict) else data:
            _check_depth(item, left - 1)
