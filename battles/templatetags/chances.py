from django import template

from battles.engine.odds.chances import percent

register = template.Library()
register.filter(percent)
