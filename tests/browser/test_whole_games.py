import re

from scorekeeper.rules.nomination.absences import change_places

from scorekeeper.ui.wording import outcome
from tests.support.games import FOUR, played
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
    assert tablet.taps == 15 * 4 + 1 + sum(bool(won) for r in game.rounds for won in r.tricks)

    winner = game.rounds[0].tricks.index(1)
    tablet.tap(starting("Round 1,"), f"{names[winner]} won 0", f"{names[winner - 1]} won 1", "Save")
    tablet.offers("Undo the correction of round 1")
    assert game_in(server).rounds[0].tricks[winner - 1] == 1
    sees_totals(tablet, game_in(server))

    tablet.tap("Rematch")
    tablet.sees("Round 1 of 17", "Ольга to bid")
    assert {url.split("/")[2] for url in tablet.requests if url.startswith("http")} == {
        server.address
    }
    assert {"cjk.woff2", "emoji.woff2"} <= {url.split("/")[-1] for url in tablet.requests}


def test_bid_whist_with_an_auction_a_throw_in_a_set_and_a_boston(serve, visit):
    tablet = visit(serve().url)
    tablet.start("Bid Whist", FOUR)
    tablet.tap("Pass", "Bid 4 uptown")
    tablet.offers("Bid 4 downtown, a bid must beat 4 uptown")
    tablet.tap("Pass", "Pass", "Hearts are trumps")
    tablet.sees(re.compile("need 10 tricks · set if they lose 3"))
    tablet.tap("Took 10 tricks")
    tablet.sees("Ann & Cat total 4", "Hand 2 in play")
    tablet.tap("All passed")
    tablet.sees("Hand 3 in play", re.compile("Bob deals ·"))
    tablet.tap("Ann to speak", "Bid 5 no trump", "Took 10 tricks")
    tablet.sees("Bob & Dan total 5", "Hand 4 in play")
    tablet.tap("Bob to speak", "Bid 3 downtown", "Took 12 tricks")
    tablet.sees("Bob & Dan win", "Bob & Dan ran a Boston in hand 4")
    tablet.tap(starting("Hand 3,"), "Took 11 tricks", "Save")
    tablet.sees("Ann & Cat win", "Ann & Cat total 9", "Bob & Dan total 0")
    tablet.offers(re.compile("^Hand 4, .*Not counted"))


def test_contract_whist_with_a_player_leaving(serve, visit, dice):
    server = serve()
    tablet = visit(server.url, PORTRAIT)
    tablet.seat("Nomination Whist", FOUR)
    tablet.tap("Change house rules", "Contract Whist", "Start game")
    tablet.sees("Round 1 of 19")
    game = played(change_places(played(game_in(server), dice, until=2), 2, {1}), dice)
    for index in range(19):
        if index == 2:
            tablet.tap("Game menu", "Leave or join", "Bob leaves", "Apply")
        enter_round(tablet, game, index)
    tablet.sees(outcome(game), f"left: Bob, {game.standing.totals[1]}")
    assert game_in(server) == game


def test_traditional_bid_whist_lost_at_minus_seven(serve, visit):
    tablet = visit(serve().url)
    tablet.seat("Bid Whist", FOUR)
    tablet.tap("Change house rules", "Traditional", "Start game")
    tablet.offers("All passed, the dealer must bid")
    tablet.tap("Ann to speak", "Bid 3 uptown", "Took 8 tricks")
    tablet.sees("Ann & Cat total -3", "Hand 2 in play")
    tablet.tap("Bid 4 downtown", "Took 9 tricks")
    tablet.sees("Ann & Cat total -7", "Bob & Dan win")


def test_the_keyboard(serve, visit):
    tablet = visit(serve().url)
    tablet.start("Nomination Whist", FOUR[:2])
    for key, expected in [
        ("1", "Undo Ann’s bid"),
        ("1", "Undo Bob’s bid"),
        ("Backspace", "Redo Bob’s bid"),
    ]:
        tablet.page.keyboard.press(key)
        tablet.offers(expected)
    tablet.page.keyboard.press("Escape")
    tablet.offers(starting("Resume"))
