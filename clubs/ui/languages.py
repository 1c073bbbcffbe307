"""German or English, and English with the dates of the reader's region."""

import re

from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

REGION = re.compile(r"\b[a-z]{2,3}-([a-z]{2})\b")
# Django's plain English puts the month first. Regions not named here get the British order.
ENGLISH_OF = {"us": "en", "ph": "en", "ca": "en-ca", "au": "en-au", "ie": "en-ie"}


class RegionalLocaleMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        region = REGION.search(request.META.get("HTTP_ACCEPT_LANGUAGE", "").lower())
        if region and request.LANGUAGE_CODE == "en":
            request.LANGUAGE_CODE = ENGLISH_OF.get(region[1], "en-gb")
            translation.activate(request.LANGUAGE_CODE)
