"""What a browser sends to turn alerts on."""

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.conf import settings
from django.utils.http import urlsafe_base64_decode

from battles.alerts.services import is_allowed
from battles.models.subscription import MAX_ENDPOINT_LENGTH

BAD_KEYS = "This browser's keys for alerts cannot be read."


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=MAX_ENDPOINT_LENGTH)
    public_key = forms.RegexField(r"^[A-Za-z0-9_-]{87}=?\Z", error_messages={"invalid": BAD_KEYS})
    secret = forms.RegexField(r"^[A-Za-z0-9_-]{22}(==)?\Z", error_messages={"invalid": BAD_KEYS})

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_allowed(endpoint, settings.PUSH_SERVICES):
            raise forms.ValidationError(
                "This server does not know this browser's push service. Its operator can list it."
            )
        return endpoint

    def clean_public_key(self) -> str:
        key: str = self.cleaned_data["public_key"]
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(key))
        except ValueError:
            raise forms.ValidationError(BAD_KEYS) from None
        return key
