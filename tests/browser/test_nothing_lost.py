import re

from playwright.sync_api import expect

from scorekeeper.hosts.served.key import Keys
from tests.support.games import FOUR, nomination, with_bids
from tests.support.relay import Relay
from tests.support.scoring import game_in
from tests.support.server import COMMAND_WITH_WIFI
from tests.support.tablet import PORTRAIT, starting

CATS_TURN = "Cat to bid"
PAIRED = ("--host", "127.0.0.2")


def test_turning_reloading_and_killing_come_back_to_the_same_entry(serve, visit):
    server = serve()
    tablet = visit(server.url)
    tablet.start("Nomination Whist", FOUR)
    tablet.tap("Take the bids", "Ann bids 1", "Bob bids 0")
    tablet.sees(CATS_TURN)
    tablet.resize(PORTRAIT)
    tablet.sees(CATS_TURN)
    tablet.reload()
    tablet.sees(CATS_TURN)
    server.kill()
    expect(tablet.text("Connection lost")).to_be_visible()
    with tablet.page.expect_navigation():
        server.start()
    tablet.wake()
    tablet.sees(CATS_TURN)
    tablet.offers("Undo Bob’s bid")
    assert server.key not in tablet.page.url


def test_back_leads_home_with_the_game_on_top(serve, visit):
    tablet = visit(serve(nomination(players=("Eve", "Fay"))).url)
    tablet.start("Nomination Whist", FOUR)
    tablet.page.wait_for_url(re.compile("#/game/"))
    tablet.page.go_back()
    expect(tablet.button(starting("Resume"))).to_have_accessible_name(re.compile("Ann"))


def test_a_stale_address_leads_home_with_a_message(serve, visit):
    server = serve()
    tablet = visit(server.url.replace("/?", "/game/long-gone?"))
    tablet.sees("There is no such game here.")
    tablet.offers("New Bid Whist game")


def test_two_pages_stay_in_step(serve, visit):
    url = f"{serve(nomination()).url}#/game/game-0"
    one, other = visit(url), visit(url)
    one.tap("Take the bids", "Ann bids 1")
    other.offers("Undo Ann’s bid")
    other.tap("Bob bids 0")
    one.sees(CATS_TURN)


def test_a_cut_link_covers_the_pad_and_mends_by_itself(serve, visit, laptop_name):
    server = serve(with_bids(nomination(), 1), options=PAIRED)
    with Relay("127.0.0.2", server.port, delay=0.075) as relay:
        tablet = visit(f"http://{laptop_name}:{relay.port}/?key={server.key}#/game/game-0")
        tablet.tap("Bob bids 0")
        tablet.sees(CATS_TURN)
        spot = tablet.spot("Cat bids 1")
        relay.cut = True
        expect(tablet.text("Connection lost")).to_be_visible()
        tablet.page.touchscreen.tap(*spot)
        relay.cut = False
        expect(tablet.text("Connection lost")).to_be_hidden()
        tablet.catch_up()
    assert game_in(server).rounds[0].bids == (1, 0, None, None)


def test_renewing_the_key_shuts_out_every_device_but_the_computer(serve, visit):
    server = serve(options=PAIRED)
    keys = Keys(server.folder)
    paired = f"http://{server.network_address}/?key={keys.paired.text}"
    tablet, other, computer = visit(f"{paired}#/tablet"), visit(paired), visit(server.url)
    (watcher := other.page.context.new_page()).goto(
        f"http://{server.network_address}/watch?key={keys.watching}"
    )
    with tablet.page.expect_navigation(url=re.compile("key=")):
        tablet.tap("New codes…", "Renew the key")
    other.sees("This device needs the key")
    expect(watcher.get_by_text("Scan the new code to watch")).to_be_visible()
    computer.tap(starting("History"))
    computer.offers("Leaderboard")
    tablet.wake()
    tablet.offers("New codes…")


def test_a_tablet_is_let_in_shut_out_and_comes_back_by_itself(serve, visit):
    server = serve(nomination(), command=COMMAND_WITH_WIFI)
    computer = visit(f"{server.url}#/tablet")
    computer.tap("Let tablets in")
    computer.offers("Shut tablets out")
    key = Keys(server.folder).paired.text
    tablet = visit(f"http://{server.network_address}/?key={key}#/game/game-0")
    tablet.tap("Take the bids", "Ann bids 1", "Bob bids 0")
    tablet.sees(CATS_TURN)
    computer.tap("Shut tablets out")
    expect(tablet.text("Connection lost")).to_be_visible()
    with tablet.page.expect_navigation():
        computer.tap("Let tablets in")
    tablet.wake()
    tablet.sees(CATS_TURN)
    server.kill()
    with computer.page.expect_navigation():
        server.start()
    computer.wake()
    computer.offers("Let tablets in")


def test_back_closes_the_rules_and_never_opens_them_again(serve, visit):
    tablet = visit(serve().url)
    tablet.seat("Nomination Whist", ["Ann", "Bob"])
    for close in (tablet.page.go_back, lambda: tablet.tap("Done")):
        tablet.tap("Other rules")
        tablet.page.wait_for_url(re.compile("rules$"))
        close()
        tablet.offers("Bob’s seat")
        tablet.page.wait_for_url(re.compile("whist$"))
    tablet.tap("Start game")
    tablet.page.wait_for_url(re.compile("/game/"))
    tablet.page.go_back()
    tablet.offers("New Bid Whist game")
