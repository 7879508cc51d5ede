"""Which endpoints the server will call. All of this is pure: nothing is resolved or opened."""

from ipaddress import IPv6Address, ip_address, ip_network

import pytest

from gothi_notifications.guard import Endpoint, Forbidden, check, is_public

PUBLIC = ["8.8.8.8", "142.250.1.1", "2a00:1450:4001::1", "64:ff9b::808:808"]
PRIVATE_V4 = [
    *("0.0.0.0", "0.1.2.3", "127.0.0.1", "127.255.0.9", "10.0.0.1", "172.16.0.1", "192.168.1.1"),
    *("100.64.0.1", "100.100.100.200", "169.254.169.254", "168.63.129.16", "192.0.0.192"),
    *("192.0.2.1", "192.88.99.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
]
PRIVATE_V6 = [
    *("::", "::1", "fe80::1", "fec0::1", "fc00::1", "fd00:ec2::254", "ff02::1", "ff0e::1"),
    *("2001:db8::1", "3fff::1", "100::1", "64:ff9b:1::808:808", "2a00:1450::1%eth0"),
    "2001:0:4136:e378:8000:63bf:80ff:fffe",
]


def test_only_a_public_address_is_public():
    assert [it for it in PUBLIC + PRIVATE_V4 + PRIVATE_V6 if is_public(ip_address(it))] == PUBLIC


def test_no_private_address_becomes_public_inside_an_ipv6_one():
    for private in PRIVATE_V4:
        sixes = [f"{it}{private}" for it in ("::ffff:", "::", "::ffff:0:", "64:ff9b::")]
        six_to_four = IPv6Address(0x2002 << 112 | int(ip_address(private)) << 80 | 1)
        assert not any(map(is_public, [*map(ip_address, sixes), six_to_four])), private


def test_an_endpoint_is_plain_https_with_no_credentials_and_no_odd_number_for_a_host():
    hosts = ["2130706433", "0x7f000001", "0x7f.1", "0177.0.0.1", "127.1", "0", "1.2.3.4.5"]
    hosts += ["127.0.0.1.", "\uff11\uff12\uff17.0.0.1", "%31%32%37.0.0.1", "\u017f.test", ""]
    hosts += ["a:b@push.test", "push.test@a.test", "a.test\\@push.test", "push.test#@a.test"]
    hosts += ["[::1%25lo]", "[1.2.3.4]", "[:::]", "push.test:0", "push.test:65536", "a..test"]
    urls = ["http://push.test/", "file:///x", "//push.test/", " https://push.test/"]
    urls += ["https://push.test/a b", "https://push.test/\r\nHost: a", "https://push.test/\n"]
    for url in [*urls, *(f"https://{host}/x" for host in hosts)]:
        with pytest.raises(Forbidden):
            Endpoint.parse(url)


@pytest.mark.parametrize(
    ("url", "authority", "path"),
    [
        ("https://FCM.example.com/send/aB:c-d_E", "fcm.example.com", "/send/aB:c-d_E"),
        ("https://w2.example.com:443/w/?token=B%2b%3d", "w2.example.com", "/w/?token=B%2b%3d"),
        ("https://[2A00:0::1]:8443", "[2a00::1]:8443", "/"),
    ],
)
def test_the_endpoints_that_browsers_give_are_read(url, authority, path):
    endpoint = Endpoint.parse(url)
    assert (endpoint.authority, endpoint.path) == (authority, path)


def test_every_address_must_be_public_at_port_443_or_in_an_allowed_network():
    public, private, allowed = (
        ip_address(PUBLIC[0]),
        ip_address("10.1.0.1"),
        ip_network("10.1.0.0/16"),
    )
    check([public], 443, [])
    check([private], 8443, [allowed])
    for addresses, port, networks in (
        ([public, private], 443, []),
        ([public], 25, [allowed]),
        ([ip_address("10.2.0.1")], 443, [allowed]),
        ([ip_address("::ffff:10.1.0.1")], 443, [allowed]),
    ):
        with pytest.raises(Forbidden):
            check(addresses, port, networks)
