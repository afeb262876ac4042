from django import forms
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.auth.models import User

from armybuilder.rules.limits import MAX_NAME_LENGTH


class NameForm(forms.Form):
    name = forms.CharField(label="My name at the table", max_length=MAX_NAME_LENGTH, required=False)


class SignInForm(AuthenticationForm):
    """Forgives the capital that a phone's keyboard adds."""

    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That username and password do not match an account.",
    }

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        known = User.objects.filter(username__iexact=typed).values_list("username", flat=True)
        return typed if typed in known or not known else known[0]


class NewPasswordForm(PasswordChangeForm):
    def save(self, commit: bool = True) -> User:
        user: User = super().save(commit=False)
        if commit:  # A whole save would bring back an account that was deleted meanwhile.
            user.save(update_fields=["password"])
        return user
