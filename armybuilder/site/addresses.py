"""The addresses that a server answers to."""

from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
# How their names begin on Linux and macOS, and words in their descriptions on Windows.
VIRTUAL_ADAPTERS = (
    *("docker", "podman", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "vmnet", "vbox"),
    *("tun", "utun", "tap", "wg", "tailscale", "zt"),
)
VIRTUAL_WORDS = ("virtual", "vpn", "tunnel", "tap-", "wintun", "loopback", "zerotier")


def origin_of(public_url: str) -> str:
    """A public address as browsers state it, or "" where none is set."""
    if not (text := public_url.strip().lower().rstrip("/")):
        return ""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path:
        raise SystemExit(
            "WARMUNCHIES_PUBLIC_URL must be a scheme and a host, such as "
            f"https://snacks.example.org, not {public_url!r}."
        )
    return text.removesuffix(":443" if parts.scheme == "https" else ":80")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def allowed_hosts(origin: str) -> list[str]:
    host = urlsplit(origin).hostname
    return [*LOOPBACK_HOSTS, in_url(host)] if host else [*LOOPBACK_HOSTS]


def lan_address() -> str | None:
    """This machine's likeliest address on a home network."""
    candidates = [
        # A machine is number 1 on the networks that it makes itself; at home, the router is.
        (_is_virtual(adapter), ip.ip.endswith(".1"), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return min(candidates)[-1] if candidates else None


def _is_virtual(adapter: ifaddr.Adapter) -> bool:
    description = adapter.nice_name.lower()
    return adapter.name.startswith(VIRTUAL_ADAPTERS) or any(
        word in description for word in VIRTUAL_WORDS
    )
