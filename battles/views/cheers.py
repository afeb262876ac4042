"""Cheering and taunting at the table."""

from http import HTTPStatus

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from battles.table import cheers
from battles.views.access import begun_battle_or_404, own_seats


@require_POST
def cheer(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = begun_battle_or_404(battle_id)
    seat = own_seats(request, battle)[0]
    if (line := request.POST.get("line", "")) not in cheers.LINES:
        raise BadRequest("That is not one of the cheers.")
    is_said = cheers.say(battle, seat, line)
    return HttpResponse(status=HTTPStatus.NO_CONTENT if is_said else HTTPStatus.TOO_MANY_REQUESTS)
