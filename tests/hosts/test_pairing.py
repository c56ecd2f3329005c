"""Letting tablets in and shutting them out, with loopback addresses standing in for networks."""

import asyncio
import socket
from functools import partial
from types import SimpleNamespace

import pytest
from starlette.responses import Response

from scorekeeper.hosts.served import addresses, network
from scorekeeper.hosts.served.host import ServedHost, Uploads
from scorekeeper.hosts.served.key import AccessKey, Keys
from scorekeeper.hosts.served.pairing import ServedPairing
from scorekeeper.rules.refusal import Refusal
from scorekeeper.ui.app import open_page
from tests.support.headless import Headless
from tests.support.pages import shared_state

# Other systems have only one loopback address.
pytestmark = pytest.mark.linux
WIFI, CABLE = "127.0.0.2", "127.0.0.3"


@pytest.fixture
async def laptop(db, tmp_path, monkeypatch):
    adapters, listings = {WIFI: "Wi-Fi", CABLE: "Ethernet"}, []
    monkeypatch.setattr(addresses, "local_addresses", lambda: listings.append(1) or {**adapters})
    with addresses.listen(addresses.LOOPBACK, 0) as own:
        shared, keys = shared_state(db), Keys(tmp_path)
        lan = network.Network(own.getsockname()[1], None, lambda _: Response("ours"))
        lan.watchers.append(shared.refresh)

        def page(key):
            pairing = ServedPairing(keys, lan, SimpleNamespace(key=key.text), shared.refresh)
            host = ServedHost(pairing, Uploads())
            return Headless(partial(open_page, shared=shared, host=host), "/tablet")

        yield SimpleNamespace(lan=lan, keys=keys, adapters=adapters, listings=listings, page=page)
        await lan.close()


def listening(laptop):
    def answers(address):
        with socket.socket() as probe:
            return probe.connect_ex((address, laptop.lan.port)) == 0

    return [address for address in (WIFI, CABLE) if answers(address)]


async def test_one_button_lets_tablets_in_and_another_shuts_them_out(laptop):
    page, keys, port = laptop.page(laptop.keys.own), laptop.keys, laptop.lan.port
    assert (listening(laptop), laptop.lan.answers_to(WIFI)) == ([], False)
    await page.tap_and_wait("Let tablets in", f"http://{WIFI}:{port}/?key={keys.paired.text}")
    assert listening(laptop) == [WIFI, CABLE]
    assert (laptop.lan.answers_to(WIFI), laptop.lan.answers_to("other.test")) == (True, False)
    assert len(laptop.listings) == 1
    await page.tap("Ethernet")
    qr_code = page.app.host.pairing.qr_code
    assert [control.src for control in page.controls() if hasattr(control, "src")] == [
        qr_code(f"http://{CABLE}:{port}/?key={keys.paired.text}"),
        qr_code(f"http://{CABLE}:{port}/watch?key={keys.watching}"),
    ]
    await page.tap_and_wait("Shut tablets out", "Only this computer")
    assert (listening(laptop), laptop.lan.answers_to(WIFI)) == ([], False)


async def test_a_paired_key_can_neither_open_nor_close(laptop):
    page = laptop.page(laptop.keys.paired)
    for is_open in (True, False):
        with pytest.raises(Refusal, match="only the computer"):
            await page.app.host.pairing.set_open(is_open)
        assert laptop.lan.is_open != is_open
        await page.settle()
        assert not {"Let tablets in", "Shut tablets out"} & page.buttons().keys()
        await laptop.lan.open()


async def test_the_code_follows_the_laptop_from_one_network_to_another(laptop, monkeypatch):
    monkeypatch.setattr(network, "SECONDS_BETWEEN_LISTINGS", 0.01)
    laptop.adapters.clear()
    page = laptop.page(laptop.keys.own)
    await page.tap_and_wait("Let tablets in", "This computer is on no network")
    for address in (WIFI, CABLE):
        laptop.adapters.clear()
        laptop.adapters[address] = "Wi-Fi"
        await page.wait_until_it_shows(f"http://{address}")
        assert listening(laptop) == [address]


async def test_a_port_that_is_taken_on_the_network_is_named_and_it_stays_closed(laptop):
    del laptop.adapters[CABLE]
    page = laptop.page(laptop.keys.own)
    with socket.create_server((WIFI, laptop.lan.port)):
        await page.tap_and_wait("Let tablets in", f"Port {laptop.lan.port} is in use")
    assert not laptop.lan.is_open


async def test_renewing_asks_first_and_every_page_then_shows_the_new_code(laptop):
    await laptop.lan.open()
    page, other = laptop.page(laptop.keys.own), laptop.page(laptop.keys.own)
    old = laptop.keys.paired.text
    await page.tap("New codes…", "Keep these codes", "New codes…")
    assert laptop.keys.paired.text == old
    await page.tap("Renew the key")
    await asyncio.gather(page.settle(), other.settle())
    for each in (page, other):
        assert (each.shows(old), each.shows(laptop.keys.paired.text)) == (False, True)


async def test_a_confined_app_neither_offers_to_open_nor_opens(laptop):
    laptop.lan.is_confined = True
    page = laptop.page(laptop.keys.own)
    with pytest.raises(Refusal, match=r"127\.0\.0\.1 only"):
        await page.app.host.pairing.set_open(True)
    await page.settle()
    assert (listening(laptop), laptop.listings) == ([], [])
    assert "Let tablets in" not in page.buttons()


def test_a_new_key_has_no_letters_that_look_alike(tmp_path):
    key = AccessKey(tmp_path / "key").text
    assert len(key) == 26 and key == key.lower() and not set(key) & set("il1o0")
