"""What lies on the table, for templates: dice, beer mats, icons and QR codes."""

from collections.abc import Iterable

import msgspec
import segno
from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

register = template.Library()

TALLEST_PILE = 13


@register.simple_tag
def dice(faces: Iterable[int | str], kept: Iterable[int] = ()) -> SafeString:
    """Dice with pips; those `kept` outside the cup lie first, with a rim."""
    aside, cast = [str(face) for face in kept], [str(face) for face in faces]
    label = " ".join(cast)
    if aside:
        label = gettext("kept %(kept)s, rolled %(cast)s") % {"kept": " ".join(aside), "cast": label}
    drawn = format_html_join(
        "",
        '<span class="{}" data-face="{}"></span>',
        [("die kept", face) for face in aside] + [("die", face) for face in cast],
    )
    return format_html('<span class="dice" role="img" aria-label="{}">{}</span>', label, drawn)


@register.simple_tag
def mats(count: int) -> SafeString:
    return format_html(
        '<span class="mats{}" role="img" aria-label="{}">{}<b>{}</b></span>',
        "" if count else " none",
        ngettext("%(count)d mat", "%(count)d mats", count) % {"count": count},
        SafeString("<i></i>" * (min(count, TALLEST_PILE) - 1)),
        count,
    )


@register.simple_tag
def icon(name: str) -> SafeString:
    """Draw one of the symbols in icons.svg."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("ui/icons.svg"),
        name,
    )


@register.filter
def as_json(value: object, element: str) -> SafeString:
    """Django's `json_script` in a tenth of the time, for what is drawn with every move."""
    text = msgspec.json.encode(value, enc_hook=str).replace(b"<", rb"\u003C").decode()
    return format_html(
        '<script id="{}" type="application/json">{}</script>', element, SafeString(text)
    )


@register.simple_tag
def qr_code(content: str | segno.QRCode, label: str) -> SafeString:
    code = segno.make_qr(content) if isinstance(content, str) else content
    return format_html(
        '<img class="qr" src="{}" alt="{}">', code.svg_data_uri(scale=8, light="#fff"), label
    )
