from django import template
from django.template import RequestContext
from django.utils.html import format_html

from clubs.base.addresses import url_for_phones
from clubs.base.refusals import Refused

register = template.Library()


@register.simple_tag(takes_context=True)
def unless_phones_reach(context: RequestContext) -> str:
    """Say why the page has no link or QR code, and how to get one."""
    try:
        url_for_phones(context.request, "/")
    except Refused as refusal:
        return format_html('<p class="notice no-print">{}</p>', refusal.detail)
    return ""
