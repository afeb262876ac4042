"""Storing a snack that a player typed or weighed, once, however often its form is sent.

Each drawing of a form has its own `draft` key. Sent again under the same name, it means the same
snack; under another name, the player went Back to type the next one.
"""

from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from armybuilder.models import Player, Snack
from armybuilder.rules.labels.label import Label
from armybuilder.rules.plain_text import one_line
from armybuilder.tokens import TOKEN_LENGTH, new_token


def saved_from(sent: QueryDict, player: Player | None) -> Snack | None:
    """The snack that this form has already made."""
    if player is None or not sent.get("draft"):
        return None
    return player.snacks.filter(token=_token(sent, player)).first()


def snack_for(sent: QueryDict, player: Player, label: Label) -> Snack:
    """The snack that this form made, or one with just this label, or else a new, unsaved one."""
    new = Snack.from_label(label, player, token=_token(sent, player))
    stored = Snack.objects.with_known_allergens([label])
    identical = (snack for snack in player.snacks.filter(words=new.words) if snack.label in stored)
    return saved_from(sent, player) or next(identical, new)


def _token(sent: QueryDict, player: Player) -> str:
    if not sent.get("draft"):
        return new_token()
    parts = [one_line(sent.get(name, "")).casefold() for name in ("draft", "name", "brand")]
    digest = salted_hmac(__name__, repr([player.pk, *parts]), algorithm="sha256").digest()
    return urlsafe_base64_encode(digest)[:TOKEN_LENGTH]
