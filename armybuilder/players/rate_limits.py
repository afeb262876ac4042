"""Rate limits for views."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from armybuilder.models import Throttle

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponseBase]


def rate_limited(what: str, *, per_minute: int) -> Callable[[View[P]], View[P]]:
    """Refuse POSTs past `per_minute` from one address. `what` is plural: "new armies"."""

    def decorator(view: View[P]) -> View[P]:
        @wraps(view)
        def limited(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
            if request.method == "POST":
                key = f"{what}:{request.META.get('REMOTE_ADDR', '')}"
                if wait := math.ceil(Throttle.objects.take(key, limit=per_minute, seconds=60)):
                    context = {"what": what, "per_minute": per_minute, "wait": wait}
                    response = render(request, "429.html", context, status=429)
                    response["Retry-After"] = wait
                    return response
            return view(request, *args, **kwargs)

        return limited

    return decorator
