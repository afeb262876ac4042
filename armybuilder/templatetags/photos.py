from django import template

from armybuilder.rules.limits import MAX_BAGFUL, MAX_PHOTO_BYTES

register = template.Library()


@register.simple_tag
def photo_limits() -> dict[str, int]:
    return {"bytes": MAX_PHOTO_BYTES, "bagful": MAX_BAGFUL}
