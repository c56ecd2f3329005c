"""The highlights, and the next game."""

from dataclasses import replace

from scorekeeper.rules import changeovers, mishaps
from tests.support.games import bid_whist, nomination, with_hand, with_round


def test_a_comeback_is_rare_from_three_rounds_behind():
    def highlights(behind):
        game = with_round(nomination(1, 1, players=("Ann", "Bob")), (1, 1), (0, 1))
        game = with_round(mishaps.adjust(game, 0, 1, behind - 6), (1, 1), (1, 0))
        return mishaps.adjust(game, 1, 0, 50).highlights()

    assert [highlights(17), highlights(18)] == [[], ["Ann came back from 18 behind"]]


def test_only_a_side_that_sinks_is_said_to_go_out():
    sunk = with_hand(bid_whist(set="bidders-lose", lose_at_minus_target=True), 0, 7, "uptown", 6)
    won = with_hand(with_hand(bid_whist(), 0, 4, "uptown", 10), 0, 3, "uptown", 9)
    assert (sunk.highlights(), won.highlights()) == (["Ann & Cat went out on −7"], [])


def test_the_next_game_keeps_the_rules_and_their_name_and_takes_a_new_seed():
    won = replace(with_hand(bid_whist(target=3), 1, 3, "uptown", 9), rules_name="Ours")
    fresh = replace(won, rounds=(), first=0, seed=7)
    assert changeovers.new_partners(won, 7) == replace(fresh, players=("Ann", "Cat", "Dan", "Bob"))
    assert changeovers.winners_stay(won, [" Eve", "Fay"], 7) == replace(
        fresh, players=("Eve", "Bob", "Fay", "Dan")
    )
    named = replace(nomination(2, bonus=9), rules_name="Ours")
    assert named.rematch(7) == replace(named, first=1, seed=7)


def test_reopening_forgets_that_the_game_counted():
    game = with_hand(bid_whist(), 0, 3, "uptown", 9)
    assert mishaps.reopen(mishaps.finish_here(game)) == game
