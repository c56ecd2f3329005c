import re

from scorekeeper.rules.mishaps import finish_here
from scorekeeper.rules.nomination.changes import change_players
from scorekeeper.ui.wording import outcome
from tests.support.games import FOUR, NAMES, nomination, played
from tests.support.scoring import enter_round, game_in, sees_totals
from tests.support.tablet import PORTRAIT, starting


def test_nomination_whist_from_first_deal_to_rematch(serve, visit, dice):
    server, names = serve(), ("Zoë", "Ольга", "李雷", "Sam 🎲")
    tablet = visit(server.url)
    tablet.start("Nomination Whist", names)
    game = played(game_in(server), dice)
    for index in range(17):
        enter_round(tablet, game, index)
    tablet.sees(outcome(game))
    assert game_in(server) == game

    winner = game.rounds[0].tricks.index(1)
    tablet.tap(starting("Round 1,"), f"{names[winner]} won 0", f"{names[winner - 1]} won 1", "Save")
    tablet.offers("Undo the correction of round 1")
    assert game_in(server).rounds[0].tricks[winner - 1] == 1
    sees_totals(tablet, game_in(server))

    tablet.tap("Rematch")
    tablet.sees("Round 1 of 17", "Ольга bids first")
    assert {url.split("/")[2] for url in tablet.requests if url.startswith("http")} == {
        server.address
    }
    assert {"cjk.woff2", "emoji.woff2"} <= {url.split("/")[-1] for url in tablet.requests}


def test_bid_whist_with_an_auction_a_throw_in_a_set_and_a_boston(serve, visit):
    tablet = visit(serve().url)
    tablet.start("Bid Whist", FOUR)
    tablet.tap("Cat to speak", "Bid 4 uptown", "Trump hearts")
    tablet.sees(re.compile("Ann & Cat need 10 tricks · can lose 2"))
    tablet.tap(starting("Made 4"))
    tablet.sees("Ann & Cat total 4")
    tablet.tap("All passed")
    tablet.sees(re.compile(r"All passed\. Nobody scores\. Next: .* Bob deals"))
    tablet.tap("Ann to speak", "Bid 5 no trump", starting("Set"))
    tablet.sees("Bob & Dan total 5")
    tablet.tap("Bob to speak", "Bid 3 downtown", starting("Boston"))
    tablet.sees("Bob & Dan win", "Bob & Dan ran a Boston in hand 3")
    tablet.tap(starting("Hand 2,"), starting("Made 5"), "Save")
    tablet.sees("Ann & Cat win", "Ann & Cat total 9", "Bob & Dan total 0")
    tablet.offers(re.compile("^Hand 3, .*not counted"))


def test_contract_whist_with_a_player_leaving(serve, visit, dice):
    server = serve()
    tablet = visit(server.url, PORTRAIT)
    tablet.seat("Nomination Whist", FOUR)
    tablet.tap("Other rules", starting("Contract Whist,"), "Done", "Start game")
    tablet.sees("Round 1 of 19")
    game = played(change_players(played(game_in(server), dice, until=2), 2, {1}), dice, until=4)
    game = finish_here(game)
    for index in range(4):
        if index == 2:
            tablet.tap("Game menu", starting("Players"), starting("Someone leaves"))
            tablet.tap("Bob, chosen", "Apply")
        enter_round(tablet, game, index)
    tablet.tap("Game menu", starting("End the game"), starting("Finish here"))
    tablet.sees(outcome(game), f"left: Bob, {game.standing.totals[1]}")
    assert game_in(server) == game


def test_ten_players_with_two_packs(serve, visit, dice):
    server = serve(nomination(1, players=NAMES))
    tablet = visit(f"{server.url}#/new/nomination-whist")
    tablet.tap(starting("Last table"), "Use two packs", "Start game")
    tablet.sees("Round 1 of 17")
    game = played(game_in(server), dice, until=2)
    for index in range(2):
        enter_round(tablet, game, index)
    assert (game_in(server), game.rules.packs) == (game, 2)


def test_a_tournament_game_with_a_tie(serve, visit):
    tablet = visit(serve().url)
    tablet.seat("Bid Whist", FOUR)
    tablet.tap("Other rules", starting("Tournament,"), "Done", "Start game")
    for bidder, totals in [
        ("Ann", (4, 0)),
        ("Cat", (8, 0)),
        ("Bob", (8, 4)),
        ("Dan", (8, 8)),
        ("Bob", (8, 12)),
    ]:
        tablet.tap(f"{bidder} to speak", "Bid 4 uptown", starting("Made 4"))
        tablet.sees(f"Ann & Cat total {totals[0]}", f"Bob & Dan total {totals[1]}")
    tablet.sees("Bob & Dan win")


def test_the_keyboard(serve, visit):
    tablet = visit(serve().url)
    tablet.start("Nomination Whist", FOUR[:2])
    for key, expected in [
        ("Enter", "Ann bids 1"),
        ("1", "Undo Ann’s bid"),
        ("1", "Undo Bob’s bid"),
        ("Backspace", "Redo Bob’s bid"),
    ]:
        tablet.page.keyboard.press(key)
        tablet.offers(expected)
    tablet.page.keyboard.press("Escape")
    tablet.offers(starting("Resume"))
