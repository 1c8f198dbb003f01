"""The address by which other devices reach this machine, read from its interfaces."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address

import psutil

Address = IPv4Address | IPv6Address

# Bridges, tunnels and adapters of containers, virtual machines and VPNs, on all three systems.
VIRTUAL_INTERFACE = re.compile(
    r"^(docker|podman|br-|bridge|virbr|lx[cd]|cni|flannel|veth|vbox|u?tun|tap|wg|zt|ppp|awdl|llw)"
    r"|virtual|vmnet|vmware|vpn|tailscale|zerotier|wireguard|hamachi|bluetooth",
    re.IGNORECASE,
)
# Windows calls VirtualBox's adapter just "Ethernet 2", but its default address gives it away.
VIRTUALBOX_HOST = IPv4Address("192.168.56.1")


def public_host(listening_on: Address) -> str | None:
    """The host to put in a link for students' phones, if they can reach the server at all."""
    if listening_on.is_loopback:
        return None
    address = _best_address() if listening_on.is_unspecified else listening_on
    return url_host(address) if address else None


def local_address(listening_on: Address) -> Address:
    """Where this machine's own browser finds the server."""
    if not listening_on.is_unspecified:
        return listening_on
    return IPv4Address("127.0.0.1") if listening_on.version == 4 else IPv6Address("::1")


def url_host(address: Address) -> str:
    return f"[{address}]" if address.version == 6 else str(address)


def _best_address() -> IPv4Address | None:
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = {
        IPv4Address(entry.address): name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    }

    def drawbacks(address: IPv4Address) -> tuple[bool, bool]:
        virtual = address == VIRTUALBOX_HOST or bool(VIRTUAL_INTERFACE.search(found[address]))
        return virtual, not address.is_private

    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    return min(usable, key=drawbacks, default=None)
