import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, drafts, play
from scorekeeper.rules.bid_whist.contracts import Bid, beats, needed
from scorekeeper.rules.bid_whist.hand import Call
from scorekeeper.rules.bid_whist.house_rules import Rules
from scorekeeper.rules.refusal import Refusal
from tests.support.games import bid_whist, with_hand


@pytest.mark.parametrize(
    ("number", "tricks", "totals"),
    [(4, 11, (5, 0)), (4, 10, (4, 0)), (4, 9, (0, 4)), (6, 12, (6, 0)), (7, 12, (0, 7))],
)
def test_books_over_six_and_sets(number, tricks, totals):
    assert with_hand(bid_whist(), 0, number, "uptown", tricks).standing.totals == totals


def test_the_tricks_that_each_bid_needs():
    assert [needed(Rules(), Bid(n, "uptown")) for n in range(3, 8)] == [9, 10, 11, 12, 13]


def test_downtown_then_uptown_then_no_trump():
    rising = [Bid(4, "downtown"), Bid(4, "uptown"), Bid(4, "no-trump"), Bid(5, "downtown")]
    for low, one in enumerate(rising):
        assert [beats(Rules(), other, one) for other in rising] == [n > low for n in range(4)]


@pytest.mark.parametrize(
    ("order", "expected"), [("downtown-higher", (True, False)), ("equal", (False, False))]
)
def test_other_orders_of_strain(order, expected):
    rules, down, up = Rules(strain_order=order), Bid(4, "downtown"), Bid(4, "uptown")
    assert (beats(rules, down, up), beats(rules, up, down)) == expected


def test_a_first_night_hand_with_its_whole_auction():
    game = auction.bid(bid_whist(), 0, 0, Bid(4, "uptown"))
    for seat in (1, 2, 3):
        game = auction.pass_(game, 0, seat)
    game = play.take(play.name_trump(game, 0, "hearts"), 0, 11)
    assert game.standing.totals == (5, 0)
    assert (game.round_at(1).dealer, game.round_at(1).speaker) == (0, 1)


def test_naming_a_speaker_passes_those_skipped():
    assert auction.give_floor(bid_whist(), 0, 2).rounds[0].auction == (Call(0), Call(1))


def test_a_bid_can_be_moved_to_who_really_made_it():
    game = auction.move_bid(auction.bid(bid_whist(), 0, 0, Bid(3, "uptown")), 0, 1)
    assert play.take(game, 0, 9).standing.totals == (0, 3)


@pytest.mark.parametrize(("rule", "dealer"), [("redeal", 3), ("next-dealer", 0)])
def test_who_deals_after_a_throw_in(rule, dealer):
    game = auction.all_pass(bid_whist(all_pass=rule), 0)
    assert (game.standing.totals, game.round_at(1).dealer) == ((0, 0), dealer)


def test_a_dealer_who_must_bid_cannot_pass():
    with pytest.raises(Refusal, match="dealer must bid"):
        auction.pass_(bid_whist(all_pass="dealer-must-bid"), 0, 3)


def test_either_side_can_run_a_boston():
    hands = (with_hand(bid_whist(), 1, 3, "uptown", tricks) for tricks in (12, 0, 11))
    found = [(game.rounds[0].boston, game.standing.totals) for game in hands]
    assert found == [(1, (0, 6)), (0, (3, 0)), (None, (0, 5))]


def test_scoring_only_the_bid():
    assert with_hand(bid_whist(made="bid"), 0, 3, "uptown", 12).standing.totals == (3, 0)


def test_a_conceded_hand_is_set():
    assert with_hand(bid_whist(), 0, 5, "uptown", None).standing.totals == (0, 5)


def test_a_correction_can_end_the_game_sooner_and_reopen_it():
    game = bid_whist()
    for bidder in (0, 0, 1):
        game = with_hand(game, bidder, 3, "uptown", 9)
    sooner = mishaps.correct(game, 0, drafts.with_tricks(game.rounds[0], 10))
    assert (sooner.winners, sooner.standing.totals, len(sooner.rounds)) == (
        ("Ann", "Cat"),
        (7, 0),
        3,
    )
    assert mishaps.correct(sooner, 0, game.rounds[0]) == game


def test_a_correction_drops_an_auction_that_no_longer_fits():
    game = with_hand(bid_whist(), 0, 3, "uptown", 9)
    draft = drafts.with_contract(game.rounds[0], 1, Bid(3, "downtown"))
    assert mishaps.correct(game, 0, draft).rounds[0].auction == ()


def test_two_sides_level_at_the_limit_play_on():
    game = with_hand(mishaps.adjust(bid_whist(target=5), 0, 1, 5), 0, 3, "uptown", 11)
    assert (game.standing.totals, game.over) == ((5, 5), False)
