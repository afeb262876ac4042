"""Pages that belong to neither app, or to both."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from armybuilder.players import identity
from armybuilder.site import personal_data


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Only the home page and the rules are for search engines; the rest is somebody's link."""
    lines = ["User-agent: *", "Allow: /$", "Allow: /rules/", "Allow: /static/", "Disallow: /", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")


@require_safe
@never_cache
def download_my_data(request: HttpRequest) -> HttpResponse:
    if (player := identity.current_player(request)) is None:
        messages.info(request, "Nothing is stored about you.")
        return redirect("players:me")
    disposition = {"Content-Disposition": 'attachment; filename="warmunchies-data.json"'}
    return JsonResponse(personal_data.export(player), headers=disposition)


@require_http_methods(["GET", "HEAD", "POST"])
def delete_my_data(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request)
    if request.method != "POST":
        return render(request, "armybuilder/players/delete.html", {"player": player})
    # The page names whom it was drawn for, since another tab may have signed in as somebody else.
    is_meant = player is not None and request.POST.get("player") in (None, str(player.pk))
    if not (player and is_meant and personal_data.erase(player)):
        messages.error(
            request,
            "Nothing was deleted: this browser has signed in or out since that page was opened. "
            "Check who you are here, then try again.",
        )
        return redirect("players:me")
    response = redirect("home")
    identity.forget(request, response)
    messages.success(request, "Your data is deleted.")
    return response
