"""Over random house rules, seats, absences and mishaps."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.exchange import game_file
from scorekeeper.rules.nomination import play
from scorekeeper.rules.nomination.game import NominationGame
from tests.support import recount
from tests.support.games import any_game, as_entries

games = st.integers(0, 2**32).map(lambda seed: any_game(Random(seed)))
nomination_games = games.filter(lambda game: isinstance(game, NominationGame))


@settings(max_examples=200)
@given(games)
def test_play_leaves_a_legal_sheet_whose_totals_match_a_recount(game):
    (exported,) = json.loads(game_file.write(as_entries([game.checked()])))["games"]
    assert list(game.standing.totals) == recount.totals(exported)


@given(nomination_games)
def test_bids_never_total_the_cards_and_tricks_always_do(game):
    for record in game.rounds[: game.in_hand]:
        assert record.trick_total == record.deal.cards
        if game.rules.last_bidder_rule or record.deal.kind == "forced-bid":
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
        assert all(line.points[seat] == 0 for seat in record.absent)
