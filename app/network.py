"""Where this machine can be reached, and who is near it."""

import re
import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from app.settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
# By its name on Linux and macOS, or by its description on Windows.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|tailscale|zerotier",
    re.IGNORECASE,
)
# What a home router or mDNS adds to a machine's name. Nobody can register a domain under these.
LOCAL_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that phones most likely reach first."""
    found = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    ranked = sorted(found, key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168.")))
    return [str(address) for _, address in ranked if not (address.is_loopback or address.is_link_local)]


def server_urls(settings: Settings) -> list[str]:
    """The addresses to give to the table, the best first."""
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    hosts = (lan_addresses() or ["localhost"]) if settings.host in EVERY_INTERFACE else [settings.host]
    return [_url(host, settings.port) for host in hosts]


def own_url(settings: Settings) -> str:
    """Where this machine reaches its own server, on any network or none."""
    is_local = settings.host in (*EVERY_INTERFACE, "127.0.0.1")
    return _url("localhost" if is_local else settings.host, settings.port)


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def own_names(settings: Settings) -> frozenset[str]:
    machine = socket.gethostname()
    names = ["localhost", machine, settings.host, urlsplit(settings.public_url or "").hostname or machine]
    names += [machine.partition(".")[0] + domain for domain in LOCAL_DOMAINS]
    return frozenset(name.lower() for name in names)


def is_served(host: str, names: frozenset[str]) -> bool:
    """By a request's Host. Any other name could be a web page's own, pointed at this machine."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name.removesuffix(".") in names or bool(ip_address(name))
    except ValueError:
        return False


def is_private(address: str) -> bool:
    """Whether an address belongs to a home or club network, or to this machine."""
    try:
        return ip_address(address).is_private
    except ValueError:
        return False
