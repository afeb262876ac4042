"""Most of a table looks the same after a move as before it, and need not be rendered again."""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

register = template.Library()

MOST_REMEMBERED = 2_000  # By each block.


class RememberNode(template.Node):
    def __init__(self, inputs: list[FilterExpression], nodelist: NodeList) -> None:
        self.inputs = inputs
        self.nodelist = nodelist
        self.rendered: dict[str, str] = {}

    def render(self, context: template.Context) -> str:
        key = repr([each.resolve(context) for each in self.inputs])
        if (text := self.rendered.get(key)) is None:
            if len(self.rendered) >= MOST_REMEMBERED:
                self.rendered.clear()
            text = self.rendered[key] = self.nodelist.render(context)
        return text


@register.tag
def remember(parser: Parser, token: Token) -> RememberNode:
    """`{% remember a b %}…{% endremember %}`, for a block that depends on those values alone.

    They must be plain data, whose `repr` says everything. Django's `{% cache %}` would do, but
    hashes and pickles, which for a block this small costs much of what it saves.
    """
    inputs = [parser.compile_filter(name) for name in token.split_contents()[1:]]
    nodelist = parser.parse(("endremember",))
    parser.delete_first_token()
    return RememberNode(inputs, nodelist)
