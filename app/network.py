"""Where this machine can be reached, and who is near it."""

from ipaddress import IPv4Address, ip_address

import ifaddr

from app.settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "utun",
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that phones most likely reach first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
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
    return [f"http://{f'[{host}]' if ':' in host else host}:{settings.port}" for host in hosts]


def is_private(address: str) -> bool:
    """Whether an address belongs to a home or club network, or to this machine."""
    try:
        return ip_address(address).is_private
    except ValueError:
        return False
