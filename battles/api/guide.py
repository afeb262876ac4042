"""The API described: for people, for tools, and by a bot to start from."""

import json
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from battles.api.errors import endpoint
from battles.api.openapi import REFUSALS, description
from battles.api.schemas import Schema


class Call(NamedTuple):
    method: str
    path: str
    operation: Schema
    sends: str
    example: str
    gets: str


class Field(NamedTuple):
    name: str
    type: str
    is_optional: bool


class Type(NamedTuple):
    name: str
    text: str
    shape: str  # Of anything but an object, which has fields.
    fields: list[Field]


@endpoint("GET")
def page(request: HttpRequest) -> HttpResponse:
    paths, schemas = description()["paths"], description()["components"]["schemas"]
    context = {
        "bot": _bot_source(),
        "calls": [
            _call(method, path, paths[path][method]) for path in paths for method in paths[path]
        ],
        "refusals": REFUSALS,
        "types": [_type(name, schema) for name, schema in schemas.items()],
    }
    return render(request, "battles/api/guide.html", context)


@endpoint("GET")
def openapi_json(request: HttpRequest) -> HttpResponse:
    return JsonResponse(description())


@endpoint("GET")
def example_bot(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_bot_source(), content_type="text/plain; charset=utf-8")


def _bot_source() -> str:
    return render_to_string("battles/api/bot.py")


def _call(method: str, path: str, operation: Schema) -> Call:
    success = next(iter(operation["responses"].values()))
    [answer] = success["content"].values()
    gets = _in_html(answer["schema"].get("properties", {}).get("data", answer["schema"]))
    if "requestBody" not in operation:
        return Call(method.upper(), path, operation, "", "", gets)
    [body] = operation["requestBody"]["content"].values()
    example = json.dumps(body["example"])
    return Call(method.upper(), path, operation, _in_html(body["schema"]), example, gets)


def _type(name: str, schema: Schema) -> Type:
    fields = [
        Field(key, _in_html(value), key not in schema.get("required", ()))
        for key, value in schema.get("properties", {}).items()
    ]
    return Type(name, schema.get("description", ""), "" if fields else _in_html(schema), fields)


def _in_html(schema: Schema) -> SafeString:
    """A schema in a line, much as TypeScript would write it, with links to the named types."""
    match schema:
        case {"$ref": reference}:
            return format_html('<a href="#{0}">{0}</a>', reference.rpartition("/")[2])
        case {"contentSchema": content}:
            return _in_html(content)
        case {"anyOf": kinds}:
            return _joined(" | ", [_in_html(kind) for kind in kinds])
        case {"const": value}:
            return format_html("{}", json.dumps(value))
        case {"enum": values}:
            return format_html("{}", " | ".join(map(json.dumps, values)))
        case {"prefixItems": places}:
            titled = [_labelled(place.get("title"), place) for place in places]
            return format_html("[{}]", _joined(", ", titled))
        case {"items": dict(item)}:
            return format_html("list of ({})" if "anyOf" in item else "list of {}", _in_html(item))
        case {"properties": fields}:
            return format_html(
                "{{{}}}", _joined(", ", [_labelled(*each) for each in fields.items()])
            )
        case {"additionalProperties": dict(value)}:
            return format_html("{{name: {}}}", _in_html(value))
    return format_html("{}", schema.get("type", "anything"))


def _labelled(label: str | None, schema: Schema) -> SafeString:
    return format_html("{}: {}", label, _in_html(schema)) if label else _in_html(schema)


def _joined(separator: str, parts: list[SafeString]) -> SafeString:
    return mark_safe(separator.join(parts))
