from django import template

from battles.ladder.progress import result_of

register = template.Library()
register.simple_tag(result_of, name="ladder_result")
