import pytest

from scorekeeper.rules import changeovers, mishaps
from scorekeeper.rules.bid_whist import auction, drafts, play
from scorekeeper.rules.bid_whist.contracts import Bid, beats, needed
from scorekeeper.rules.bid_whist.hand import Call
from scorekeeper.rules.bid_whist.house_rules import PRESETS, Rules
from scorekeeper.rules.bid_whist.scoring import boston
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


def test_those_skipped_have_passed():
    game = auction.bid(auction.bid(bid_whist(), 0, 1, Bid(3, "uptown")), 0, 3, Bid(4, "uptown"))
    assert game.rounds[0].auction == (
        Call(0),
        Call(1, Bid(3, "uptown")),
        Call(2),
        Call(3, Bid(4, "uptown")),
    )
    game = play.take(play.name_trump(game, 0, "hearts"), 0, 11)
    assert (game.standing.totals, game.rounds[0].trump, game.round_at(1).dealer) == (
        (0, 5),
        "hearts",
        0,
    )


def test_a_second_bid_corrects_the_first_and_the_standing_bid_moves_with_its_auction():
    game = auction.bid(auction.bid(bid_whist(), 0, 0, Bid(3, "uptown")), 0, 1, Bid(6, "uptown"))
    game = auction.bid(game, 0, 1, Bid(5, "uptown"))
    assert [(made.bidder, made.bid.number) for made in game.rounds[0].bids] == [(0, 3), (1, 5)]
    game = auction.bid(game, 0, 2, Bid(5, "uptown"))
    assert [(made.bidder, made.bid.number) for made in game.rounds[0].bids] == [(0, 3), (2, 5)]
    with pytest.raises(Refusal, match="a bid must beat 5 uptown"):
        auction.bid_in_turn(game, 0, 3, Bid(5, "downtown"))


@pytest.mark.parametrize(
    ("rules", "number", "strain", "tricks", "totals"),
    [
        ({"boston": 10, "no_trump_doubles": True}, 5, "no-trump", 12, (20, 0)),
        ({"tricks_played": 13}, 4, "uptown", 11, (5, 0)),
        ({"tricks_played": 13, "set": "opponents-bid-and-books"}, 4, "uptown", 4, (0, 7)),
        ({"set": "opponents-books"}, 4, "uptown", 4, (0, 2)),
        ({"set": "opponents-books"}, 4, "uptown", 9, (0, 0)),
    ],
)
def test_the_worked_cases(rules, number, strain, tricks, totals):
    assert with_hand(bid_whist(**rules), 0, number, strain, tricks).standing.totals == totals


def test_the_kitty_cannot_be_a_fourteenth_trick():
    with pytest.raises(Refusal, match="kitty cannot count when 13"):
        bid_whist(tricks_played=13, kitty_counts=True).checked()


def test_a_tournament_has_four_hands_and_another_for_a_tie():
    game = bid_whist(PRESETS["Tournament"])
    for bidder in (0, 0, 1, 1):
        game = with_hand(game, bidder, 4, "uptown", 9)
    assert (game.title, game.standing.totals, game.over) == ("Tournament Bid Whist", (8, 8), False)
    assert with_hand(game, 1, 4, "uptown", 9).winners == ("Bob", "Dan")


def test_only_a_table_that_plays_no_trump_low_can_record_it():
    def low(game):
        return play.name_direction(auction.bid(game, 0, 0, Bid(4, "no-trump")), 0, "low")

    assert low(bid_whist(no_trump_low=True)).rounds[0].direction == "low"
    with pytest.raises(Refusal, match="no_trump_low"):
        low(bid_whist())


def test_a_loss_at_minus_seven_and_a_boston_are_highlights():
    sunk = with_hand(bid_whist(PRESETS["Traditional"]), 0, 4, "no-trump", 0)
    assert sunk.highlights() == ["Ann & Cat went out on −8", "Bob & Dan ran a Boston in hand 1"]


