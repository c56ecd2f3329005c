"""Over random house rules, seats, absences and mishaps."""

import json
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules.bid_whist.contracts import STRAINS
from scorekeeper.rules.bid_whist.house_rules import Rules as BidWhistRules
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.game import NominationGame
from scorekeeper.rules.nomination.house_rules import Rules
from scorekeeper.rules.nomination.schedule import Deal
from tests.support import recount
from tests.support.files import file_of
from tests.support.games import NAMES, bid_whist, with_hand, with_round
from tests.support.strategies import declared, games, nomination_games


@settings(max_examples=200)
@given(games)
def test_play_leaves_a_legal_sheet_whose_totals_match_a_recount(game):
    (exported,) = json.loads(file_of([game.checked()]))["games"]
    assert list(game.standing.totals) == recount.totals(exported)


@given(nomination_games)
def test_bids_never_total_the_cards_and_tricks_always_do(game):
    for record in game.rounds[: game.in_hand]:
        assert record.trick_total == record.deal.cards
        if game.rules.restricts_last_bidder(record.deal) or record.deal.kind == "forced-bid":
            assert record.bid_total != record.deal.cards


@given(st.data(), st.integers(2, 7), st.integers(1, 7))
def test_a_legal_bid_always_exists(data, players, cards):
    game = NominationGame(players=tuple("ABCDEFG"[:players]))
    game = play.redeal(game, 0, data.draw(st.integers(0, players - 1)), cards, "hearts")
    for seat in game.round_at(0).order:
        legal = [bid for bid in range(cards + 1) if not play.bid_refusal(game, 0, seat, bid)]
        assert len(legal) >= cards
        game = play.bid(game, 0, seat, data.draw(st.sampled_from(legal)))


@given(nomination_games)
def test_the_absent_neither_start_nor_score(game):
    for record, line in zip(game.rounds, game.standing.lines, strict=False):
        assert record.first not in record.absent
        assert all(line.points[seat] == record.adjusted_by(seat) for seat in record.absent)


@st.composite
def rounds(draw, players):
    winners = draw(st.lists(st.integers(0, players - 1), min_size=1, max_size=5))
    bids = draw(st.tuples(*[st.integers(0, len(winners))] * players))
    return bids, [winners.count(seat) for seat in range(players)]


@settings(max_examples=150)
@given(
    declared(Rules),
    st.integers(2, 10).flatmap(lambda n: st.lists(rounds(n), min_size=1, max_size=9)),
)
def test_every_nomination_rule_scores_as_the_recount_does(rules, sheet):
    schedule = tuple(Deal(sum(tricks), "hearts") for _, tricks in sheet)
    game = NominationGame(
        players=NAMES[: len(sheet[0][0])],
        rules=replace(rules, schedule=schedule, last_bidder_rule=False),
    )
    for bids, tricks in sheet:
        game = with_round(game, bids, tricks)
    assert list(game.standing.totals) == recount.totals(json.loads(file_of([game]))["games"][0])


hands = st.tuples(
    st.integers(0, 3), st.integers(4, 7), st.sampled_from(STRAINS), st.none() | st.integers(0, 12)
)


@settings(max_examples=150)
@given(declared(BidWhistRules), st.lists(hands, min_size=1, max_size=8))
def test_every_bid_whist_rule_scores_as_the_recount_does(rules, sheet):
    game = bid_whist(rules)
    for hand in sheet:
        game = game if game.over else with_hand(game, *hand)
    (exported,) = json.loads(file_of([game]))["games"]
    assert (list(game.standing.totals), game.over) == (
        recount.totals(exported),
        bool(recount.places(exported)),
    )
