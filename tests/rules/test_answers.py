"""What the rules tell the screens."""

from dataclasses import replace

import pytest

from scorekeeper.rules import mishaps
from scorekeeper.rules.bid_whist import auction, drafts
from scorekeeper.rules.bid_whist import play as hands
from scorekeeper.rules.bid_whist.contracts import Bid, to_set
from scorekeeper.rules.bid_whist.game import BidWhistGame
from scorekeeper.rules.bid_whist.hand import Hand
from scorekeeper.rules.bid_whist.house_rules import PRESETS, Rules
from scorekeeper.rules.bid_whist.rule_changes import change_rules
from scorekeeper.rules.copies import Comparison, compare
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.legality import barred_bid
from scorekeeper.rules.nomination.play import Phase
from scorekeeper.rules.nomination.schedule import Deal
from scorekeeper.rules.past import past_result
from scorekeeper.rules.words import count, listed, sentence
from tests.support.games import bid_whist, nomination, with_bids, with_hand, with_round

SCORED = with_round(nomination(), (1, 0, 0, 1), (1, 0, 0, 0))
CALLED = auction.bid(bid_whist(), 0, 1, Bid(3, "uptown"))


@pytest.mark.parametrize(
    ("game", "opened", "phase"),
    [
        (SCORED, None, Phase.DEAL),
        (SCORED, Phase.BID, Phase.BID),
        (SCORED, Phase.COUNT, Phase.DEAL),
        (with_bids(SCORED, None, 0), None, Phase.BID),
        (with_bids(SCORED, 0, 0, 0, 0), Phase.BID, Phase.PLAY),
        (with_bids(SCORED, 0, 0, 0, 0), Phase.COUNT, Phase.COUNT),
        (play.win(with_bids(SCORED, 0, 0, 0, 0), 1, 0, 1), None, Phase.COUNT),
        (play.win(with_bids(SCORED, 0, 0, 0, 0), 1, 0, 1), Phase.PLAY, Phase.PLAY),
        (nomination(Deal(7, "clubs", "misere")), None, Phase.DEAL),
        (nomination(Deal(7, "clubs", "misere")), Phase.PLAY, Phase.PLAY),
    ],
)
def test_the_phase(game, opened, phase):
    assert play.phase(game.round_at(game.in_hand), opened) is phase


@pytest.mark.parametrize(
    ("bids", "seat", "barred"),
    [
        ((1, 1), 3, None),
        ((1, 1, 1), 3, 2),
        ((2, 2, 1), 3, 0),
        ((2, 2, 2), 3, None),
        ((1, 1, 1, 1), 0, 2),
    ],
)
def test_the_barred_bid(bids, seat, barred):
    game = with_bids(nomination(5), *bids)
    assert barred_bid(game.rounds[0], game.rules, seat) == barred


def test_an_adjustment_is_offered_for_the_round_last_played():
    later = with_round(SCORED, (0, 0, 0, 0), (2, 0, 0, 0))
    games = nomination(), SCORED, with_bids(SCORED, None, 1), later
    assert [mishaps.round_last_played(game) for game in games] == [0, 0, 1, 1]


def test_a_forced_bid_of_another_size_is_bid_as_usual():
    forced, misere = Deal(7, "clubs", "forced-bid"), Deal(7, "clubs", "misere")
    assert [forced.resized(7), forced.resized(5), misere.resized(5)] == [
        forced,
        Deal(5, "clubs"),
        replace(misere, cards=5),
    ]


def test_the_tricks_that_set_a_bid():
    assert [to_set(Rules(), Bid(n, "uptown")) for n in (3, 6, 7)] == [4, 1, 0]
    assert to_set(Rules(kitty_counts=True), Bid(7, "uptown")) == 1


def test_each_players_last_bid():
    hand = auction.bid(CALLED, 0, 2, Bid(4, "uptown")).rounds[0]
    assert list(map(hand.last_bid, range(4))) == [None, Bid(3, "uptown"), Bid(4, "uptown"), None]
    assert drafts.thrown_in(hand) == Hand(dealer=3, thrown_in=True)


def test_other_rules_drop_an_auction_that_they_forbid_and_a_rematch_keeps_them():
    game = hands.take(auction.bid(CALLED, 0, 2, Bid(4, "uptown")), 0, 10)
    game = change_rules(game, PRESETS["Tournament"], "Ours", {})
    assert (game.rounds[0].auction, game.standing.totals, game.title) == ((), (4, 0), "Ours")
    assert game.rematch(9) == replace(game, rounds=(), first=0, seed=9)


def test_a_correction_leaves_what_it_did_not_change():
    opened = (game := with_hand(bid_whist(), 0, 3, "uptown", 9)).rounds[0]
    game = mishaps.correct(game, 0, opened, drafts.with_contract(opened, 1, Bid(4, "uptown")))
    game = mishaps.correct(game, 0, opened, drafts.with_trump(opened, "clubs"))
    game = mishaps.correct(game, 0, opened, drafts.with_tricks(opened, 11))
    assert (game.standing.totals, game.rounds[0].trump, game.highlights()) == ((0, 5), "clubs", [])


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (with_bids(nomination(), 1), SCORED),
        (SCORED, mishaps.stop(SCORED)),
        (mishaps.adjust(nomination(), 0, 1, 2), mishaps.adjust(SCORED, 0, 1, 2)),
        (CALLED, hands.take(CALLED, 0, 9)),
        (CALLED, auction.bid(CALLED, 0, 2, Bid(4, "uptown"))),
        (hands.name_trump(CALLED, 0, "clubs"), auction.bid(CALLED, 0, 2, Bid(4, "uptown"))),
    ],
)
def test_a_sheet_played_further_continues_another(earlier, later):
    assert compare(later, earlier) is Comparison.NOTHING_NEW
    assert compare(earlier, later) is (Comparison.CONTINUES)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (with_bids(nomination(), 0), SCORED),
        (mishaps.adjust(nomination(), 0, 1, 2), SCORED),
        (play.redeal(nomination(), 0, 3, 2, "hearts"), SCORED),
        (replace(nomination(), first=1), SCORED),
        (nomination(bonus=1), SCORED),
        (mishaps.stop(SCORED), mishaps.finish_here(SCORED)),
        (nomination(), bid_whist()),
        (CALLED, auction.bid(CALLED, 0, 2, Bid(3, "uptown"))),
        (CALLED, hands.change_dealer(CALLED, 0, 0)),
        (hands.name_trump(CALLED, 0, "clubs"), hands.name_trump(CALLED, 0, "hearts")),
    ],
)
def test_sheets_that_play_cannot_join_disagree(one, other):
    assert compare(one, other) is compare(other, one) is Comparison.DISAGREES


@pytest.mark.parametrize(("totals", "seats"), [((7, 2, 7, 2), "ABCD"), ((7, 7, 2, 2), "ACBD")])
def test_partners_listed_singly_are_those_with_one_total(totals, seats):
    game = past_result(
        BidWhistGame, [((name,), total) for name, total in zip("ABCD", totals, strict=True)]
    )
    assert (game.players, game.past_totals) == (tuple(seats), (7, 2))


def test_words():
    assert [count(1, "game"), count(1200, "game"), sentence("an Ann")] == [
        "1 game",
        "1,200 games",
        "An Ann",
    ]
    assert [listed("A"), listed("ABC"), listed("AB", "or")] == ["A", "A, B and C", "A or B"]