def test_the_winners_keep_their_chairs_and_new_partners_go_through_every_pairing():
    won = with_hand(bid_whist(target=3), 1, 3, "uptown", 9)
    assert changeovers.winners_stay(won, ["Eve", "Fay"], 0).players == ("Eve", "Bob", "Fay", "Dan")
    second = changeovers.new_partners(won, 0)
    assert [game.column_names[0] for game in (second, changeovers.new_partners(second, 0))] == [
        "Ann & Dan",
        "Ann & Bob",
    ]
    lost = with_hand(bid_whist(target=3), 0, 3, "uptown", 9)
    assert changeovers.games_held([won, won, lost, won]) == 2


def test_wrong_seats_in_an_auction_skip_nobody():
    game = mishaps.reseat(
        auction.bid(bid_whist(), 0, 1, Bid(3, "uptown")), ("Bob", "Ann", "Cat", "Dan")
    )
    assert game.rounds[0].auction == (Call(0, Bid(3, "uptown")),)


@pytest.mark.parametrize(("rule", "dealer"), [("redeal", 3), ("next-dealer", 0)])
def test_who_deals_after_a_throw_in(rule, dealer):
    game = auction.all_pass(bid_whist(all_pass=rule), 0)
    assert (game.standing.totals, game.round_at(1).dealer) == ((0, 0), dealer)


def test_a_dealer_who_must_bid_cannot_pass():
    with pytest.raises(Refusal, match="dealer must bid"):
        auction.all_pass(bid_whist(all_pass="dealer-must-bid"), 0)


def test_either_side_can_run_a_boston():
    hands = (with_hand(bid_whist(), 1, 3, "uptown", tricks) for tricks in (12, 0, 11))
    found = [(boston(game.rules, game.rounds[0]), game.standing.totals) for game in hands]
    assert found == [(1, (0, 6)), (0, (3, 0)), (None, (0, 5))]


def test_scoring_only_the_bid():
    assert with_hand(bid_whist(made="bid"), 0, 3, "uptown", 12).standing.totals == (3, 0)


def test_a_conceded_hand_is_set():
    assert with_hand(bid_whist(), 0, 5, "uptown", None).standing.totals == (0, 5)


def test_a_correction_can_end_the_game_sooner_and_reopen_it():
    game = bid_whist()
    for bidder in (0, 0, 1):
        game = with_hand(game, bidder, 3, "uptown", 9)
    sooner = mishaps.correct(game, 0, game.rounds[0], drafts.with_tricks(game.rounds[0], 10))
    assert (sooner.winners, sooner.standing.totals, len(sooner.rounds)) == (
        ("Ann", "Cat"),
        (7, 0),
        3,
    )
    assert mishaps.correct(sooner, 0, sooner.rounds[0], game.rounds[0]) == game


def test_a_correction_drops_an_auction_that_no_longer_fits():
    game = with_hand(bid_whist(), 0, 3, "uptown", 9)
    draft = drafts.with_contract(game.rounds[0], 1, Bid(3, "downtown"))
    assert mishaps.correct(game, 0, game.rounds[0], draft).rounds[0].auction == ()


def test_two_sides_level_at_the_limit_play_on():
    game = mishaps.adjust(with_hand(bid_whist(target=5), 0, 3, "uptown", 11), 0, 1, 5)
    assert (game.standing.totals, game.over) == ((5, 5), False)


def test_a_game_of_so_many_hands_ends_only_with_one_that_is_played():
    level = with_hand(with_hand(bid_whist(hands=2), 0, 4, "uptown", 10), 1, 4, "uptown", 10)
    penalised = mishaps.adjust(level, 2, 0, -3)
    assert (penalised.standing.totals, penalised.over) == ((1, 4), False)
    assert not auction.all_pass(penalised, 2).over
    assert with_hand(penalised, 0, 5, "uptown", 11).winners == ("Ann", "Cat")
