import os
from unittest.mock import patch

import ifaddr
import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from armybuilder.site import addresses, cli
from tests.battles.tables import address, battle_between

SERVE = "armybuilder.site.management.commands.serve"


@pytest.fixture
def home_network(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("name", "description", "ip"),
    [
        ("{1F}", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("{2F}", "Hyper-V Virtual Ethernet Adapter", "192.168.80.3"),
        ("{3F}", "TAP-Windows Adapter V9", "10.0.0.2"),
        ("{4F}", "WireGuard Tunnel", "192.168.2.2"),
        ("{5F}", "An adapter that nobody has heard of", "192.168.137.1"),
        ("bridge100", "bridge100", "192.168.64.2"),
    ],
)
def test_lan_passes_over_a_virtual_adapter(monkeypatch, name, description, ip):
    adapters = [
        ifaddr.Adapter(name, description, [ifaddr.IP(ip, 24, name)]),
        ifaddr.Adapter("{9F}", "Intel(R) Wi-Fi 6 AX201", [ifaddr.IP("10.0.0.7", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_address() == "10.0.0.7"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Snacks.example/ ", "https://snacks.example"),
        ("https://snacks.example:443", "https://snacks.example"),
        ("http://kitchen.local:8000", "http://kitchen.local:8000"),
        ("", ""),
    ],
)
def test_a_public_address_is_read_as_browsers_state_it(typed, origin):
    assert addresses.origin_of(typed) == origin


@pytest.mark.parametrize("typed", ["snacks.example", "ftp://snacks.example", "https://a.example/b"])
def test_a_public_address_that_cannot_work_is_refused(typed):
    with pytest.raises(SystemExit, match="a scheme and a host"):
        addresses.origin_of(typed)


def test_lan_makes_invitations_that_work_on_a_phone(home_network, settings, guest, capsys):
    settings.PUBLIC_URL = ""  # So that the fixture puts back what the command changes.
    with (
        patch(f"{SERVE}.uvicorn.run") as run,
        patch(f"{SERVE}._check_free"),
        patch(f"{SERVE}.prepare_database"),
        patch.object(connection, "close"),
        patch.dict(os.environ),
    ):
        call_command("serve", "--lan")
    printed = capsys.readouterr().out
    assert run.call_args.kwargs["host"] == "0.0.0.0"
    assert "http://192.168.1.20:8000" in printed
    assert "█" in printed

    lobby = guest.get(address("table", battle_between(guest, None)), HTTP_HOST="192.168.1.20:8000")
    assert 'value="http://192.168.1.20:8000/invitations/' in lobby.text


def test_several_workers_on_sqlite_are_refused():
    with (
        patch.object(connection, "vendor", "sqlite"),
        pytest.raises(CommandError, match="PostgreSQL"),
    ):
        call_command("serve", "--workers=2")


@pytest.mark.parametrize(
    ("typed", "run"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["odds", "3", "2"], ["odds", "3", "2"])],
)
def test_the_program_serves_unless_told_otherwise(typed, run):
    with patch("sys.argv", ["warmunchies", *typed]), patch.object(cli, "manage") as manage:
        cli.main()
    manage.assert_called_once_with(["warmunchies", *run])
