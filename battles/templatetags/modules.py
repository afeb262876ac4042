from functools import cache
from pathlib import Path

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join

register = template.Library()

STATIC = Path(__file__).parents[1] / "static"


@register.simple_tag
@cache
def preload_modules(folder: str) -> str:
    """Has a browser fetch a folder's scripts at once, and not one level of imports at a time."""
    paths = (path.relative_to(STATIC) for path in sorted((STATIC / folder).rglob("*.js")))
    links = ([static(path.as_posix())] for path in paths)
    return format_html_join("", '<link rel="modulepreload" href="{}">', links)
