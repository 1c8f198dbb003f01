import socket
from ipaddress import ip_address
from types import SimpleNamespace

import psutil
import pytest

from webapp.network import local_address, public_host


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlp3s0": "192.168.1.20"}, "192.168.1.20"),
        ({"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en0": "10.0.0.7"}, "10.0.0.7"),
        (
            {"vEthernet (WSL)": "172.20.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"},
            "10.0.0.7",
        ),
        ({"unplugged": "192.168.0.5", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"eth0": "100.64.0.9", "eth1": "192.168.1.20"}, "192.168.1.20"),
        ({"virbr0": "192.168.122.1", "eth0": "100.64.0.9"}, "100.64.0.9"),
        ({"vEthernet (External)": "192.168.1.20"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_address_for_phones_is_on_a_real_connected_interface(monkeypatch, interfaces, expected):
    hardware = SimpleNamespace(family=psutil.AF_LINK, address="00:00:5e:00:53:01")
    addresses = {
        name: [hardware, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    assert public_host(ip_address("0.0.0.0")) == expected


@pytest.mark.parametrize(
    ("host", "expected"),
    [("127.0.0.1", None), ("::1", None), ("10.0.0.7", "10.0.0.7"), ("fd00::7", "[fd00::7]")],
)
def test_a_chosen_address_is_public_unless_it_is_loopback(host, expected):
    assert public_host(ip_address(host)) == expected


@pytest.mark.parametrize(
    ("host", "local"), [("0.0.0.0", "127.0.0.1"), ("::", "::1"), ("10.0.0.7", "10.0.0.7")]
)
def test_the_local_browser_gets_an_address_that_it_can_open(host, local):
    assert local_address(ip_address(host)) == ip_address(local)
