"""Who can reach the server, and by which address."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import NamedTuple, TypeAlias
from urllib.parse import urlsplit

import ifaddr

from dond.rules.message import Message, msg

Ways: TypeAlias = dict[str, Message | str]  # Each URL, with where it comes from.

# Translators: where an address comes from, in place of an adapter's name.
GIVEN = msg("given")

_VIRTUAL = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|^lx[cd]|^cni|podman|^bridge"
    r"|^u?tun|^tap|^wg|wireguard|tailscale|^zt|zerotier|vpn|^ppp|ipsec|nordlynx|bluetooth"
    r"|tunnel|wintun|anyconnect|pangp|fortinet|juniper|sonicwall|zscaler|hamachi|\bwarp\b",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wlan|wi-?fi|wireless|802\.11|^en0$", re.IGNORECASE)
_LIKELY = [ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Address(NamedTuple):
    ip: str
    adapter: Message | str
    driver: str = ""  # Windows has both: "Wi-Fi" by "Realtek RTL8821CE", or a VPN as "Ethernet 2".


def best_first(addresses: Sequence[Address]) -> list[Address]:
    """Phones are on the Wi-Fi, and not on a VPN or inside a container."""

    def doubt(address: Address) -> tuple[bool, bool, int]:
        ip = ip_address(address.ip)
        rank = next((at for at, net in enumerate(_LIKELY) if ip in net), len(_LIKELY))
        names = str(address.adapter), address.driver
        return any(map(_VIRTUAL.search, names)), not any(map(_WIRELESS.search, names)), rank

    usable = (a for a in addresses if not (is_loopback(a.ip) or ip_address(a.ip).is_link_local))
    return sorted(usable, key=doubt)


def interfaces() -> list[Address]:
    """Read from the adapters, with no packet sent."""
    found = [
        Address(each.ip, each.nice_name, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return best_first(found)


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass
class Network:
    host: str | None  # None is this computer alone, until the organiser opens it to the network.
    port: int
    public_url: str | None = None
    given: Sequence[str] = ()  # Addresses to offer in place of the adapters' own.
    opened: Sequence[Address] = ()
    open_up: Callable[[], Awaitable[None]] | None = None
    announce: Callable[[str], None] | None = None  # Shows a link where the server was started.

    @property
    def can_open(self) -> bool:
        """Only a server that was not told where to be is ours to open to the network."""
        return self.host is None and self.public_url is None

    @property
    def public_origin(self) -> str | None:
        if self.public_url is None:
            return None
        parts = urlsplit(self.public_url.lower())
        default = {"http": ":80", "https": ":443"}[parts.scheme]
        return f"{parts.scheme}://{parts.netloc.removesuffix(default)}"

    @property
    def own_url(self) -> str:
        everywhere = self.host in (None, "0.0.0.0", "::")
        return self.url_of("127.0.0.1" if everywhere else str(self.host))

    def url_of(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"

    def candidates(self) -> list[Address]:
        return [Address(ip, GIVEN) for ip in self.given] or interfaces()

    def urls(self) -> Ways:
        """Where phones can go, best first."""
        if self.public_url:
            return {self.public_url: msg("public")}
        if self.host in ("0.0.0.0", "::"):
            addresses = self.candidates()
        elif self.host is None or is_loopback(self.host):
            addresses = [a for a in self.candidates() if a in self.opened] if self.opened else []
        else:
            addresses = [Address(self.host, GIVEN)]
        return {self.url_of(each.ip): each.adapter for each in addresses}

    def who_can_reach(self) -> Message:
        if self.public_url:
            return msg("Anyone who can reach {url} can reach this game.", url=self.public_url)
        if self.urls():
            return msg("Anyone on this computer's network can reach this game.")
        return msg("Only this computer can reach this game.")
