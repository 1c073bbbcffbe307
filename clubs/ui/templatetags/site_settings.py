"""What the operator has switched on. Some pages are rendered without a request."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_offers() -> dict[str, bool]:
    return {
        "hosting": settings.HOSTING,
        "legal_notice": bool(settings.LEGAL_NOTICE),
        "privacy_notice": bool(settings.PRIVACY_NOTICE),
    }
