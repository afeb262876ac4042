"""Middleware that puts probe.js first in every page, since WebKit's driver cannot."""

from pathlib import Path

from django.http import HttpResponse

SCRIPT = Path(__file__).with_name("probe.js").read_text()


def add_probe(get_response):
    def middleware(request):
        if request.path == "/probe.js":
            return HttpResponse(SCRIPT, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            tag = b'<script src="/probe.js"></script>'
            response.content = response.content.replace(b"<head>", b"<head>" + tag, 1)
        return response

    return middleware
