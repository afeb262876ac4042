"""Limits on how often one address may do a thing."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from armybuilder.models import Throttle
from armybuilder.rules.wording import counted

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]


@dataclass(frozen=True)
class RateLimit:
    what: str  # Plural: "new armies". Limits on the same thing share one count.
    per_minute: int  # Before the operator's `WARMUNCHIES_RATE_FACTOR`.

    @property
    def allowed(self) -> int:
        return max(1, round(self.per_minute * settings.RATE_FACTOR))

    def take(self, request: HttpRequest) -> int:
        """Count a request. Gives 0, or the seconds for which its address must wait."""
        key = f"{self.what}:{request.META.get('REMOTE_ADDR', '')}"
        return math.ceil(Throttle.objects.take(key, limit=self.allowed, seconds=60))

    def refusal(self, wait: int) -> str:
        return (
            f"The limit is {self.allowed} {self.what} a minute. "
            f"Try again in {counted(wait, 'second')}."
        )

    def on_posts(self, view: View[P]) -> View[P]:
        """A decorator for the view of a page."""

        @wraps(view)
        def limited(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            if request.method == "POST" and (wait := self.take(request)):
                response = render(request, "429.html", {"why": self.refusal(wait)}, status=429)
                response["Retry-After"] = wait
                return response
            return view(request, *args, **kwargs)

        return limited


def rate_limited(what: str, *, per_minute: int) -> Callable[[View[P]], View[P]]:
    return RateLimit(what, per_minute).on_posts
