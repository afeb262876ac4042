from django import template

from armybuilder.rules.limits import MAX_BAGFUL, MAX_JPEG_BYTES
from armybuilder.snacks.photos.opening import TOO_LARGE
from armybuilder.snacks.photos.panels import HOW_TO_INSTALL, can_read_panels

register = template.Library()


@register.simple_tag
def photo_limits() -> dict[str, object]:
    return {"bytes": MAX_JPEG_BYTES, "refusal": TOO_LARGE, "bagful": MAX_BAGFUL}


@register.simple_tag
def why_panels_are_not_read() -> str:
    return "" if can_read_panels() else HOW_TO_INSTALL
