"""Only the text of these addresses is looked at. Nothing here opens a connection."""

import pytest

from battles.alerts.services import KNOWN_SERVICES, is_allowed, listed_services


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a1:B-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA==",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2b%2f%3d",
    ],
)
def test_the_browsers_services_are_allowed(endpoint):
    assert is_allowed(endpoint, KNOWN_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.org/x",
        "https://fcm.googleapis.com@example.org/x",
        "https://example.org\\@fcm.googleapis.com/x",
        "https://example.org/.push.apple.com/x",
        "https://example.org#.push.apple.com/x",
        "https://example.org?.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://fcm.googleapis.com/x\r\nHost: example.org",
        "https://localhost/x",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert not is_allowed(endpoint, KNOWN_SERVICES)


def test_an_operator_lists_hosts_as_people_type_them():
    services = listed_services(" Push.Example.org, https://*.example.net/  http://pi.test:8080,")
    assert services == ["https://push.example.org", "https://*.example.net", "http://pi.test:8080"]
    for mistake in ("*", "example.org/push"):
        with pytest.raises(SystemExit, match="hosts with no path"):
            listed_services(mistake)
