"""What programs send."""

from msgspec import Raw, Struct


class ActionRequest(Struct):
    number: int  # Of the frame that it answers.
    action: Raw  # `play.act` reads it, as only the battle knows its game.
