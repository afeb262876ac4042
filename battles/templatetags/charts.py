from django import template

register = template.Library()


@register.filter
def as_share(amount: float, whole: float = 1) -> str:
    """A percentage to two places, which also serves as a length in an SVG chart."""
    return f"{amount / whole:.2%}"
