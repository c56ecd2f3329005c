"""Eleven people, one table and a phone."""

from playwright.sync_api import expect

from scorekeeper.hosts.served.key import Keys
from tests.support.games import FOUR
from tests.support.tablet import PHONE, starting


def test_an_evening_of_eleven_people(serve, visit):
    server = serve()
    phone = visit(server.url, PHONE)
    watcher = phone.page.context.browser.new_page()
    watcher.goto(f"http://{server.address}/watch?key={Keys(server.folder).watching}")

    def tap(*names):
        for name in names:
            phone.tap(starting(name))
            phone.catch_up()

    def arrive(*names):
        tap("Someone arrived")
        for name in names:
            phone.type("Someone new", name)
            tap("Add them")
        tap("Put on the list")

    def win(bidder):
        tap(
            f"{bidder} to speak",
            "Bid 4 uptown",
            "Made 4",
            f"{bidder} to speak",
            "Bid 3 uptown",
            "Made 3",
        )

    def the_board_shows(sides, waiting):
        expect(watcher.locator("article .name")).to_have_text(sides.split(", "))
        expect(watcher.locator("#next li")).to_have_text(waiting.split(", "))

    phone.start("Bid Whist", FOUR)
    tap("Game menu", "Players", "Who’s got next")
    for party in (["Eve", "Fay"], ["Gus"], ["Hana", "Ivo"]):
        arrive(*party)
    tap("Done")
    the_board_shows("Ann & Cat, Bob & Dan", "Eve & Fay, Gus, Hana & Ivo")
    win("Ann")
    arrive("Jon")
    tap("Eve & Fay sit down")
    the_board_shows("Ann & Cat, Eve & Fay", "Gus, Hana & Ivo, Jon, Bob & Dan")

    tap("Ann to speak", "Bid 4 uptown")
    expect(watcher.locator("#headline")).to_have_text("Ann · 4 uptown")
    server.kill()
    with phone.page.expect_navigation():
        server.start()
    phone.wake()
    tap("Made 4", "Cat to speak", "Bid 3 uptown", "Boston")
    phone.sees("2 wins in a row", "Ann & Cat ran a Boston in hand 2")
    phone.offers(starting("1. Gus"))

    # Gus is outside, which nobody notices until he and Jon have been seated.
    tap("Gus & Jon sit down")
    the_board_shows("Ann & Cat, Gus & Jon", "Hana & Ivo, Bob & Dan, Eve & Fay")
    tap("Undo the changeover", "1. Gus", "Move down", "Done")
    the_board_shows("Ann & Cat, Eve & Fay", "Hana & Ivo, Gus, Jon, Bob & Dan")
    tap("Hana & Ivo sit down", "Game menu", "Players", "Who’s got next", "3. Bob & Dan", "Dan left")
    arrive("Kim")
    tap("3. Bob", "Pair with Kim", "Done")
    the_board_shows("Ann & Cat, Hana & Ivo", "Gus, Jon, Eve & Fay, Bob & Kim")
    win("Hana")
    phone.sees("Hana & Ivo win", "Ann & Cat’s run of 2 is over")
    tap("Gus & Jon sit down")
    the_board_shows("Gus & Jon, Hana & Ivo", "Eve & Fay, Bob & Kim, Ann & Cat")
    win("Gus")
    phone.go("/")
    phone.offers("Wins tonight, Ann 2 · Cat 2 · Gus 1 · Hana 1 · Ivo 1 · Jon 1")
    watcher.close()
