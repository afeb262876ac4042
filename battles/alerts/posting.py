"""Encrypting alerts, and posting them to each of a player's browsers."""

import json
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from urllib.parse import urlsplit

import requests
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from battles.alerts.due import STALE_AFTER, Alert
from battles.alerts.keys import private_key
from battles.alerts.services import is_allowed
from battles.models import Subscription

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
AT_ONCE = 16


def post_all(alerts: Iterable[Alert]) -> None:
    """Each is tried once. A subscription that leads nowhere any more is dropped."""
    with ThreadPoolExecutor(AT_ONCE) as threads:
        posts, dead = [], []
        for alert in alerts:
            for each in Subscription.objects.of(alert.player_id):
                if each.device.has_access and is_allowed(each.endpoint, settings.PUSH_SERVICES):
                    posts.append((each, threads.submit(_post, each, alert)))
                else:
                    dead.append(each)
    dead += [each for each, is_alive in posts if not is_alive.result()]
    Subscription.objects.filter(endpoint__in=[each.endpoint for each in dead]).delete()


def _post(subscription: Subscription, alert: Alert) -> bool:
    """False if the service says that the subscription has gone."""
    keys = {"p256dh": subscription.public_key, "auth": subscription.secret}
    try:
        with requests.Session() as session:
            session.max_redirects = 0  # One could lead to any address.
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                json.dumps({"title": alert.title, "body": alert.body, "path": alert.path}),
                vapid_private_key=Vapid(private_key()),
                vapid_claims={"sub": _contact()},
                ttl=int(STALE_AFTER.total_seconds()),
                headers={"Urgency": "high"},  # Or a sleeping phone may get it after the clock.
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except (WebPushException, requests.RequestException) as error:
        status = error.response.status_code if error.response is not None else None
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return False
        # The rest of the address is the player's secret, and the error's text repeats it.
        host = urlsplit(subscription.endpoint).netloc
        logger.warning("%s did not take an alert: %s.", host, status or type(error).__name__)
    return True


def _contact() -> str:
    """Whom a push service can complain to. The library takes only a host with a dot in it."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return f"https://{host if '.' in host else 'localhost'}"
