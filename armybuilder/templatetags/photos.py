from django import template

from armybuilder.rules.limits import MAX_BAGFUL, MAX_PHOTO_BYTES
from armybuilder.snacks.photos.panels import HOW_TO_INSTALL, can_read_panels

register = template.Library()


@register.simple_tag
def photo_limits() -> dict[str, int]:
    return {"bytes": MAX_PHOTO_BYTES, "bagful": MAX_BAGFUL}


@register.simple_tag
def why_panels_are_not_read() -> str:
    return "" if can_read_panels() else HOW_TO_INSTALL
