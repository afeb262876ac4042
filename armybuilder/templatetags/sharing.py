from urllib.parse import urlsplit

import segno
from django import template
from django.template import RequestContext
from django.utils.safestring import SafeString, mark_safe

from armybuilder import links

register = template.Library()


@register.simple_tag(takes_context=True)
def public_link(context: RequestContext, path: str) -> str:
    return links.public_link(context["request"], path)


@register.filter
def is_local_link(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")


@register.simple_tag
def qr_code(link: str) -> SafeString:
    code = segno.make(link, micro=False)
    svg = code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title="QR code")
    return mark_safe(svg)
