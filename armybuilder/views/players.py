"""Being somebody: a name, an optional account, and a second device."""

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from armybuilder.forms.players import NameForm, NewPasswordForm, SignInForm
from armybuilder.models import Player
from armybuilder.players import devices, identity
from armybuilder.players.rate_limits import rate_limited

limit_sign_ins = rate_limited("tries at a password", per_minute=10)
limit_new_players = rate_limited("new players", per_minute=30)
page_with_form = require_http_methods(["GET", "HEAD", "POST"])


@page_with_form
@limit_new_players
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = identity.current_player(request)
    form = NameForm(request.POST or None, initial={"name": player.name if player else ""})
    if form.is_valid():
        with transaction.atomic():
            player = identity.ensure_player(request)
            player.name = form.cleaned_data["name"]
            player.save(update_fields=["name"])
        messages.success(request, "Your name is saved.")
        return redirect("players:me")
    context: dict[str, object] = {
        "form": form,
        "player": player,
        "diet": identity.current_diet(request),
    }
    if player:
        context["this_device"], context["other_devices"] = devices.of(request, player)
    return render(request, "armybuilder/players/me.html", context)


@page_with_form
@limit_new_players
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        if request.method != "POST":
            return render(request, "armybuilder/players/signed_in.html")
        messages.info(request, f"You are signed in as {request.user}, so no account was made.")
        return redirect("players:me")
    guest = identity.current_player(request)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if form.is_valid() and _make_account(request, form, guest):
        holding = ", with all that you had as a guest" if guest else ""
        messages.success(request, f"Your account is ready{holding}.")
        return redirect("players:me")
    return render(request, "armybuilder/players/sign_up.html", {"form": form})


def _make_account(
    request: HttpRequest, form: "UserCreationForm[User]", guest: Player | None
) -> bool:
    """Make it and sign in, unless another request got there first. The form then says so."""
    user = form.save(commit=False)  # Hashing is slow, so it comes before the lock.
    with transaction.atomic():
        if guest and (owner := identity.ensure_player(request).user):
            form.add_error(None, f"Your things have just joined the account {owner}. Sign in.")
            return False
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:
            form.add_error("username", user.unique_error_message(User, ["username"]))
            return False
        login(request, user)
    return True


class PasswordChangeView(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    form_class = NewPasswordForm
    template_name = "armybuilder/players/password.html"
    success_url = reverse_lazy("players:me")
    success_message = "Your password is changed."


sign_in = limit_sign_ins(
    auth_views.LoginView.as_view(
        template_name="armybuilder/players/sign_in.html", form_class=SignInForm
    )
)
sign_out = auth_views.LogoutView.as_view()
change_password = limit_sign_ins(PasswordChangeView.as_view())


@require_POST
@limit_new_players
@never_cache
def new_device_link(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        messages.info(request, "You have an account, so sign in on the other device.")
        return redirect("players:me")
    is_new = identity.current_player(request) is None
    with transaction.atomic():
        player = identity.ensure_player(request)
        if not is_new and not devices.note_visit(request, player):
            raise identity.PlayerGone
        player.issue_device_link()
    return render(request, "armybuilder/players/device_link.html", {"token": player.device_link})


@page_with_form
@never_cache
def device_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, so that a chat app's preview cannot use it up."""
    linked = Player.objects.with_device_link(token)
    guest = linked.first()
    if guest and request.method != "POST":
        return render(request, "armybuilder/players/device_arrival.html", {"guest": guest})
    # Of two who race for the link, only one updates the row.
    if guest and linked.update(device_link="", device_link_expires=None):
        logout(request)
        identity.switch_to(request, guest)
        messages.success(request, "Your armies and battles are now on this device too.")
    else:
        messages.error(request, "That link is used or has expired. Make another on your device.")
    return redirect("players:me")
